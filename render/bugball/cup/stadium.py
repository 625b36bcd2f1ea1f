"""The ground where a cup is played, dressed for the day."""

from itertools import cycle

from PIL import Image

from bugbox.render.background import WIDTH
from bugbox.render.bugball.palette import GRASS, MOWN_GRASS
from bugbox.render.cache import cached_art
from bugbox.render.palette import BLUE, GOLD, PAPER, RED, WHITE
from bugbox.render.pen import Pen, Point

_STRIPE = 80


def draw_grass(picture: Image.Image, top: int, bottom: int) -> None:
    """Under a white touchline."""
    for stripe, left in enumerate(range(0, WIDTH, _STRIPE)):
        picture.paste(MOWN_GRASS if stripe % 2 else GRASS, (left, top, left + _STRIPE, bottom))
    picture.paste(WHITE, (0, top - 4, WIDTH, top + 1))


@cached_art
def bunting(width: int, height: int) -> Image.Image:
    """A string of flags that hangs from the top right corner down to the left."""
    pen = Pen((0, 0, width, height), oversample=2)

    def string(x: float) -> Point:
        return x, (height - 42) * (1 - (x / width) ** 2) - 2

    for x, colour in zip(range(2, width - 30, 38), cycle((RED, GOLD, BLUE, PAPER))):
        left, right = string(x), string(x + 32)
        tip = x + 16 + left[1] - right[1], (left[1] + right[1]) / 2 + 36
        pen.shape([left, right, tip], colour, 2.6)
    pen.line([string(x) for x in range(0, width + 1, 4)], 3.4)
    return pen.sprite()


def draw_bunting(picture: Image.Image, width: int, height: int) -> None:
    """In both upper corners."""
    left = bunting(width, height)
    right = left.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    picture.paste(left, (0, 0), left)
    picture.paste(right, (WIDTH - width, 0), right)
