"""The few choices that get a number: those that a good player would weigh."""

from collections import Counter

from bugbox.games.bugball.actions import Kick, Move
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.position import Position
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


def shortlist(position: Position, offers: list[Offer]) -> list[Offer]:
    """The most needed, in the order that they came in. Each disc that can be flipped keeps its best."""
    if len(offers) <= MOST_CHOICES:
        return offers
    seen, turns = Counter[object](), {}
    for offer in sorted(offers, key=lambda offer: _need(position, offer)):
        seen[subject := subject_of(offer.action)] += 1
        turns[offer] = seen[subject]
    kept = sorted(turns, key=turns.__getitem__)[:MOST_CHOICES]
    return [offer for offer in offers if offer in kept]


def _need(position: Position, offer: Offer) -> float:
    """The lower, the more it is needed."""
    if isinstance(offer.action, Move | Kick) and offer.aim is not Aim.OPPONENT:
        return _NEEDS[offer.aim] + (1 - offer.reached if offer.reached else 0)
    feat = gain_of(position, offer).feat
    return (1 if feat < Feat.BACK else 6) + feat / 10
