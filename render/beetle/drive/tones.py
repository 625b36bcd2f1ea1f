"""Fewer colours for the pictures of a crowd, whose many soft edges would make the file too large."""

import math
from functools import cache

from bugbox.games.beetle.match import COLOURS
from bugbox.render.beetle.crayons import CRAYONS, SNAIL, TRIMMINGS
from bugbox.render.beetle.parts_key import CARD
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.canvas import Canvas
from bugbox.render.encode import FixedPalette
from bugbox.render.palette import DARK_TABLE, GOLD, INK, ORANGE, PAPER, PENCIL, TABLE, WHITE, Colour, darker, mix
from bugbox.render.stamps import Area

DIMMED = mix(PAPER, PENCIL, 0.68)
"""Paper that is out of the light."""
PLAIN = (
    *(PAPER, WHITE, DIMMED, mix(INK, PAPER, 5 / 8), mix(INK, PAPER, 2 / 8), INK),
    *(TABLE, DARK_TABLE, GOLD, CARD, ORANGE, SNAIL),
    *(crayon.shell for crayon in CRAYONS),
)
"""The colours that words, dice and tracks need."""
WITH_FACES = (*PLAIN, *(crayon.skin for crayon in CRAYONS))
WITH_BEETLES = (
    *WITH_FACES,
    *TRIMMINGS,
    *(darker(crayon.shell, 0.45) for crayon in CRAYONS),
    *map(tape_colour, range(COLOURS)),
)
_FEWEST = (PAPER, DIMMED, mix(INK, PAPER, 3 / 8), INK, TABLE, GOLD, *(crayon.shell for crayon in CRAYONS))
_MOST_BYTES = 100_000


def small_png(canvas: Canvas, names_area: Area) -> bytes:
    """Encode the picture. If dozens of intricate names make the file too large, give them fewer colours."""
    if len(file := canvas.png()) < _MOST_BYTES:
        return file
    keep_to(canvas, names_area, _FEWEST)
    return canvas.png()


def keep_to(canvas: Canvas, area: Area, colours: tuple[Colour, ...]) -> None:
    """Changes each pixel of the area to the nearest of the colours."""
    canvas.picture.paste(canvas.picture.crop(area).point(_nearest(canvas.palette, colours)), area)


@cache
def _nearest(palette: FixedPalette, colours: tuple[Colour, ...]) -> list[int]:
    kept = sorted(set(palette.places(colours)))
    places = [min(kept, key=lambda place: math.dist(colour, palette.colours[place])) for colour in palette.colours]
    return places + [0] * (256 - len(places))
