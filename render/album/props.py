"""Small things on and about the album's pages."""

from PIL import Image

from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, PAPER, SILVER, SOFT_INK, Colour, lighter
from bugbox.render.pen import Pen, moved, oval, rounded, star, turned


@cached_art
def ring() -> Image.Image:
    pen = Pen((-10, -22, 10, 22))
    for y in (-14, 14):
        pen.dot((0, y), 6.5, SOFT_INK)
    pen.shape(rounded((-4, -16, 4, 16), 4), SILVER, 2)
    return pen.sprite()


@cached_art
def crayon(colour: Colour, degrees: int) -> Image.Image:
    pen = Pen((-62, -20, 62, 20))
    pen.shape(turned([(36, -7), (56, -2), (56, 2), (36, 7)], degrees), colour, 2.6)
    pen.shape(turned(rounded((-54, -9, 38, 9), 3), degrees), colour, 2.6)
    pen.shape(turned(rounded((-42, -9, 26, 9), 1), degrees), lighter(colour, 0.55), 2.2)
    pen.fill(turned(oval((-8, 0), 18, 4.5), degrees), colour)
    return pen.sprite()


def gauge(share: float) -> Image.Image:
    """A star that fills with gold from below."""
    pen, outline = Pen((-32, -32, 32, 32)), star((0, 2), 30, 18)
    with pen.inside(outline):
        pen.fill(outline, PAPER)
        pen.fill(moved(rounded((-32, 0, 32, 64), 0), 0, 26 - 50 * share), GOLD)
    pen.shape(outline, None, 3)
    return pen.sprite()
