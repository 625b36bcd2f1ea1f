"""A picture as a list of small smooth pieces, which is quick to paint and easy to compare."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from bugbox.render.palette import Colour
from bugbox.render.pen import Point

Area = tuple[int, int, int, int]


class Stamp(NamedTuple):
    image: Image.Image
    """A sprite, or a mask for `colour`."""
    left: int
    top: int
    colour: Colour | None = None

    @property
    def box(self) -> Area:
        width, height = self.image.size
        return self.left, self.top, self.left + width, self.top + height

    def meets(self, area: Area) -> bool:
        image, left, top, _colour = self
        return left < area[2] and top < area[3] and area[0] < left + image.width and area[1] < top + image.height

    def placed(self, at: Point, colour: Colour | None = None) -> "Stamp":
        """For a stamp that was drawn round (0, 0)."""
        return Stamp(self.image, self.left + round(at[0]), self.top + round(at[1]), colour)

    def trimmed(self) -> "Stamp":
        """Without its empty margins, which take as long to paint as ink does."""
        inked = self.image.getbbox() or (0, 0, 1, 1)
        return Stamp(self.image.crop(inked), self.left + inked[0], self.top + inked[1], self.colour)


def centred(image: Image.Image, at: Point, colour: Colour | None = None) -> Stamp:
    width, height = image.size
    return Stamp(image, round(at[0] - width / 2), round(at[1] - height / 2), colour)


def paint(picture: Image.Image, stamps: Iterable[Stamp], corner: tuple[int, int] = (0, 0)) -> None:
    """Paints on an RGB picture, which may be only the part of the whole that begins at `corner`."""
    for image, left, top, colour in stamps:
        picture.paste(colour or image, (left - corner[0], top - corner[1]), image)
