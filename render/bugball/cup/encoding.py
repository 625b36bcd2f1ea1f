"""A cup's pictures as files that stay small, however intricate their 32 names are."""

from functools import cache

from PIL import Image

from bugbox.render.bugball.cup.slips import FADED, GREEN_INK
from bugbox.render.bugball.palette import palette
from bugbox.render.encode import FixedPalette, png
from bugbox.render.palette import BLUE, PINK, SILVER, WOOD, mix

_MOST_BYTES, _FEW_COLOURS = 100_000, 40


def encoded(picture: Image.Image) -> bytes:
    file = png(_palette().indexed(picture))
    return file if len(file) < _MOST_BYTES else png(picture.quantize(_FEW_COLOURS, Image.Quantize.FASTOCTREE))


@cache
def _palette() -> FixedPalette:
    faded_letters = (mix(FADED, GREEN_INK, step / 3) for step in range(4))
    return FixedPalette([*palette().colours, *faded_letters, WOOD, BLUE, PINK, SILVER])
