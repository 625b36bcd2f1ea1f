"""Where the bug ends up after a kick, and how likely each end is."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE
from bugbox.games.bugball.ground import point_of, spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.targets import Mouth

NEARLY_CERTAIN = 0.99
"""The most that arrows can show, however many agree."""
_FEW_ARROWS, _MANY_ARROWS = 20, 400
_ARROWS_OF_A_RING = 240
"""Enough for a first crawl, whose ends lie on one circle."""
_MOST_CRAWLS = 200
_NO_DOUBT = 0.025
_CARE_OF_OWN_GOALS = 0.4
"""Most kicks near one's own goal are passes, where a small risk need not be known exactly."""
_GOLDEN_TURN = math.pi * (math.sqrt(5) - 1)
_NEGLIGIBLE = 0.004
_GRAZE = 0.01
_APART = 1 - TOLERANCE

Rests = dict[complex, float]
"""Spots on the field, each with its chance."""


class Crawl(NamedTuple):
    goal: float
    own_goal: float


class _Step(NamedTuple):
    """One crawl of those that may follow a kick."""

    starts: list[complex]
    each_start: float
    """The chance of each."""
    ends: list[complex]
    """Those where the bug stays."""
    each_end: float


class Crawling:
    """The crawls in one position, for the side that kicks."""

    def __init__(self, position: Position) -> None:
        self._field, self._team = position.field, position.turn
        self._characters = list(map(spot_of, position.standing().values()))
        self._near = [[list[complex]() for _ in range(self._field.length)] for _ in range(self._field.width)]
        """For each square, those who may cover some of it."""
        for one in self._characters:
            for column in self._near[max(0, int(one.real - 1)) : int(one.real + 2)]:
                for square in column[max(0, int(one.imag - 1)) : int(one.imag + 2)]:
                    square.append(one)
        self._right, self._top = self._field.width - RADIUS, self._field.length - RADIUS
        self._steps: dict[complex, tuple[int, list[_Step]]] = {}
        self._mouths = {team: Mouth(self._field, team, self._characters) for team in Team}

    def roughly(self, stop: complex) -> Crawl:
        return self._follow(stop, _FEW_ARROWS)

    def closely(self, stop: complex) -> Crawl:
        """With the chances of a goal right to about two in a hundred."""
        if stop in self._steps and self._steps[stop][0] >= _MANY_ARROWS:
            return self._follow(stop, _MANY_ARROWS)
        rough, doubt = self.roughly(stop), self._doubt(self._followed(stop, _FEW_ARROWS))
        if doubt < _NO_DOUBT:
            return rough
        return self._follow(stop, round(_MANY_ARROWS * min(1.0, 0.25 + doubt + rough.goal)))

    def rests(self, stop: complex, arrows: int = _FEW_ARROWS) -> Rests:
        """They add up to the chance that the ball stays in play."""
        return _added_up((step.ends, step.each_end) for step in self._followed(stop, arrows))

    def ring(self, stop: complex, arrows: int) -> tuple[Rests, Rests]:
        """Of the first crawl alone: its free ends, and those on a character, as that character's middle."""
        free, covered = self._toss([stop], arrows, 0)
        middles = (([self._within(one)], len(ends) / arrows) for one, ends in covered.items())
        return _added_up([(free, 1 / arrows)]), _added_up(middles)

    def bounds(self, stop: complex) -> list[tuple[complex, float]] | None:
        """Circles, as centre and radius, that no crawl can leave. None if a goal is within them."""
        circles, others = [(stop, 1.0)], self._characters
        for centre, radius in circles:
            if any(mouth.gap(centre) < radius + _GRAZE for mouth in self._mouths.values()):
                return None
            # From anywhere on a character, the bug crawls one flip more.
            circles += [(other, 2.0) for other in others if abs(other - centre) < radius + 1]
            others = [other for other in others if abs(other - centre) >= radius + 1]
        return circles

    def straight_in(self, start: complex, owner: Team) -> float:
        """The exact chance that the next crawl ends in a goal: the share of arrows that point at its openings."""
        mouth = self._mouths[owner]
        if not TOLERANCE < (ahead := abs(start.imag - mouth.y)) < 1:
            return 0.0
        aside, angle = math.sqrt(1 - ahead * ahead), 0.0
        for left, right in mouth.openings:
            near, far = left - start.real, right - start.real
            if near < aside and far > -aside:
                angle += math.atan((far if far < aside else aside) / ahead)
                angle -= math.atan((near if near > -aside else -aside) / ahead)
        return angle / math.tau

    def _follow(self, stop: complex, arrows: int) -> Crawl:
        blue = red = 0.0
        for starts, share, _, _ in self._followed(stop, arrows):
            blue += share * sum(self.straight_in(start, Team.BLUE) for start in starts if start.imag < 1.5)
            red += share * sum(self.straight_in(start, Team.RED) for start in starts if start.imag > self._top - 1)
        return Crawl(red, blue) if self._team is Team.BLUE else Crawl(blue, red)

    def _doubt(self, steps: list[_Step]) -> float:
        """It grows with the further crawls that begin near a goal. With none, the two chances are exact."""
        doubt = 0.0
        for starts, share, _, _ in steps[1:]:
            for start in starts:
                if not 2.5 < start.imag < self._top - 2:
                    owner = Team.BLUE if start.imag < 3 else Team.RED
                    if (gap := self._mouths[owner].gap(start)) < 2:
                        doubt += (_CARE_OF_OWN_GOALS if owner is self._team else 1) * share * (1 if gap < 1 else 0.2)
        return doubt

    def _followed(self, stop: complex, arrows: int) -> list[_Step]:
        """With at least so many arrows."""
        if stop not in self._steps or self._steps[stop][0] < arrows:
            self._steps[stop] = arrows, list(self._crawls(stop, arrows))
        return self._steps[stop][1]

    def _crawls(self, stop: complex, arrows: int) -> Iterator[_Step]:
        """Evenly spread arrows stand in for the toss. Those that end on a character are followed further."""
        starts, left = [stop], 1.0
        for number in range(_MOST_CRAWLS):
            tosses = max(2, round(arrows * left)) if number else min(arrows, _ARROWS_OF_A_RING)
            free, covered = self._toss(starts, tosses, number)
            share, still = left / tosses, left / tosses * sum(map(len, covered.values()))
            is_last = still < max(0.6 / arrows, _NEGLIGIBLE)
            # The little that is still crawling is shared out like the last crawl.
            each = share + still / len(free) if is_last and free else share
            yield _Step(starts, left / len(starts), free, each)
            if is_last:
                return
            if number:
                # Character by character and round each, so that neighbours get unlike arrows.
                for offsets in covered.values():
                    offsets.sort(key=cmath.phase)
            starts, left = [one + offset for one, offsets in covered.items() for offset in offsets], still

    def _toss(
        self, starts: list[complex], tosses: int, number: int
    ) -> tuple[list[complex], dict[complex, list[complex]]]:
        """The ends that are free, and for each character, those on it, as seen from it. The others are goals."""
        free, covered = [], defaultdict[complex, list[complex]](list)
        turn, right, top, near = _GOLDEN_TURN if number else math.tau / tosses, self._right, self._top, self._near
        arrow, onward, stride = cmath.rect(1, turn / 2 + number), cmath.rect(1, turn), len(starts) / tosses
        chosen = starts if stride == 1 else [starts[int((toss + 0.5) * stride)] for toss in range(tosses)]
        for start in chosen:
            end = start + arrow
            arrow *= onward
            x, y = end.real, end.imag
            if is_cut_short := not (RADIUS < x < right and RADIUS < y < top):
                end = self._cut_short(start, end)
                x, y = end.real, end.imag
            for character in near[int(x)][int(y)]:
                if abs(offset := end - character) < _APART:
                    covered[character].append(offset)
                    break
            else:
                if not (is_cut_short and self._field.goal_touched(point_of(end))):
                    free.append(end)
        return free, covered

    def _within(self, spot: complex) -> complex:
        return complex(min(max(spot.real, RADIUS), self._right), min(max(spot.imag, RADIUS), self._top))

    def _cut_short(self, start: complex, end: complex) -> complex:
        step, share = end - start, 1.0
        if not RADIUS - TOLERANCE < end.real < self._right + TOLERANCE:
            share = ((RADIUS if step.real < 0 else self._right) - start.real) / step.real
        if not RADIUS - TOLERANCE < end.imag < self._top + TOLERANCE:
            share = min(share, ((RADIUS if step.imag < 0 else self._top) - start.imag) / step.imag)
        return start + step * max(share, 0.0)


def _added_up(groups: Iterable[tuple[list[complex], float]]) -> Rests:
    """At an edge, many arrows end on one spot."""
    rests = Rests()
    for spots, each in groups:
        for spot in spots:
            rests[spot] = rests.get(spot, 0.0) + each
    return rests
