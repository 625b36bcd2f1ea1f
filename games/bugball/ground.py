"""Where a flipped disc may land, and a search of the ways round what it may not land on.

Spots are complex numbers here, which makes distances and turns short to write and quick to run.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import combinations, count, pairwise

from bugbox.games.bugball.actions import Flips
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, Point, crossings, half_chords

Route = tuple[complex, ...]
"""Where a disc begins, then each landing."""
Gap = Callable[[complex], float]
"""How far a spot is from a target, as the crow flies."""

HAIR = TOLERANCE / 10
"""Stricter than the rules, so that rounding never spoils a route."""
_APART = 1 - HAIR
_MOST_ROUTES = 120
_CELLS_A_DISC = 12


def spot_of(point: Point) -> complex:
    return complex(*point)


def point_of(spot: complex) -> Point:
    return Point(spot.real, spot.imag)


def flips_of(route: Route) -> Flips:
    return tuple(
        math.degrees(math.atan2((end - start).real, (end - start).imag)) % 360 for start, end in pairwise(route)
    )


def heading(start: complex, end: complex) -> complex:
    """One flip from `start` toward `end`."""
    apart = abs(end - start)
    return (end - start) / apart if apart > HAIR else 1j


def fan(ways: int) -> tuple[complex, ...]:
    """Single flips, evenly spread round the compass."""
    return tuple(cmath.rect(1, math.tau * turn / ways) for turn in range(ways))


COMPASS = fan(12)


class Effort:
    """A limit on the work of several searches. It counts steps and not time, so that a seed always gives one game."""

    def __init__(self, units: float = math.inf) -> None:
        self.left = units

    def spend(self, units: int = 1) -> bool:
        """Whether there was enough left."""
        self.left -= units
        return self.left >= 0


class Ground:
    """The edges, goals and discs in one disc's way. The ball stays within the lines; a character may overhang them."""

    def __init__(
        self, field: Field, discs: Iterable[Point], *, ball: bool = False, effort: Effort | None = None
    ) -> None:
        self.field, self.ball, self.effort = field, ball, effort or Effort()
        self.discs = [complex(x, y) for x, y in discs]
        self.low = RADIUS if ball else -RADIUS
        self.right, self.top = field.width - self.low, field.length - self.low
        self._goal_lines = RADIUS + 2 * TOLERANCE, field.length - RADIUS - 2 * TOLERANCE

    def allows(self, spot: complex) -> bool:
        """Whether the edges and goals let a disc land here and carry on."""
        x, y = spot.real, spot.imag
        if not (self.low - HAIR <= x <= self.right + HAIR and self.low - HAIR <= y <= self.top + HAIR):
            return False
        if self._goal_lines[0] < y < self._goal_lines[1]:
            return True
        return not (self.field.goal_touched if self.ball else self.field.on_a_box)(Point(x, y))

    def free(self, spot: complex) -> bool:
        for disc in self.discs:
            if abs(spot - disc) < _APART:
                return False
        return self.allows(spot)

    def clamp(self, spot: complex) -> complex:
        """The nearest spot within the edges."""
        return complex(min(max(spot.real, self.low), self.right), min(max(spot.imag, self.low), self.top))

    def run(self, start: complex, step: complex, flips: int) -> Route:
        """The landings of up to `flips` flips in a straight line, for as long as they are free."""
        landings: Route = ()
        while len(landings) < flips and self.free(start := start + step):
            landings += (start,)
        return landings

    def leg(self, start: complex, end: complex, flips: int) -> Route | None:
        """Landings that reach `end` in exactly `flips`: straight but for one elbow. `end` is not checked."""
        apart, step = abs(end - start), heading(start, end)
        if abs(apart - flips) <= HAIR:
            straight = self.run(start, step, flips - 1)
            return (*straight, end) if len(straight) == flips - 1 else None
        span = apart - (flips - 2)
        if flips < 2 or abs(span) > 2:
            return None
        before = self.run(start, step, flips - 2)
        bend = complex(span / 2, math.sqrt(1 - span * span / 4))
        for straight_flips in range(len(before), -1, -1):
            knee = start + step * straight_flips
            after = tuple(knee + step * (span + more) for more in range(flips - 2 - straight_flips))
            if all(map(self.free, after)):
                for elbow in (knee + step * bend, knee + step * bend.conjugate()):
                    if self.free(elbow):
                        return (*before[:straight_flips], elbow, *after, end)
        return None

    def reach(self, start: complex, end: complex, most: int) -> Route | None:
        """The shortest simple leg to `end`, if there is one of at most `most` flips."""
        least = max(1, math.ceil(abs(end - start) - HAIR))
        for flips in range(least, min(most, least + 1) + 1):
            if leg := self.leg(start, end, flips):
                return leg
        return None

    def explore(self, start: complex, limit: int, gap: Gap) -> Iterator[Route]:
        """Beginnings of routes that might still reach a target in `limit` flips, likeliest first.

        A route pulled tight runs straight, and bends only where a landing grazes a disc or sits in a
        notch between two things, ready to hop the gap. So only those landings are tried.
        """
        queue: list[tuple[float, int, Route]] = [(0.0, 0, (start,))] if gap(start) <= limit + HAIR else []
        fewest: dict[tuple[int, int], int] = {}
        order = count(1)
        for _ in range(_MOST_ROUTES):
            if not (queue and self.effort.spend()):
                return
            route = heappop(queue)[2]
            yield route
            here, used = route[-1], len(route) - 1
            for end, flips in self._bends(here, limit - used - 1, first=not used) if used + 1 < limit else ():
                total, cell = used + flips, (round(end.real * _CELLS_A_DISC), round(end.imag * _CELLS_A_DISC))
                if fewest.get(cell, limit) <= total or not self.free(end):
                    continue
                if (least := total + gap(end)) <= limit + HAIR and (leg := self.leg(here, end, flips)):
                    fewest[cell] = total
                    heappush(queue, (least, next(order), route + leg))

    def shortest(
        self, start: complex, limit: int, gap: Gap, finish: Callable[[complex, int], Route | None]
    ) -> Route | None:
        """The route of fewest flips that `finish`, given a spot and the flips left, can complete."""
        best, least = None, max(1.0, gap(start) - HAIR)
        for route in self.explore(start, limit, gap):
            used = len(route) - 1
            if used + gap(route[-1]) > limit + HAIR:
                break
            if used < limit and (ending := finish(route[-1], limit - used)):
                best = route + ending
                limit = len(best) - 2
                if limit < least:
                    break
        return best

    def _bends(self, here: complex, most: int, *, first: bool) -> Iterator[tuple[complex, int]]:
        """Landings worth turning at, within `most` flips, each with the flips that it takes."""
        for notch in self._notches if most > 1 else ():
            if (apart := abs(notch - here)) <= most:
                yield notch, math.ceil(apart) if apart > 1 else 2
        for centre, radius in self._circles:
            if (apart := abs(centre - here)) - radius <= most:
                for flips in range(max(1, math.ceil(apart - radius)), min(most, int(apart + radius + HAIR)) + 1):
                    for graze in crossings(here, flips, centre, radius):
                        yield graze, flips
        for step in COMPASS if first else ():
            yield here + step, 1

    @cached_property
    def _circles(self) -> list[tuple[complex, float]]:
        field = self.field
        posts = () if self.ball else (field.wing, field.wing + field.goal)
        return [(disc, 1.0) for disc in self.discs] + [
            (complex(post, line), RADIUS) for post in posts for line in (0, field.length)
        ]

    @cached_property
    def _notches(self) -> list[complex]:
        pairs = combinations(self._circles, 2)
        notches = [spot for one, other in pairs if abs(one[0] - other[0]) < 2.1 for spot in crossings(*one, *other)]
        lines = (self.low, self.top) if self.ball else (self.low, self.top, RADIUS, self.top - 1)
        for disc in self.discs:
            x, y = disc.real, disc.imag
            notches += [complex(side, y + rise) for side in (self.low, self.right) for rise in half_chords(1, side - x)]
            notches += [complex(x + run, line) for line in lines for run in half_chords(1, line - y)]
        return [notch for notch in notches if self.free(notch)]
