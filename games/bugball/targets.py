"""Routes to each kind of target: a spot, a disc, the edge and a goal."""

import cmath
import math
from collections.abc import Iterable, Iterator

from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, half_chords
from bugbox.games.bugball.ground import COMPASS, HAIR, Ground, Route, heading

_MARGIN = 1e-3
"""How far inside a target a route aims, so that nothing hangs on the rules' tolerance."""
TOUCH = 1 - _MARGIN
"""A landing this near a disc is on it."""


class Mouth:
    """The stretches of a goal's front where the ball would lie on nobody."""

    def __init__(self, field: Field, owner: Team, keepers: Iterable[complex] = ()) -> None:
        self.y = field.goal_line(owner) + RADIUS * owner.forward
        self.openings = [(field.wing - RADIUS + _MARGIN, field.wing + field.goal + RADIUS - _MARGIN)]
        for keeper in keepers:
            if abs(keeper.imag - self.y) < 1:
                half = half_chords(1, keeper.imag - self.y)[0] + _MARGIN
                self.openings = [
                    (left, right)
                    for start, end in self.openings
                    for left, right in (
                        (start, min(end, keeper.real - half)),
                        (max(start, keeper.real + half), end),
                    )
                    if left <= right
                ]

    def aims(self, spot: complex) -> list[complex]:
        """The nearest spot of each opening."""
        return [complex(min(max(spot.real, left), right), self.y) for left, right in self.openings]

    def gap(self, spot: complex) -> float:
        x, beside = spot.real, math.inf
        for left, right in self.openings:
            off = left - x if x < left else x - right if x > right else 0.0
            if off < beside:
                beside = off
        return math.hypot(beside, spot.imag - self.y)


def to_spot(ground: Ground, start: complex, limit: int, end: complex) -> Route | None:
    """The last landing is `end`, which may be on a disc."""
    if not ground.allows(end):
        return None

    def finish(here: complex, left: int) -> Route | None:
        return (ground.ball and _cut_short(ground, here, end, left)) or ground.reach(here, end, left)

    forth = ground.shortest(start, limit, lambda spot: abs(spot - end), finish)
    # A tight spot near the end is easier to thread from the end, and a route is as good backwards.
    fewer = len(forth) - 2 if forth else limit
    back = ground.shortest(
        end, fewer, lambda spot: abs(spot - start), lambda here, left: ground.reach(here, start, left)
    )
    return back[::-1] if back else forth


def near_spot(ground: Ground, start: complex, limit: int, end: complex, slack: float) -> Route | None:
    """The last landing is as near `end` as can be found, and within `slack` of it."""
    best, miss = None, slack + HAIR
    for route in ground.explore(start, limit, lambda spot: max(0.0, abs(spot - end) - slack)):
        here, left = route[-1], limit - len(route) + 1
        step, apart = heading(here, end), abs(end - here)
        for flips in {min(left, max(1, whole)) for whole in (math.floor(apart), math.ceil(apart))}:
            landing = here + step * flips
            nearer = abs(landing - end) < miss - HAIR and ground.allows(landing)
            if nearer and (leg := ground.leg(here, landing, flips)):
                best, miss = route + leg, abs(landing - end)
    if not ground.allows(end):
        around = [ground.clamp(end), *(end + step * slack * n / 10 for n in range(1, 11) for step in COMPASS)]
        allowed = [spot for spot in around if abs(spot - end) < miss and ground.allows(spot)]
        for spot in allowed[:3]:
            if found := to_spot(ground, start, limit, spot):
                return found
    return best


def into_goal(ground: Ground, start: complex, limit: int, mouth: Mouth) -> Route | None:
    def finish(here: complex, left: int) -> Route | None:
        for aim in sorted(mouth.aims(here), key=lambda aim: abs(aim - here)):
            if leg := _cut_short(ground, here, aim, left) or ground.reach(here, aim, left):
                return leg
        return None

    return ground.shortest(start, limit, mouth.gap, finish)


def over_the_edge(ground: Ground, start: complex, limit: int, toward: complex | None = None) -> Route | None:
    """Over the nearest edge, or over the one that `toward` lies beyond."""
    edges = [(-1 + 0j, -ground.low), (1 + 0j, ground.right), (-1j, -ground.low), (1j, ground.top)]
    if toward is not None:
        edges = [(out, line) for out, line in edges if (toward / out).real > line]

    def gap(spot: complex) -> float:
        return min(line + _MARGIN - (spot / out).real for out, line in edges)

    def finish(here: complex, left: int) -> Route | None:
        for way, index in sorted((line - (here / out).real, n) for n, (out, line) in enumerate(edges)):
            out, flips = edges[index][0], math.ceil(way + _MARGIN)
            if flips <= left and (leg := ground.leg(here, here + out * flips, flips)):
                return leg
        return None

    return ground.shortest(start, limit, gap, finish)


def onto_disc(ground: Ground, start: complex, limit: int, disc: complex) -> Iterator[Route]:
    """Routes that land on different parts of a disc, the most direct first."""
    seen: set[tuple[int, int]] = set()
    for route in _run_ups(ground, start, limit, disc):
        here = route[-1]
        apart, step = abs(disc - here), heading(here, disc)
        widest = math.acos(min(1.0, (1 + apart * apart - TOUCH * TOUCH) / (2 * max(apart, RADIUS))))
        for share in (0, 0.2, -0.2, 0.6, -0.6, 1, -1, 0.4, -0.4, 0.8, -0.8):
            landing = here + step * cmath.rect(1, widest * share)
            # The side of the disc that it lands on decides where it slides off to.
            part = round(cmath.phase(landing - disc) * 4), int(abs(landing - disc) * 2.5)
            if part not in seen and _MARGIN < abs(landing - disc) < TOUCH + HAIR and ground.allows(landing):
                seen.add(part)
                yield (*route, landing)


def _run_ups(ground: Ground, start: complex, limit: int, disc: complex) -> Iterator[Route]:
    """Routes that end one flip short of a disc."""
    for tried, route in enumerate(ground.explore(start, limit, lambda spot: abs(spot - disc) - TOUCH)):
        here, left = route[-1], limit - len(route)
        flips = max(0, math.ceil(abs(disc - here) - TOUCH - 1))
        if flips <= left and len(run := ground.run(here, heading(here, disc), flips)) == flips:
            yield route + run
        if not tried:
            for step in COMPASS:
                if ground.free(disc + step) and (leg := ground.reach(here, disc + step, left)):
                    yield route + leg


def _cut_short(ground: Ground, here: complex, end: complex, left: int) -> Route | None:
    """A straight kick whose last flip is stopped at `end` by the edge that `end` lies on."""
    step, flips = heading(here, end), max(1, math.ceil(abs(end - here) - HAIR))
    beyond = end + step * TOLERANCE
    leaves = abs(ground.clamp(beyond) - beyond) > TOLERANCE / 20
    if flips > left or abs(end - here) < _MARGIN or not leaves:
        return None
    run = ground.run(here, step, flips - 1)
    return (*run, end) if len(run) == flips - 1 else None
