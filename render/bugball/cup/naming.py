"""The entrants' names, fitted into small places so that a phone can still show them."""

from bisect import bisect
from collections.abc import Callable, Mapping
from functools import lru_cache

from bugbox.games.bugball.cup.state import Cup
from bugbox.render.names import Name
from bugbox.render.pen import Point
from bugbox.render.stamps import Stamp
from bugbox.render.text import Align, Style, measure, shortened, words

Names = Mapping[int, Name]
SMALLEST = 25
"""The smallest size of a name, which a phone shows about 9.5 pixels high."""


class Entrants:
    def __init__(self, cup: Cup, names: Names) -> None:
        self._names = tuple(names.get(seat, Name("")).legible(seat) for seat in range(len(cup.entrants)))

    def name(self, seat: int) -> str:
        return self._names[seat]

    def words(self, at: Point, seat: int, style: Style, align: Align, width: float) -> list[Stamp]:
        text, size = fitted(self._names[seat], self._names, style.size, style.heavy, width)
        return words(at, text, style._replace(size=size), align)


@lru_cache(maxsize=1024)
def fitted(name: str, everyone: tuple[str, ...], size: int, heavy: bool, width: float) -> tuple[str, int]:
    """A name too long at the smallest size keeps its start, or both its ends if another begins the same way."""
    if (natural := measure(name, size, heavy)) <= width:
        return name, size
    for smaller in range(max(SMALLEST, int(size * width / natural)), SMALLEST - 1, -1):
        if measure(name, smaller, heavy) <= width:
            return name, smaller
    start = _longest(name, _beginning, heavy, width)
    is_shared = any(other != name and other.startswith(start[:-1]) for other in everyone)
    return _longest(name, shortened, heavy, width) if is_shared else start, SMALLEST


def _longest(name: str, cut: Callable[[str, int], str], heavy: bool, width: float) -> str:
    return cut(name, bisect(range(1, len(name)), width, key=lambda kept: measure(cut(name, kept), SMALLEST, heavy)))


def _beginning(name: str, length: int) -> str:
    """The start of a name. `shortened` cuts safely but keeps the end too, so it is given spaces to keep."""
    return shortened(name + " " * (2 * length + 1), 2 * length)
