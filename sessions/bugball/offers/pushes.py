"""The pushes on offer, and what a push or a tackle achieves."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from bugbox.games.bugball.actions import Tackle
from bugbox.games.bugball.choices import MARKS_APART, Aim, push_choices
from bugbox.games.bugball.ground import Route, flips_of, heading, spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import after, ball_spot
from bugbox.games.bugball.targets import Mouth, over_the_edge
from bugbox.games.bugball.travellers import Traveller, pushed
from bugbox.sessions.bugball.offers.making_way import room_for_a_goal
from bugbox.sessions.bugball.offers.offer import SPOTS_APART, Offer, goes_somewhere, offer_of, spot_offer, with_spots

_MOST_SPOTS = 3
_KEEPING = 1.0
"""Someone this near the front of their goal covers some of it."""


class Feat(IntEnum):
    """What a push does to an opponent, the best first."""

    OUT = 0
    OFF_THE_GOAL = 1
    OFF_THE_BALL = 2
    OUT_OF_THE_WAY = 3
    BACK = 4
    MOVED = 5


class Gain(NamedTuple):
    feat: Feat
    squares: int = 0
    """How far, for a push that only takes someone back or moves them."""

    @property
    def rank(self) -> tuple[int, int]:
        return self.feat, -self.squares


def push_offers(position: Position, whom: str) -> list[Offer]:
    """Over the edge, and the furthest from the ball, from the way to the goal, and back."""
    if (opponent := pushed(position, whom)) is None:
        return []
    offers = [offer_of(position, Tackle(whom, flips_of(out)))] if (out := over_the_edge(*opponent)) else []
    if room := room_for_a_goal(position, whom):
        runs = _runs(position, opponent, heading(ball_spot(position), opponent.start))
        runs = _furthest(position, runs)[:1] + sorted(
            runs + _runs(position, opponent, 1j), key=lambda run: -room(run[-1])
        )
    else:
        runs = _furthest(position, _runs(position, opponent, heading(ball_spot(position), opponent.start)))
        gains = {run: _gain(position, whom, run[-1]) for run in runs}
        runs = sorted(gains, key=lambda run: gains[run].rank)
        runs = [run for run in runs if gains[run].feat is not Feat.MOVED] or runs
    spots = (spot_offer(Tackle(whom, flips_of(run)), run, whom) for run in runs)
    offers = with_spots(position, offers, spots, _MOST_SPOTS, MARKS_APART if room else SPOTS_APART)
    # Someone who is hemmed in can still be pushed onto another.
    return offers or [offer_of(position, choice.action) for choice in push_choices(position, whom)[:1]]


def _runs(position: Position, opponent: Traveller, first: complex) -> list[Route]:
    return [run for run in opponent.runs(first) if goes_somewhere(position, run[0], run[-1])]


def _furthest(position: Position, runs: list[Route]) -> list[Route]:
    ball = ball_spot(position)
    [aim] = Mouth(position.field, position.turn.other).aims(ball)
    lane = heading(ball, aim)
    measures: tuple[Callable[[complex], float], ...] = (
        lambda spot: abs(spot - ball),
        lambda spot: (spot / lane).imag,
        lambda spot: -(spot / lane).imag,
        lambda spot: spot.imag * position.turn.forward,
    )
    ends = {run[-1]: run for run in runs}
    return [ends[max(ends, key=measure)] for measure in measures] if ends else []


@lru_cache(maxsize=64)
def gain_of(position: Position, offer: Offer) -> Gain:
    """What a push achieves. For a move onto an opponent, the most that a push on offer then would."""
    assert offer.about is not None
    if offer.puts_out or offer.aim is Aim.OVER_THE_EDGE:
        return Gain(Feat.OUT)
    if isinstance(offer.action, Tackle):
        return _gain(position, offer.about, spot_of(offer.at))
    landed = after(position, offer.action)
    gains = (gain_of(landed, push) for push in push_offers(landed, offer.about))
    return min(gains, key=lambda gain: gain.rank, default=Gain(Feat.MOVED))


def _gain(position: Position, whom: str, end: complex) -> Gain:
    opponent, ball = position.piece(whom), ball_spot(position)
    assert opponent is not None
    assert opponent.at is not None
    start, goal = spot_of(opponent.at), Mouth(position.field, opponent.team)
    if goal.gap(start) < _KEEPING <= goal.gap(end):
        return Gain(Feat.OFF_THE_GOAL)
    if abs(start - ball) < opponent.speed + 1 <= abs(end - ball):
        return Gain(Feat.OFF_THE_BALL)
    [aim] = goal.aims(ball)
    if _is_between(ball, aim, start) and not _is_between(ball, aim, end):
        return Gain(Feat.OUT_OF_THE_WAY)
    if (back := round((end - start).imag * position.turn.forward)) > 0:
        return Gain(Feat.BACK, back)
    return Gain(Feat.MOVED, round(abs(end - start)))


def _is_between(ball: complex, aim: complex, spot: complex) -> bool:
    """Whether someone there is in the way of a straight kick."""
    seen = (spot - ball) / heading(ball, aim)
    return 0 < seen.real < abs(aim - ball) + 1 and abs(seen.imag) < 1
