"""The few choices that get a number: those that a good player would weigh."""

from collections import Counter

from bugbox.games.bugball.actions import Kick, Move
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.position import Position
from bugbox.sessions.bugball.offers.making_way import IN_THE_WAY, Room, room_for_a_goal
from bugbox.sessions.bugball.offers.offer import Offer
from bugbox.sessions.bugball.offers.pushes import Feat, gain_of
from bugbox.sessions.bugball.offers.subject import subject_of

MOST_CHOICES = 4
_NEEDS = {
    **dict.fromkeys((Aim.BALL, Aim.SCORE, Aim.SHOOT), 0),
    **dict.fromkeys((Aim.GUARD, Aim.PASS), 2),
    **dict.fromkeys((Aim.CHASE, Aim.CLEAR), 3),
    Aim.BLOCK: 4,
    Aim.ATTACK: 5,
    Aim.SPOT: 7,
}


def shortlist(position: Position, who: str, offers: list[Offer]) -> list[Offer]:
    """The most needed, in the order that they came in. Each disc that can be flipped keeps its best."""
    if scoring := [offer for offer in offers if offer.aim is Aim.SCORE]:
        return scoring
    room = room_for_a_goal(position, who)
    if not room:
        offers = [offer for offer in offers if not _is_idle(position, offer)] or offers
    if len(offers) <= MOST_CHOICES:
        return offers
    if room and not position.contact:
        ranked = _making_way(offers, room)
    else:
        ranked = sorted(offers, key=lambda offer: _need(position, offer))
    seen, turns = Counter[object](), {}
    for offer in ranked:
        seen[subject := subject_of(offer.action)] += 1
        # With a goal in sight, clearing the way matters more than a second kick.
        is_spare = room and isinstance(offer.action, Kick) and seen[subject] > 1
        turns[offer] = seen[subject] + (MOST_CHOICES if is_spare else 0)
    kept = sorted(turns, key=turns.__getitem__)[:MOST_CHOICES]
    return [offer for offer in offers if offer in kept]


def _making_way(offers: list[Offer], room: Room) -> list[Offer]:
    """The ball, a step aside if it is in the way itself, and then tackles on those who are most in the way."""
    ball = [offer for offer in offers if offer.aim is Aim.BALL]
    tackles = sorted((one for one in offers if one.aim is Aim.OPPONENT), key=lambda one: room(spot_of(one.at)))
    steps = sorted((one for one in offers if one not in ball + tackles), key=lambda one: -room(spot_of(one.at)))
    aside = room(spot_of(offers[0].path[0])) < IN_THE_WAY
    return [*ball, *steps[:aside], *tackles, *steps[aside:]]


def _need(position: Position, offer: Offer) -> float:
    """The lower, the more it is needed."""
    if isinstance(offer.action, Move | Kick) and offer.aim is not Aim.OPPONENT:
        return _NEEDS[offer.aim]
    feat, squares = gain_of(position, offer)
    return (1 if feat < Feat.BACK else 6) + feat / 10 - squares / 100


def _is_idle(position: Position, offer: Offer) -> bool:
    """A tackle that would only shove someone about."""
    return offer.aim is Aim.OPPONENT and gain_of(position, offer).feat is Feat.MOVED
