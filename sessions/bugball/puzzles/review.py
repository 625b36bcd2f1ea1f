"""What one side can learn from a finished game: how their chance went, their worst turns, and what decided it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending
from bugbox.sessions.bugball.puzzles.turns import Turn
from bugbox.sessions.bugball.puzzles.weighing import CLEAR_MISTAKE, Mistake, Weighed

MOST_NAMED = 3
MOST_WEIGHED = 100
"""Of a longer game, only the last so many turns are weighed."""
_DECISIVE = 0.2
"""Luck or clear mistakes that add up to less than this are not said to have decided a game."""


class Swing(NamedTuple):
    """A change in the reader's chance, by a choice of either side or by a crawl."""

    turn: int
    before: float
    after: float
    is_luck: bool
    is_named: bool


class Verdict(Enum):
    LOST_TO_LUCK = auto()
    LOST_BY_CHOICES = auto()
    LOST_TO_BOTH = auto()
    LOST = auto()
    WON_BY_LUCK = auto()
    WON = auto()
    UNDECIDED = auto()
    """Cut short with no winner, or while the loser still had a fair chance."""
    DRAWN = auto()
    """By twenty turns without a kick."""


@dataclass
class Review:
    """Turns are numbered from 1, and are weighed from the end, where the game was decided."""

    reader: Team
    turns: dict[int, Turn]
    weighed: dict[int, Weighed] = field(default_factory=dict)

    @property
    def next_to_weigh(self) -> int | None:
        done = len(self.weighed)
        return len(self.turns) - done if done < min(len(self.turns), MOST_WEIGHED) else None

    def mistake_in(self, number: int) -> Mistake | None:
        return self.weighed[number].mistake if number in self.weighed else None

    @property
    def named(self) -> dict[int, Mistake]:
        """The turns in which the reader gave most away, the worst first."""
        found = {number: one.mistake for number, one in self.weighed.items() if one.mistake}
        return dict(nlargest(MOST_NAMED, found.items(), key=lambda item: self.weighed[item[0]].given_away))

    @property
    def swings(self) -> list[Swing]:
        named = {(number, mistake.moment) for number, mistake in self.named.items()}
        moments = [
            (number, (number, place) in named, moment)
            for number in sorted(self.weighed)
            for place, moment in enumerate(self.weighed[number].moments)
        ]
        return [
            Swing(number, moment.chance, later.chance, moment.is_before_a_crawl, is_named)
            for (number, is_named, moment), (_, _, later) in pairwise(moments)
        ]

    @property
    def last_chance(self) -> float:
        """Where play ended. Resigning and clocks don't move it."""
        return self.weighed[len(self.turns)].moments[-1].chance

    @property
    def verdict(self) -> Verdict:
        """Only for a review that is ready."""
        outcome, swings = self.turns[len(self.turns)].outcome, self.swings
        if outcome is None or outcome.winner is None:
            return Verdict.DRAWN if outcome and outcome.ending is Ending.NO_KICKS else Verdict.UNDECIDED
        has_won = outcome.winner is self.reader
        if abs(has_won - self.last_chance) > _DECISIVE:
            return Verdict.UNDECIDED
        toward = 1 if has_won else -1
        luck = toward * sum(one.after - one.before for one in swings if one.is_luck)
        of_the_loser = (one for one in swings if self.turns[one.turn].start.turn is not outcome.winner)
        costs = (toward * (one.after - one.before) for one in of_the_loser if not one.is_luck)
        given = sum(cost for cost in costs if cost >= CLEAR_MISTAKE)
        if not has_won and max(luck, given) > _DECISIVE and abs(luck - given) < CLEAR_MISTAKE:
            return Verdict.LOST_TO_BOTH
        if luck > max(given, _DECISIVE):
            return Verdict.WON_BY_LUCK if has_won else Verdict.LOST_TO_LUCK
        if has_won:
            return Verdict.WON
        return Verdict.LOST_BY_CHOICES if given > _DECISIVE else Verdict.LOST
