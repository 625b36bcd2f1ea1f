"""Where the bug ends up after a kick, and how likely each end is."""

import cmath
import math
from typing import NamedTuple

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE
from bugbox.games.bugball.ground import point_of, spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.targets import Mouth

_FEW_ARROWS, _MANY_ARROWS = 20, 400
_MOST_CRAWLS = 200
_NO_DOUBT = 0.025
_CARE_OF_OWN_GOALS = 0.4
"""Most kicks near one's own goal are passes, where a small risk need not be known exactly."""
_GOLDEN_TURN = math.pi * (math.sqrt(5) - 1)
_APART = 1 - TOLERANCE


class Crawl(NamedTuple):
    goal: float
    own_goal: float
    rests: list[tuple[complex, float]]
    """Spots on the field, each with its chance."""
    doubt: float
    """It grows with the further crawls that begin near a goal. With none, the two chances are exact."""


class Crawling:
    """The crawls in one position, for the side that kicks."""

    def __init__(self, position: Position) -> None:
        self._field, self._team = position.field, position.turn
        self._characters = list(map(spot_of, position.standing().values()))
        self._right, self._top = self._field.width - RADIUS, self._field.length - RADIUS
        self._rough: dict[complex, Crawl] = {}
        self._mouths = {team: Mouth(self._field, team, self._characters) for team in Team}

    def roughly(self, stop: complex) -> Crawl:
        if stop not in self._rough:
            self._rough[stop] = self._follow(stop, _FEW_ARROWS)
        return self._rough[stop]

    def closely(self, stop: complex) -> Crawl:
        """With the chances of a goal right to about two in a hundred."""
        rough = self.roughly(stop)
        if rough.doubt < _NO_DOUBT:
            return rough
        return self._follow(stop, round(_MANY_ARROWS * min(1.0, 0.25 + rough.doubt + rough.goal)))

    def straight_in(self, start: complex, owner: Team) -> float:
        """The exact chance that the next crawl ends in a goal: the share of arrows that point at its openings."""
        mouth = self._mouths[owner]
        if not TOLERANCE < (ahead := abs(start.imag - mouth.y)) < 1:
            return 0.0
        aside = math.sqrt(1 - ahead * ahead)
        ends = ((max(left - start.real, -aside), min(right - start.real, aside)) for left, right in mouth.openings)
        return sum(math.atan(far / ahead) - math.atan(near / ahead) for near, far in ends if near < far) / math.tau

    def _follow(self, stop: complex, arrows: int) -> Crawl:
        """Evenly spread arrows stand in for the toss. Those that end on a character are followed further."""
        goals, rests, doubt = dict.fromkeys(Team, 0.0), list[tuple[complex, float]](), 0.0
        starts, left = [stop], 1.0
        for number in range(_MOST_CRAWLS):
            for start in starts:
                if not 2.5 < start.imag < self._top - 2:
                    owner, share = Team.BLUE if start.imag < 3 else Team.RED, left / len(starts)
                    if (gap := self._mouths[owner].gap(start)) < 2:
                        goals[owner] += share * self.straight_in(start, owner)
                        weight = _CARE_OF_OWN_GOALS if owner is self._team else 1
                        doubt += weight * share * bool(number) * (1 if gap < 1 else 0.2)
            tosses = max(2, round(arrows * left))
            free, starts = self._toss(starts, tosses, number)
            rests += [(end, left / tosses) for end in free]
            if (left := left / tosses * len(starts)) < 0.6 / arrows:
                break
        # The little that is still crawling is shared out like the rest.
        scale = 1 / max(1 - left, TOLERANCE)
        rests = [(spot, share * scale) for spot, share in rests] if left else rests
        return Crawl(goals[self._team.other], goals[self._team], rests, doubt)

    def _toss(self, starts: list[complex], tosses: int, number: int) -> tuple[list[complex], list[complex]]:
        """The ends that are free, and those that are on a character. The others are goals."""
        free, covered = [], []
        turn, right, top = _GOLDEN_TURN if number else math.tau / tosses, self._right, self._top
        near = self._characters if number else [one for one in self._characters if abs(one - starts[0]) < 2]
        for toss in range(tosses):
            start = starts[(2 * toss + 1) * len(starts) // (2 * tosses)]
            end = start + cmath.rect(1, turn * (toss + 0.5) + number)
            if is_cut_short := not (RADIUS < end.real < right and RADIUS < end.imag < top):
                end = self._cut_short(start, end)
            for character in near:
                if abs(end - character) < _APART:
                    covered.append(end)
                    break
            else:
                if not (is_cut_short and self._field.goal_touched(point_of(end))):
                    free.append(end)
        # In order, so that neighbours get unlike arrows.
        return free, sorted(covered, key=lambda spot: spot.real)

    def _cut_short(self, start: complex, end: complex) -> complex:
        step, share = end - start, 1.0
        if not RADIUS - TOLERANCE < end.real < self._right + TOLERANCE:
            share = ((RADIUS if step.real < 0 else self._right) - start.real) / step.real
        if not RADIUS - TOLERANCE < end.imag < self._top + TOLERANCE:
            share = min(share, ((RADIUS if step.imag < 0 else self._top) - start.imag) / step.imag)
        return start + step * max(share, 0.0)
