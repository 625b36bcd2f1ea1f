"""The ladder of levels."""

from enum import StrEnum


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
