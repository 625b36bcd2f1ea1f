"""Where the field lies in a picture."""

from typing import NamedTuple

from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.render.pen import Box, Point

MARGIN = 1.1
"""In discs: one whose centre is half a disc outside a line must still show whole."""
# Few sizes of disc, so that fields share their sprites. Each is how many fit across the picture.
_DISCS_ACROSS = (9.7, 11.2, 13.2, 16.2)
_TALLEST = 1.2


class View(NamedTuple):
    field: Field
    unit: int
    """A disc's diameter, in pixels."""
    width: int
    band: int
    """The height of each team's strip, above and below the field."""

    @classmethod
    def fitting(cls, field: Field, width: int, band: int) -> "View":
        needed = max(field.width + 2 * MARGIN, (field.length + 2 * MARGIN) / _TALLEST)
        across = next(count for count in _DISCS_ACROSS if count >= round(needed, 1))
        return cls(field, int(width / across), width, band)

    @property
    def height(self) -> int:
        return self.field.length * self.unit + 2 * (round(MARGIN * self.unit) + self.band)

    @property
    def lines(self) -> Box:
        return (*self.pixel(Spot(0, self.field.length)), *self.pixel(Spot(self.field.width, 0)))

    def band_top(self, team: Team) -> int:
        return 0 if team is Team.RED else self.height - self.band

    def pixel(self, spot: Spot) -> Point:
        left = (self.width - self.field.width * self.unit) // 2
        bottom = (self.height + self.field.length * self.unit) // 2
        return left + spot.x * self.unit, bottom - spot.y * self.unit

    def within(self, at: Point, radius: float) -> Point:
        """The nearest place where a round thing shows whole, between the strips."""
        return (
            min(max(at[0], radius), self.width - radius),
            min(max(at[1], self.band + radius), self.height - self.band - radius),
        )
