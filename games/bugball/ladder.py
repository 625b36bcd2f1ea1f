"""Where a person stands among the computer's levels, judged from their games against it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from bugbox.games.bugball.computer.levels import Level

NAMED_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
"""Each has a robot in the album."""
_LEVELS = tuple(Level)
_SLOPE = math.log(0.68 / 0.32)
"""Each level beats the one below in about 68% of games."""
_FIRST_DOUBT, _DOUBT_A_GAME = 16, 0.15
"""Variances, in levels squared. People get better, so every game adds some, and old games fade."""
_LONGEST_STEP = 1.4
"""In levels. An upset may move someone further: up to halfway to that level."""


class Bout(NamedTuple):
    """One game against the computer."""

    level: Level
    score: float
    """1 for a win, a half for a draw and 0 for a loss."""


def fitting_level(bouts: Iterable[Bout]) -> Level:
    """The level at which they should win about half, given their games from the oldest on.

    It is Elo's rule with a step that shrinks as games tell more, as in Glicko. An expected result, such as a beginner's
    loss to level 8, tells little and so moves little.
    """
    strength, doubt, is_climbing = 1.0, float(_FIRST_DOUBT), True
    for level, score in bouts:
        gap = level.number - strength
        expected = 1 / (1 + math.exp(_SLOPE * gap))
        # Someone who has beaten all that they were offered may be any amount better, so their steps stay long.
        is_climbing = is_climbing and score == 1 and level.number >= round(strength)
        if not is_climbing:
            doubt = 1 / (1 / (doubt + _DOUBT_A_GAME) + _SLOPE**2 * expected * (1 - expected))
        longest = max(_LONGEST_STEP, abs(gap) / 2)
        strength += max(-longest, min(doubt * _SLOPE * (score - expected), longest))
        # Held on the ladder, so that a long run of losses at its foot leaves no debt to work off.
        strength = max(1, min(strength, len(_LEVELS)))
    return _LEVELS[round(strength) - 1]


def best_win(bouts: Iterable[Bout]) -> Level | None:
    return max((level for level, score in bouts if score == 1), key=_LEVELS.index, default=None)


def robot_for(beaten: Level) -> Level:
    """The strongest robot that is no stronger, since the fitting level may skip a named one."""
    return next(level for level in reversed(NAMED_LEVELS) if level.number <= beaten.number)
