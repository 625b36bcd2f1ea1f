"""Strings of flags, for the day of a cup."""

from itertools import cycle

from PIL import Image, ImageOps

from bugbox.render.cache import cached_art
from bugbox.render.palette import BLUE, GOLD, PAPER, RED
from bugbox.render.pen import Pen, Point

_WIDTH, _HEIGHT = 200, 104


def draw_bunting(picture: Image.Image) -> None:
    """Hang flags across both upper corners."""
    left, right = _flags(), ImageOps.mirror(_flags())
    picture.paste(left, (0, 0), left)
    picture.paste(right, (picture.width - _WIDTH, 0), right)


@cached_art
def _flags() -> Image.Image:
    pen = Pen((0, 0, _WIDTH, _HEIGHT), oversample=2)
    for x, colour in zip(range(2, _WIDTH - 30, 38), cycle((RED, GOLD, BLUE, PAPER))):
        left, right = _on_string(x), _on_string(x + 32)
        tip = x + 16 + left[1] - right[1], (left[1] + right[1]) / 2 + 36
        pen.shape([left, right, tip], colour, 2.6)
    pen.line([_on_string(x) for x in range(0, _WIDTH + 1, 4)], 3.4)
    return pen.sprite()


def _on_string(x: float) -> Point:
    return x, (_HEIGHT - 42) * (1 - (x / _WIDTH) ** 2) - 2
