"""Where the bug ends up after a kick, and how likely each end is.

It crawls one flip along a tossed arrow, and again whenever it ends on a character. Evenly spread arrows stand in for
the toss: the more of them, the truer the chances.
"""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import repeat
from math import floor
from typing import NamedTuple

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, Point
from bugbox.games.bugball.ground import Ground, fan, spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.targets import Mouth

NEARLY_CERTAIN = 0.99
"""The most that is claimed for a chance that was only sampled, since a rare crawl may have been missed."""
_FEW_ARROWS, _MANY_ARROWS = 20, 320
_ARROWS_OF_A_RING = 240
"""Enough for a first crawl, whose ends lie on one circle."""
_MOST_CRAWLS = 200
_NO_DOUBT = 0.025
_CARE_OF_OWN_GOALS = 0.4
"""Most kicks near one's own goal are passes, where a small risk need not be known exactly."""
_GOLDEN_TURN = math.pi * (math.sqrt(5) - 1)
_NEGLIGIBLE = 0.004
_GRAZE = 0.01
_OFF_A_CHARACTER = [1.4 * way for way in fan(10)]
_APART = 1 - TOLERANCE
_EDGE = RADIUS - TOLERANCE

Rests = list[tuple[complex, float]]
"""Spots on the field, each with its chance."""


class Crawl(NamedTuple):
    goal: float
    own_goal: float


class _Step(NamedTuple):
    """The first crawl, or the second, and so on: where it may start and where the bug may stay, with their chances."""

    starts: list[complex]
    each_start: float
    ends: list[complex]
    each_end: float


class Crawling:
    """The crawls in one position, for the side that kicks."""

    def __init__(self, position: Position) -> None:
        self._field, self._team = position.field, position.turn
        self._characters = list(map(spot_of, position.standing().values()))
        columns, rows = range(2 * self._field.width), range(2 * self._field.length)
        self._near: list[list[list[complex]]] = [[[] for _ in rows] for _ in columns]
        """For each quarter of a square, the characters that a ball there might lie on."""
        for one in self._characters:
            for column in self._near[max(0, int(2 * one.real - 2)) : int(2 * one.real + 3)]:
                for quarter in column[max(0, int(2 * one.imag - 2)) : int(2 * one.imag + 3)]:
                    quarter.append(one)
        self._edges = Ground(self._field, (), ball=True)
        self._right, self._top = self._edges.right, self._edges.top
        self._steps: dict[complex, tuple[int, list[_Step]]] = {}
        self._mouths = {team: Mouth(self._field, team, self._characters) for team in Team}

    def roughly(self, stop: complex, arrows: int = _FEW_ARROWS) -> Crawl:
        """The chances of a goal after a kick to `stop`."""
        steps = self._followed(stop, arrows)
        mouths = self._mouths[self._team.other], self._mouths[self._team]
        return Crawl(*(sum(step.each_start * _straight_in(step.starts, mouth) for step in steps) for mouth in mouths))

    def closely(self, stop: complex) -> Crawl:
        """The chances of a goal, right to about two in a hundred."""
        if self.bounds(stop):
            return Crawl(0.0, 0.0)
        rough, (arrows, steps) = self.roughly(stop), self._steps[stop]
        if arrows >= _MANY_ARROWS or (doubt := self._doubt(steps)) < _NO_DOUBT:
            return rough
        wanted = round(_MANY_ARROWS * min(1.0, 0.25 + doubt + rough.goal))
        return self.roughly(stop, wanted) if wanted > arrows else rough

    def rests(self, stop: complex, arrows: int = _FEW_ARROWS) -> Rests:
        """Where the bug may come to rest. The chances add up to that of no goal."""
        return [rest for step in self._followed(stop, arrows) for rest in zip(step.ends, repeat(step.each_end))]

    def ring(self, stop: complex, arrows: int) -> tuple[Rests, Rests]:
        """Where the first crawl ends: the free spots, and the middles of the characters that it may end on."""
        free, covered = self._toss([stop], arrows, 0)
        middles = [(self._edges.clamp(one), len(ends) / arrows) for one, ends in covered.items()]
        return list(zip(free, repeat(1 / arrows))), middles

    def around(self, character: complex) -> Rests:
        """A rough stand-in for where the bug ends up once it has crawled onto a character."""
        spots = (self._edges.clamp(character + way) for way in _OFF_A_CHARACTER)
        free = [spot for spot in spots if all(abs(spot - one) > _APART for one in self._near_to(spot))]
        return [(spot, 1 / len(free)) for spot in free if self._edges.allows(spot)]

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
        return _straight_in([start], self._mouths[owner])

    def _near_to(self, spot: complex) -> list[complex]:
        return self._near[floor(2 * spot.real)][floor(2 * spot.imag)]

    def _doubt(self, steps: list[_Step]) -> float:
        """How unsure the chances of a goal are. The first crawl's are exact, so only later ones near a goal count."""
        doubt = 0.0
        for owner, mouth in self._mouths.items():
            care = _CARE_OF_OWN_GOALS if owner is self._team else 1
            for starts, share, _, _ in steps[1:]:
                gaps = [mouth.gap(start) for start in starts if abs(start.imag - mouth.y) < 2]
                doubt += care * share * sum([1 if gap < 1 else 0.2 for gap in gaps if gap < 2])
        return doubt

    def _followed(self, stop: complex, arrows: int) -> list[_Step]:
        """The crawls after a kick to `stop`. They are worked out again only if more arrows are wanted."""
        if stop not in self._steps or self._steps[stop][0] < arrows:
            self._steps[stop] = arrows, list(self._crawls(stop, arrows))
        return self._steps[stop][1]

    def _crawls(self, stop: complex, arrows: int) -> Iterator[_Step]:
        starts, left = [stop], 1.0
        for number in range(_MOST_CRAWLS):
            tosses = max(2, round(arrows * left)) if number else min(arrows, _ARROWS_OF_A_RING)
            free, covered = self._toss(starts, tosses, number)
            share, still = left / tosses, left / tosses * sum(map(len, covered.values()))
            is_last = still < max(0.6 / arrows, _NEGLIGIBLE)
            # The small chance of yet another crawl is added to the ends of this one.
            each = share + still / len(free) if is_last and free else share
            yield _Step(starts, left / len(starts), free, each)
            if is_last:
                return
            # Neighbouring starts get very different arrows, so going round each character spreads the ends evenly.
            for offsets in covered.values() if number else ():
                offsets.sort(key=cmath.phase)
            starts, left = [one + offset for one, offsets in covered.items() for offset in offsets], still

    def _toss(
        self, starts: list[complex], tosses: int, number: int
    ) -> tuple[list[complex], dict[complex, list[complex]]]:
        """One crawl from each start: the free ends, and those on each character, from its middle. Goals drop out."""
        free = []
        covered: dict[complex, list[complex]] = defaultdict(list)
        turn, right, top, near = _GOLDEN_TURN if number else math.tau / tosses, self._right, self._top, self._near
        arrow, onward, stride = cmath.rect(1, turn / 2 + number), cmath.rect(1, turn), len(starts) / tosses
        chosen = starts if stride == 1 else [starts[floor((toss + 0.5) * stride)] for toss in range(tosses)]
        for start in chosen:
            end = start + arrow
            arrow *= onward
            x, y = end.real, end.imag
            if is_cut_short := not (RADIUS < x < right and RADIUS < y < top):
                end = self._cut_short(start, end)
                x, y = end.real, end.imag
            for character in near[floor(x + x)][floor(y + y)]:
                if abs(offset := end - character) < _APART:
                    covered[character].append(offset)
                    break
            else:
                if not is_cut_short or 1.0 < y < top - RADIUS or not self._field.goal_touched(Point(x, y)):
                    free.append(end)
        return free, covered

    def _cut_short(self, start: complex, end: complex) -> complex:
        step, across, along = end - start, 1.0, 1.0
        if not _EDGE < end.real < self._right + TOLERANCE:
            across = ((RADIUS if step.real < 0.0 else self._right) - start.real) / step.real
        if not _EDGE < end.imag < self._top + TOLERANCE:
            along = ((RADIUS if step.imag < 0.0 else self._top) - start.imag) / step.imag
        share = across if across < along else along
        return start + step * share if share > 0.0 else start


def _straight_in(starts: list[complex], mouth: Mouth) -> float:
    """The chances that one crawl ends in the goal, added up over these starts."""
    chances, line = 0.0, mouth.y
    for start in starts:
        if -1.0 < start.imag - line < 1.0 and (ahead := abs(start.imag - line)) > TOLERANCE:
            aside, angle, x = math.sqrt(1.0 - ahead * ahead), 0.0, start.real
            for left, right in mouth.openings:
                near, far = left - x, right - x
                if near < aside and far > -aside:
                    angle += math.atan((far if far < aside else aside) / ahead)
                    angle -= math.atan((near if near > -aside else -aside) / ahead)
            chances += angle / math.tau
    return chances
