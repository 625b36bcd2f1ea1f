"""Who can get to the ball."""

import cmath
import math
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice, repeat, starmap
from operator import sub

from msgspec.structs import replace

from bugbox.games.bugball.actions import Side
from bugbox.games.bugball.geometry import RADIUS, Point
from bugbox.games.bugball.ground import Ground, Route, heading, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.rules import return_spot
from bugbox.games.bugball.tactics import ball_spot
from bugbox.games.bugball.targets import TOUCH
from bugbox.games.bugball.travellers import Traveller
from bugbox.sessions.bugball.offers.crawling import NEARLY_CERTAIN, Crawling, Rests

_RING = 16
_FEWEST_ARROWS = 240
_ARROWS_IN_DOUBT = 1500
_FEW_DETOURS = 12
_LAST_FLIP = 1 + TOUCH
"""From this near, one flip lands on the ball."""


def near_ball(position: Position) -> list[Piece]:
    """Those who have yet to move, and can land on the ball."""
    ball = [(ball_spot(position), 1.0)]
    return [piece for piece in position.unmoved if piece.at and Reach(position, piece, piece.at).share(ball)]


def threats(position: Position, rests: Rests | None = None) -> tuple[str, ...]:
    """The opponents who could land on the ball in their next turn: where it lies, or somewhere that it may crawl."""
    spots = rests or [(ball_spot(position), 1.0)]
    theirs = replace(position, turn=position.turn.other)

    def starts(piece: Piece) -> list[Point | None]:
        return [piece.at] if piece.at else [return_spot(theirs, side) for side in Side]

    return tuple(
        piece.id
        for piece in position.team(theirs.turn)
        if any(at and Reach(position, piece, at).share(spots) for at in starts(piece))
    )


class Reach:
    """Whether a character that stands at `at` can land on the ball in one move, wherever the ball may lie."""

    def __init__(self, position: Position, piece: Piece, at: Point) -> None:
        self._position, self._who, self._start, self._speed = position, piece.id, spot_of(at), piece.speed
        self._chances_off: dict[complex, float] = {}

    def share(self, spots: Rests) -> float:
        """The chances of those spots that it can reach, added up."""

        def detours(missed: Iterable[complex]) -> Iterable[Route]:
            # One search serves all the spots, and heads for the nearest that is still missed.
            return self._ground.explore(
                self._start, self._speed, lambda here: min(map(abs, map(sub, missed, repeat(here)))) - TOUCH
            )

        return self._share(spots, detours)

    def chance(self, crawling: Crawling, stop: complex, guess: float | None = None) -> float:
        """That it can land on the ball after a kick to `stop`. It is 1 only if no crawl can spoil that."""
        if (bounds := crawling.bounds(stop)) and all(starmap(self._covers, bounds)):
            return 1.0
        # Sampling errs most where the chance is near a half, and where the bug often ends on someone and crawls on.
        guess = self.rough_chance(crawling, stop) if guess is None else guess
        covered = sum(share for _, share in crawling.ring(stop, _RING)[1])
        arrows = _FEWEST_ARROWS + round(_ARROWS_IN_DOUBT * covered * (guess * (1 - guess) + 0.05))
        return round(min(self.share(crawling.rests(stop, arrows)), NEARLY_CERTAIN), 2)

    def rough_chance(self, crawling: Crawling, stop: complex, to_beat: float = -math.inf) -> float:
        """A quick guess, for comparing kicks. It gives up, with too low a guess, once `to_beat` is out of reach."""
        free, covered = crawling.ring(stop, _RING)
        reached = self._share(free, lambda _: self._few_detours)
        if reached + sum(self._chances_off.get(character, 1.0) * share for character, share in covered) < to_beat:
            return reached
        for character in dict(covered).keys() - self._chances_off.keys():
            self._chances_off[character] = self._share(crawling.around(character), lambda _: self._few_detours)
        return reached + sum(self._chances_off[character] * share for character, share in covered)

    def _share(self, spots: Rests, detours: Callable[[Iterable[complex]], Iterable[Route]]) -> float:
        reached, missed = self._run_at(self._start, self._speed, spots)
        for route in islice(detours(missed), 1, None) if missed else ():
            here, left = route[-1], self._speed + 1 - len(route)
            if near := [rest for rest in missed.items() if abs(rest[0] - here) <= left + TOUCH]:
                more, blocked = self._run_at(here, left, near)
                reached += more
                for spot, _ in near if more else ():
                    if spot not in blocked:
                        del missed[spot]
            if not missed:
                break
        return reached

    def _run_at(self, start: complex, flips: int, spots: Rests) -> tuple[float, dict[complex, float]]:
        """The chance that a straight run lands on the ball, and the spots in range to which the run is blocked."""
        reached, last_free, furthest = 0.0, start, flips + TOUCH
        blocked: dict[complex, float] = {}
        for spot, share in spots:
            if abs(spot - last_free) <= _LAST_FLIP:
                reached += share
            elif (apart := abs(spot - start)) <= furthest:
                run_up = math.ceil(apart - TOUCH) - 1
                if run_up > 0 and len(run := self._ground.run(start, (spot - start) / apart, run_up)) < run_up:
                    blocked[spot] = blocked.get(spot, 0.0) + share
                else:
                    reached, last_free = reached + share, run[-1] if run_up > 0 else start
        return reached, blocked

    @cached_property
    def _ground(self) -> Ground:
        others = self._position.standing(but=self._who).values()
        return Ground(self._position.field, [at for at in others if abs(spot_of(at) - self._start) < self._speed])

    @cached_property
    def _few_detours(self) -> list[Route]:
        return longest_detours(Traveller(self._ground, self._start, self._speed), _FEW_DETOURS)

    def _covers(self, centre: complex, radius: float) -> bool:
        """Whether it reaches a ball anywhere within the circle."""
        ground, start, speed = self._ground, self._start, self._speed
        if centre == start:
            # The bug crawls off this very character, and so stops within a flip of it.
            return True
        route = (start, *ground.run(start, heading(start, centre), speed - 1))
        return any(_has_a_clear_run(ground, here, speed - used, centre, radius) for used, here in enumerate(route))


def longest_detours(traveller: Traveller, most: int) -> list[Route]:
    """Beginnings of routes round what is in the way. Those that waste least of their flips come first."""
    ground, start, limit = traveller
    return list(islice(ground.explore(start, limit, lambda spot: -abs(spot - start)), most))


def _has_a_clear_run(ground: Ground, start: complex, flips: int, centre: complex, radius: float) -> bool:
    """Whether a straight run lands on a ball anywhere within the circle."""
    apart = abs(centre - start)
    run_up = math.ceil(apart + radius - TOUCH) - 1
    if run_up >= flips or not RADIUS <= start.imag <= ground.field.length - RADIUS:
        return False
    spread = math.asin(radius / apart) if apart > radius else math.pi
    for disc in ground.discs:
        # The run that passes nearest to this disc.
        aside = max(0.0, abs(cmath.phase((disc - start) / heading(start, centre))) - spread)
        if any(abs(cmath.rect(flip, aside) - abs(disc - start)) < 1 for flip in range(1, run_up + 1)):
            return False
    return True
