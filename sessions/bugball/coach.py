"""The coach in unrated games: a hint, and a warning before a turn ends with the goal open."""

import math
from collections.abc import Sequence
from functools import reduce

from bugbox.games.bugball.actions import Action, EndTurn, Kick, Move, Tackle
from bugbox.games.bugball.choices import MARKS_APART, Aim
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.finishing import certain_goal
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.tactics import after, all_back, could_shoot
from bugbox.sessions.bugball.choosing import Danger, Hint, Picking, picking_for
from bugbox.sessions.bugball.offers.offer import Offer, offer_of
from bugbox.sessions.bugball.offers.shortlist import MOST_CHOICES
from bugbox.sessions.bugball.offers.subject import Deed, Subject
from bugbox.sessions.update import Update


def hint(update: Update[Match], position: Position) -> Picking | None:
    """The choices, with the hard computer's among them. None if it would end the turn."""
    action, leads_to_a_goal = update.search(_advice, position)
    if not isinstance(action, Move | Kick | Tackle):
        return None
    return pointing_to(position, action, leads_to_a_goal=leads_to_a_goal)


def pointing_to(position: Position, action: Move | Kick | Tackle, *, leads_to_a_goal: bool) -> Picking:
    """The choices, with this action among them as the hint."""
    who = action.who if isinstance(action, Move) else position.contact.who if position.contact else ""
    offers, hinted = list(picking_for(position, who).choices), offer_of(position, action)
    place = next((index for index, offer in enumerate(offers) if _is_much_the_same(offer, hinted)), None)
    if place is None:
        place = min(len(offers), MOST_CHOICES - 1)
    offers[place : place + 1] = [hinted]
    return Picking(who, tuple(offers), hint=Hint(place, leads_to_a_goal))


def danger_after(update: Update[Match], position: Position, actions: Sequence[Action]) -> Danger | None:
    """The certain goal that these actions, none of them a kick, would leave the other side by ending the turn."""
    if not update.state.has_coach:
        return None
    reply = reduce(after, actions, position)
    if reply.phase is not Phase.PLAY or reply.turn is position.turn:
        return None
    reply = all_back(reply)
    return update.search(_danger, reply) if any(could_shoot(reply, piece) for piece in reply.unmoved) else None


def _advice(position: Position) -> tuple[Action, bool]:
    if plan := certain_goal(position):
        return plan[0], True
    return next(iter(advise(position, Level.HARD, seed=position.turn_number)), EndTurn()), False


def _danger(reply: Position) -> Danger | None:
    if (plan := certain_goal(reply)) is None:
        return None
    *before, kick = plan
    shooting = reduce(after, before, reply)
    assert isinstance(kick, Kick)
    assert shooting.contact is not None
    return Danger(shooting.contact.who, Subject(Deed.KICK).ghost(shooting, kick.flips).path, len(before) > 1)


def _is_much_the_same(offer: Offer, hinted: Offer) -> bool:
    if hinted.aim is Aim.SPOT:
        is_near = math.dist(offer.at, hinted.at) < MARKS_APART
        return is_near and type(offer.action) is type(hinted.action) and offer.aim is not Aim.PASS
    return (offer.aim, offer.about) == (hinted.aim, hinted.about)
