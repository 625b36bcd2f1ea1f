"""The letters and numbers along the field's edges: e7 is the square centred on (4.5, 6.5)."""

import math
from string import ascii_lowercase

from bugbox.games.bugball.field import Field
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, Point


def square_centre(letter: str, row: int) -> Point:
    return Point(ascii_lowercase.index(letter) + RADIUS, row - RADIUS)


def square_of(field: Field, at: Point) -> str:
    """The nearest square, also for a disc that stands outside the lines."""
    # Many flips end right on a line, where rounding must not choose the side.
    column = min(max(math.floor(at.x + TOLERANCE), 0), field.width - 1)
    row = min(max(math.floor(at.y + TOLERANCE), 0), field.length - 1)
    return f"{ascii_lowercase[column]}{row + 1}"
