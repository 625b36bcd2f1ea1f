"""The colours of every board and replay. To look a colour up is much quicker than to choose it."""

import io
from functools import cache

from PIL import Image

from bugbox.games.bugball.characters import ROSTER
from bugbox.render.bugball import tokens
from bugbox.render.bugball.creatures import portrait
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.palette import (
    DARK_TABLE,
    GOLD,
    INK,
    ORANGE,
    PAPER,
    SHADED_PAPER,
    SOFT_INK,
    TABLE,
    WHITE,
    Colour,
    mix,
)
from bugbox.render.pen import stamp

GRASS: Colour = (164, 208, 116)
MOWN_GRASS: Colour = (154, 200, 108)
GRID: Colour = (142, 190, 100)
LIGHT_SHARE = 0.4
"""How much paler the grass is where something may go."""

SPARE = 255
"""The index that no colour has."""
_SAMPLE = 64


def indexed(picture: Image.Image) -> Image.Image:
    return picture.quantize(palette=_palette(), dither=Image.Dither.NONE)


def quick_png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    indexed(picture).save(file, "PNG", compress_level=2)
    return file.getvalue()


def _ramp(start: Colour, end: Colour, steps: int) -> list[Colour]:
    return [mix(start, end, step / steps) for step in range(steps + 1)]


def _table_colours() -> list[Colour]:
    """Large flat areas, and the blends where lines cross them."""
    grasses = (GRASS, MOWN_GRASS, GRID)
    colours = [*grasses, *(mix(grass, PAPER, LIGHT_SHARE) for grass in grasses), SHADED_PAPER, DARK_TABLE]
    for ink in (INK, WHITE, tokens.PUSH_COLOUR, GOLD):
        colours += _ramp(GRASS, ink, 5)
    for ink in (INK, WHITE, GOLD):
        colours += _ramp(TABLE, ink, 5)
    for ink in (PAPER, GOLD, ORANGE):
        colours += _ramp(INK, ink, 6)
    colours += _ramp(SOFT_INK, PAPER, 7) + _ramp(WHITE, tokens.PUSH_COLOUR, 5)
    for main, dark, pale in COLOURS.values():
        colours += _ramp(main, WHITE, 5) + _ramp(dark, WHITE, 4) + _ramp(dark, GRASS, 4)
        colours += _ramp(pale, INK, 4) + _ramp(main, GRASS, 4) + _ramp(pale, GRASS, 4) + _ramp(main, INK, 3)
    return list(dict.fromkeys(colours))


def _creature_colours(count: int) -> list[int]:
    """As they are, and as ghosts on the grass."""
    sheet = Image.new("RGB", (_SAMPLE * len(ROSTER), _SAMPLE), PAPER)
    for index, character in enumerate(ROSTER):
        stamp(sheet, portrait(character.id, _SAMPLE), ((index + 0.5) * _SAMPLE, _SAMPLE / 2))
    ghosts = Image.blend(sheet, Image.new("RGB", sheet.size, GRASS), 0.25)
    parts = ((sheet, count - count // 4), (ghosts, count // 4))
    return [
        level
        for picture, share in parts
        for level in (picture.quantize(share, Image.Quantize.MAXCOVERAGE, kmeans=200).getpalette() or [])[
            : 3 * share
        ]
    ]


@cache
def _palette() -> Image.Image:
    table = _table_colours()
    palette = Image.new("P", (1, 1))
    palette.putpalette(
        [level for colour in table for level in colour] + _creature_colours(SPARE - len(table))
    )
    return palette
