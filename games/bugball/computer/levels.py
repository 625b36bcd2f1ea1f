"""The ladder of levels, and what the weaker ones overlook."""

from enum import Enum, StrEnum, auto
from random import Random


class Level(StrEnum):
    """From the weakest up. The values are stored in games and results. `Level("7")` is `Level.HARD`."""

    EASY = "easy"
    TWO = "2"
    THREE = "3"
    NORMAL = "normal"
    FIVE = "5"
    SIX = "6"
    HARD = "hard"
    EIGHT = "8"

    @property
    def number(self) -> int:
        return list(Level).index(self) + 1

    @classmethod
    def _missing_(cls, value: object) -> "Level | None":
        return next((level for level in cls if str(level.number) == value), None)


class Oversight(Enum):
    """Something that a player fails to think of."""

    WHO_IS_IN_THE_WAY = auto()
    BEST_KICKER = auto()
    SECOND_KICK = auto()
    TACKLES = auto()
    OWN_GOAL_IS_OPEN = auto()
    THE_REST = auto()
    CLEARING_THE_WAY = auto()
    OUR_RELAYS = auto()
    THEIR_RELAYS = auto()
    FINER_ANGLES = auto()
    THE_BEST_REPLY = auto()


_OVERLOOKS = {
    # Level:                        1    2    3    4    5    6    7    8
    Oversight.WHO_IS_IN_THE_WAY: ( 75,  50,  28,   0,   0,   0,   0,   0),
    Oversight.BEST_KICKER:       ( 90,  55,  30,   0,   0,   0,   0,   0),
    Oversight.SECOND_KICK:       ( 80,  55,  30,   0,   0,   0,   0,   0),
    Oversight.THE_REST:          ( 20,   8,   0,   0,   0,   0,   0,   0),
    Oversight.OWN_GOAL_IS_OPEN:  ( 80,  55,  30,   0,   0,   0,   0,   0),
    Oversight.TACKLES:           ( 90,  65,  40,   0,  40,  20,   0,   0),
    Oversight.CLEARING_THE_WAY:  (100, 100, 100, 100, 100,  50,   0,   0),
    Oversight.OUR_RELAYS:        (100, 100, 100, 100,  70,  30,   0,   0),
    Oversight.THEIR_RELAYS:      (100, 100, 100, 100,  80,  40,   0,   0),
    Oversight.FINER_ANGLES:      (100, 100, 100, 100, 100, 100, 100,   0),
    Oversight.THE_BEST_REPLY:    (100, 100, 100, 100, 100, 100, 100,   0),
}  # fmt: skip
"""In how many of a hundred decisions each level overlooks each thing. `benchmarks.ladder` checks the steps."""


def overlooked(level: Level, whim: Random) -> set[Oversight]:
    """What a level fails to think of this time."""
    shares = {oversight: row[level.number - 1] for oversight, row in _OVERLOOKS.items()}
    return {one for one, share in shares.items() if share == 100 or (share and whim.randrange(100) < share)}
