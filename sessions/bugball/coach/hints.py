"""A hint: what the hard computer would play, shown among the numbered choices."""

import math
from typing import NamedTuple

from bugbox.games.bugball.actions import Action, Kick, Move, Tackle
from bugbox.games.bugball.choices import MARKS_APART, Aim
from bugbox.games.bugball.computer.analysis import best_plan
from bugbox.games.bugball.computer.finishing import certain_goal
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Phase, Position
from bugbox.sessions.bugball.choosing import Hint, Picking, Why, picking_for
from bugbox.sessions.bugball.coach import reasons
from bugbox.sessions.bugball.offers.offer import Offer, offer_of
from bugbox.sessions.bugball.offers.shortlist import MOST_CHOICES
from bugbox.sessions.update import Update


class Advice(NamedTuple):
    action: Action | None
    why: Why | None = None
    leads_to_a_goal: bool = False


def hint(update: Update[Match], position: Position) -> Picking | Why | None:
    """The choices, with the coach's among them. If it would end the turn, only its reason."""
    sides = update.state.sides
    action, why, leads_to_a_goal = update.search(advice, sides.left_to(update.seat, position) if sides else position)
    if not isinstance(action, Move | Kick | Tackle):
        return why
    return pointing_to(position, action, leads_to_a_goal=leads_to_a_goal, why=why)


def advice(position: Position) -> Advice:
    if position.phase is not Phase.PLAY or position.returning:
        return Advice(None)
    if plan := certain_goal(position):
        return Advice(plan[0], leads_to_a_goal=True)
    plan = best_plan(position).plan
    return Advice(plan[0], reasons.why(position, plan))


def pointing_to(
    position: Position, action: Move | Kick | Tackle, *, leads_to_a_goal: bool, why: Why | None = None
) -> Picking:
    """The choices, with this action among them as the hint."""
    who = action.who if isinstance(action, Move) else position.contact.who if position.contact else ""
    offers, hinted = list(picking_for(position, who).choices), offer_of(position, action)
    place = next((index for index, offer in enumerate(offers) if _is_much_the_same(offer, hinted)), None)
    if place is None:
        place = min(len(offers), MOST_CHOICES - 1)
    offers[place : place + 1] = [hinted]
    return Picking(who, tuple(offers), hint=Hint(place, leads_to_a_goal, why))


def _is_much_the_same(offer: Offer, hinted: Offer) -> bool:
    if hinted.aim is Aim.SPOT:
        is_near = math.dist(offer.at, hinted.at) < MARKS_APART
        return is_near and type(offer.action) is type(hinted.action) and offer.aim is not Aim.PASS
    return (offer.aim, offer.about) == (hinted.aim, hinted.about)
