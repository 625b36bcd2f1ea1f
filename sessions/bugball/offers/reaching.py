"""Who can get to the ball."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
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
_FEWEST_ARROWS = 180
_ARROWS_IN_DOUBT = 4500
_FEW_DETOURS = 20


def near_ball(position: Position) -> list[Piece]:
    """Those who have yet to move, and can land on the ball."""
    ball = {ball_spot(position): 1.0}
    return [piece for piece in position.unmoved if piece.at and Reach(position, piece, piece.at).share(ball)]


def threats(position: Position, rests: Rests | None = None) -> tuple[str, ...]:
    """The opponents who could land on the ball in their next turn: where it lies, or somewhere that it may crawl."""
    spots = rests or {ball_spot(position): 1.0}
    theirs = replace(position, turn=position.turn.other)

    def starts(piece: Piece) -> list[Point | None]:
        return [piece.at] if piece.at else [return_spot(theirs, side) for side in Side]

    return tuple(
        piece.id
        for piece in position.team(theirs.turn)
        if any(at and Reach(position, piece, at).share(spots) for at in starts(piece))
    )


class Reach:
    """Where the ball may lie, for a character at `at` to land on it."""

    def __init__(self, position: Position, piece: Piece, at: Point) -> None:
        self._start, self._speed = spot_of(at), piece.speed
        in_the_way = (other for other in position.standing(but=piece.id).values() if math.dist(other, at) < piece.speed)
        self._ground = Ground(position.field, in_the_way)
        self._chances_off: dict[complex, float] = {}

    def share(self, spots: Rests) -> float:
        def detours(missed: Rests) -> Iterator[Route]:
            # One search serves every spot, and narrows as they are reached.
            return self._ground.explore(
                self._start, self._speed, lambda here: min(map(abs, map(sub, missed, repeat(here)))) - TOUCH
            )

        return self._share(spots, detours)

    def chance(self, crawling: Crawling, stop: complex) -> float:
        """After a kick to `stop`. It is 1 only if no crawl can take the ball out of reach."""
        if (bounds := crawling.bounds(stop)) and all(starmap(self._covers, bounds)):
            return 1.0
        # Arrows err most where the chance is near a half, and where the bug often crawls on.
        guess, covered = self.rough_chance(crawling, stop), sum(crawling.ring(stop, _RING)[1].values())
        arrows = _FEWEST_ARROWS + round(_ARROWS_IN_DOUBT * covered * (guess * (1 - guess) + 0.05))
        return round(min(self.share(crawling.rests(stop, arrows)), NEARLY_CERTAIN), 2)

    def rough_chance(self, crawling: Crawling, stop: complex) -> float:
        """For weighing many kicks quickly. They share a few detours, and one crawl off each character."""
        free, covered = crawling.ring(stop, _RING)
        for character in covered.keys() - self._chances_off.keys():
            self._chances_off[character] = self._share(crawling.rests(character), lambda _: self._few_detours)
        reached = self._share(free, lambda _: self._few_detours)
        return reached + sum(self._chances_off[character] * share for character, share in covered.items())

    def _share(self, spots: Rests, detours: Callable[[Rests], Iterable[Route]]) -> float:
        missed = {spot: share for spot, share in spots.items() if abs(spot - self._start) <= self._speed + TOUCH}
        reached = _take_reached(self._ground, self._start, self._speed, missed)
        for route in islice(detours(missed), 1, None) if missed else ():
            reached += _take_reached(self._ground, route[-1], self._speed + 1 - len(route), missed)
            if not missed:
                break
        return reached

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
    """Beginnings of routes. The further that one has come for its flips, the sooner it is listed."""
    ground, start, limit = traveller
    return list(islice(ground.explore(start, limit, lambda spot: -abs(spot - start)), most))


def _take_reached(ground: Ground, start: complex, flips: int, spots: Rests) -> float:
    """Remove the spots where a straight run would land on the ball, and add up their chances."""
    reached, last_free, furthest = 0.0, start, flips + TOUCH
    for spot in [spot for spot in spots if abs(spot - start) <= furthest]:
        if abs(spot - last_free) > 1 + TOUCH:
            run_up = max(0, math.ceil(abs(spot - start) - TOUCH) - 1)
            if len(run := ground.run(start, heading(start, spot), run_up)) < run_up:
                continue
            last_free = run[-1] if run else start
        reached += spots.pop(spot)
    return reached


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
