"""Every colour that a round's picture can hold, chosen once, because choosing for each is slow."""

from collections.abc import Iterator
from functools import cache

from bugbox.render import palette
from bugbox.render.beetle.crayons import CRAYONS, GLOW, HIGHLIGHTER, SKETCH_TONES, SNAIL, TRIMMINGS, WING
from bugbox.render.beetle.parts_key import CARD
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.encode import FixedPalette
from bugbox.render.palette import (
    DARK_TABLE,
    GOLD,
    INK,
    PAPER,
    RED,
    TABLE,
    WHITE,
    Colour,
    darker,
    lighter,
    mix,
)
from bugbox.render.prizes import SUNSHINE

_EDGES = (
    (INK, PAPER, 8),
    (INK, WHITE, 4),
    (TABLE, PAPER, 4),
    (TABLE, GOLD, 4),
    (TABLE, DARK_TABLE, 2),
    (TABLE, INK, 2),
    (INK, GOLD, 4),
    (INK, WING, 4),
    (RED, WHITE, 4),
    (INK, CARD, 4),
    (HIGHLIGHTER, PAPER, 3),
)
"""Colours that often meet, and in how many steps one fades into the other."""


def _colours() -> Iterator[Colour]:
    yield from (
        PAPER,
        INK,
        WHITE,
        TABLE,
        DARK_TABLE,
        GOLD,
        RED,
        CARD,
        SUNSHINE,
        *SKETCH_TONES,
        palette.SOFT_INK,
    )
    yield from (*TRIMMINGS, HIGHLIGHTER, SNAIL, darker(WHITE, 0.16), darker(palette.PLUM, 0.4))
    yield from (mix(WING, palette.BLUE, 0.5), mix(GLOW, WHITE, 0.8))
    yield from (palette.WOOD, darker(palette.WOOD, 0.2), darker(GOLD, 0.2))
    for colour, crayon in enumerate(CRAYONS):
        yield from (*crayon, tape_colour(colour))
    for start, end, steps in _EDGES:
        yield from (mix(start, end, step / steps) for step in range(1, steps))
    yield from (darker(trimming, 0.5) for trimming in TRIMMINGS)
    for colour, (shell, skin) in enumerate(CRAYONS):
        yield from (darker(shell, share) for share in (0.2, 0.3, 0.45, 0.7))
        yield from (lighter(shell, share) for share in (0.2, 0.45, 0.75))
        yield from (darker(skin, share) for share in (0.2, 0.45, 0.7))
        yield lighter(skin, 0.75)
        yield from (darker(tape_colour(colour), share) for share in (0.33, 0.66))


@cache
def round_palette() -> FixedPalette:
    return FixedPalette(_colours())
