"""Where the sheets lie on the table, and where things go on a sheet."""

from typing import NamedTuple

from bugbox.render.background import BANNER, MARGIN, WIDTH
from bugbox.render.pen import Point
from bugbox.render.stamps import Area

FRAME = 7
"""How far a sheet's frame and shadow reach beyond its paper."""
_GAP = 16


class Format(NamedTuple):
    """A size of paper. Positions are from its upper left corner."""

    width: int
    height: int
    scale: float
    """The scale of the beetle."""
    trim: float
    """The scale of everything else."""
    centre: Point
    parts_key: Area


_LARGE = Format(408, 600, 1.5, 1.25, (204, 256), (8, 446, 400, 592))
_WIDE = Format(408, 346, 1, 1, (134, 198), (266, 64, 402, 340))
_SMALL = Format(266, 428, 1, 1, (133, 182), (4, 308, 262, 424))


class Slot(NamedTuple):
    """Where one sheet lies on the table."""

    left: int
    top: int
    format: Format

    @property
    def area(self) -> Area:
        return self.within((0, 0, self.format.width, self.format.height))

    @property
    def centre(self) -> Point:
        return self.left + self.format.centre[0], self.top + self.format.centre[1]

    @property
    def parts_key(self) -> Area:
        return self.within(self.format.parts_key)

    def seen_from(self, area: Area) -> "Slot":
        """The same sheet, in a picture of only that area of the table."""
        return Slot(self.left - area[0], self.top - area[1], self.format)

    def within(self, area: Area) -> Area:
        return area[0] + self.left, area[1] + self.top, area[2] + self.left, area[3] + self.top


class Layout(NamedTuple):
    format: Format
    columns: int
    rows: int
    spare: int = 0
    """Height that the sheets do not need, which is shared above and below them."""

    @classmethod
    def seating(cls, players: int) -> "Layout":
        if players <= 2:
            return cls(_LARGE, 2, 1)
        return cls(_WIDE, 2, 2) if players == 4 else cls(_SMALL, 3, 1 if players == 3 else 2)

    @classmethod
    def filling(cls, height: int, players: int) -> "Layout":
        """A layout for these players in a picture of a given height, which may have been chosen for more."""
        layout, square = cls.seating(players), cls.seating(4)
        if players == 3 and square.height <= height:
            layout = square
        return layout._replace(spare=height - layout.height)

    @property
    def height(self) -> int:
        return BANNER + self.rows * (self.format.height + _GAP) - _GAP + MARGIN + self.spare

    def slots(self, count: int) -> list[Slot]:
        """Where each sheet lies, in reading order, with a short row centred."""
        across, down = self.format.width + _GAP, self.format.height + _GAP
        slots = []
        for index in range(count):
            row, column = divmod(index, self.columns)
            in_row = min(self.columns, count - row * self.columns)
            left = (WIDTH - in_row * across + _GAP) // 2 + column * across
            slots.append(Slot(left, BANNER + self.spare // 2 + row * down, self.format))
        return slots
