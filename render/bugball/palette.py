"""The colours of every board and replay. To look a colour up is much quicker than to choose it."""

import math
from collections import Counter
from functools import cache
from itertools import chain

from PIL import Image

from bugbox.render.background import LEAVES
from bugbox.render.bugball import tokens
from bugbox.render.bugball.creatures import DRAWINGS, portrait
from bugbox.render.bugball.numbers import Skill
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.encode import FixedPalette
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
MOWN_GRASS: Colour = (151, 198, 105)
DARK_GRASS: Colour = (84, 130, 66)
CHALK = mix(GRASS, WHITE, 0.6)
_LIGHT_SHARE = 0.45
_LEAST_PIXELS = 2
_SAMPLE = 64
_LEAST_APART = 28
"""Colours nearer than this look alike in a smooth edge, and each one less makes the file smaller."""


def lit(patch: Image.Image) -> Image.Image:
    """A part of the indexed pitch, paler to show that something may go there."""
    return patch.point(_paler_indices())


@cache
def palette() -> FixedPalette:
    colours = _flat_colours()
    for colour in (*_creature_colours(), *_blends()):
        if all(math.dist(colour, other) >= _LEAST_APART for other in colours):
            colours.append(colour)
    return FixedPalette(colours[:255])


@cache
def _paler_indices() -> list[int]:
    paler = palette().places(mix(colour, PAPER, _LIGHT_SHARE) for colour in palette().colours)
    return list(paler.ljust(256, b"\0"))


def _flat_colours() -> list[Colour]:
    """The colours of large areas, which must be in the palette exactly."""
    grasses = (GRASS, MOWN_GRASS, CHALK)
    return [
        *grasses,
        *(mix(grass, PAPER, _LIGHT_SHARE) for grass in grasses),
        *(DARK_GRASS, LEAVES, TABLE, DARK_TABLE, PAPER, SHADED_PAPER, WHITE, INK, SOFT_INK),
        *(
            ORANGE,
            *tokens.TONE_COLOURS.values(),
            *(skill.colour for skill in Skill),
            *chain(*COLOURS.values()),
        ),
    ]


def _blends() -> list[Colour]:
    """Mixes of two colours, for smooth edges and for grass showing through."""
    pairs = [(GRASS, ink) for ink in (INK, WHITE, tokens.PUSH_COLOUR, GOLD)]
    pairs += [(INK, ink) for ink in (PAPER, GOLD, ORANGE, TABLE)] + [
        (TABLE, WHITE),
        (tokens.PUSH_COLOUR, WHITE),
    ]
    for main, deep, dark, pale in COLOURS.values():
        pairs += [(deep, WHITE), (dark, WHITE), (main, GRASS), (dark, GRASS), (pale, GRASS), (main, INK)]
    return [mix(start, end, step / 5) for start, end in pairs for step in range(1, 5)]


def _creature_colours() -> list[Colour]:
    """The colours in the creatures' drawings, commonest first."""
    sheet = Image.new("RGB", (_SAMPLE * len(DRAWINGS), _SAMPLE), PAPER)
    for index, who in enumerate(DRAWINGS):
        stamp(sheet, portrait(who, _SAMPLE), ((index + 0.5) * _SAMPLE, _SAMPLE / 2))
    levels = sheet.tobytes()
    counts = Counter(zip(levels[::3], levels[1::3], levels[2::3], strict=True))
    return [colour for colour, count in counts.most_common() if count >= _LEAST_PIXELS]
