"""Where the field lies in a picture."""

import math
from typing import NamedTuple

from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.render.pen import Point
from bugbox.render.stamps import Area

END = 0.88
"""The distance from a goal line to the team's bar, in discs."""
_SIDE = 0.78
_BAR_SHARE = 0.0475
"""A bar's height as a share of the height between the bars, so that their words read alike on all fields."""
_UNITS = (68, 54, 42)
"""A disc has only these sizes, in pixels, so that fields share their sprites."""
_BOARD_PIXELS = 860_000
_TALLEST = 1.2205
"""The standard picture's height to its width. A narrower field gets wider margins, or it would not fit a phone."""


class FieldView(NamedTuple):
    field: Field
    unit: int
    """A disc's diameter, in pixels."""
    bar: int
    """The height of each team's bar, above and below the field."""
    left: int
    top: int
    """The margins, out to the picture's edges."""

    @classmethod
    def fitting(cls, field: Field, most_pixels: int = _BOARD_PIXELS) -> "FieldView":
        """The view with the largest discs that keep the picture within `most_pixels`, or else the smallest."""
        for unit in _UNITS:
            bar = round(max(field.length + 2 * END, 11) * unit * _BAR_SHARE)
            top = bar + round(END * unit)
            least_width = (field.length * unit + 2 * top) / _TALLEST
            view = cls(
                field, unit, bar, max(round(_SIDE * unit), math.ceil((least_width - field.width * unit) / 2)), top
            )
            if view.width * view.height <= most_pixels:
                break
        return view

    @property
    def width(self) -> int:
        return self.field.width * self.unit + 2 * self.left

    @property
    def height(self) -> int:
        return self.field.length * self.unit + 2 * self.top

    @property
    def lines(self) -> Area:
        left, top = self.left, self.top
        return left, top, left + self.field.width * self.unit, top + self.field.length * self.unit

    def bar_top(self, team: Team) -> int:
        return 0 if team is Team.RED else self.height - self.bar

    def pixel(self, spot: Spot) -> Point:
        return self.left + spot.x * self.unit, self.top + (self.field.length - spot.y) * self.unit

    def within(self, at: Point, radius: float) -> Point:
        """The nearest place where a round thing shows whole, between the bars."""
        return (
            min(max(at[0], radius), self.width - radius),
            min(max(at[1], self.bar + radius), self.height - self.bar - radius),
        )
