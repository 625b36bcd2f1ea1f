"""Dice and arrows. The rules take one of these and never reach for a generator of their own."""

import random
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    def die(self, sides: int = 6) -> int:
        """A face from 1 to `sides`."""

    def arrow(self) -> float:
        """A bearing in degrees."""


class Luck:
    """Real chance, secure unless seeded. It remembers what it showed, for the log."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._generator = random.SystemRandom() if seed is None else random.Random(seed)
        self.shown: list[float] = []

    def die(self, sides: int = 6) -> int:
        face = self._generator.randint(1, sides)
        self.shown.append(face)
        return face

    def arrow(self) -> float:
        bearing = self._generator.random() * 360
        self.shown.append(bearing)
        return bearing


class ScriptRanOut(Exception):
    """The rules asked for more dice or arrows than the script holds."""


class Script:
    """Outcomes known beforehand: a log, a case or a test."""

    def __init__(self, outcomes: Iterable[float] = ()) -> None:
        self._outcomes = list(outcomes)
        self.used = 0

    def die(self, sides: int = 6) -> int:
        return int(self.arrow())

    def arrow(self) -> float:
        if self.used == len(self._outcomes):
            raise ScriptRanOut
        self.used += 1
        return self._outcomes[self.used - 1]


def draw_lot(lots: Sequence[T], chance: Chance) -> T:
    return lots[chance.die(len(lots)) - 1]
