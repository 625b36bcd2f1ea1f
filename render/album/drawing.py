"""A trophy in colour, or as the empty outline that is shown until it is won."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageChops

from bugbox.render.cache import cached_art
from bugbox.render.palette import PENCIL, SOFT_INK, Colour, darker, mix
from bugbox.render.pen import Box, Pen, Point, moved

OUTLINE = mix(PENCIL, SOFT_INK, 0.36)
_INKED = [min(255, max(0, (100 - grey) * 6)) for grey in range(256)]


class Artwork(NamedTuple):
    draw: Callable[[Pen], None]
    box: Box
    """The drawing's bounds. It stands on their lower edge."""


@cached_art
def coloured(drawing: Artwork, height: int) -> Image.Image:
    pen = Pen(drawing.box, height / (drawing.box[3] - drawing.box[1]))
    drawing.draw(pen)
    return pen.sprite()


def outline_of(sprite: Image.Image) -> Image.Image:
    """A mask of its ink lines alone, as in a colouring book."""
    return ImageChops.multiply(sprite.convert("L").point(_INKED), sprite.getchannel("A"))


def solid(pen: Pen, outline: Sequence[Point], colour: Colour, width: float, shade: Colour | None = None) -> None:
    """An inked shape that is lit from the upper left."""
    with pen.inside(outline):
        pen.fill(outline, shade or darker(colour, 0.18))
        pen.fill(moved(outline, -2 * width, -1.4 * width), colour)
    pen.shape(outline, None, width)
