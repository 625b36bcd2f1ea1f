"""Every colour that a round's picture can hold, chosen once, because choosing for each is slow."""

from collections.abc import Iterator
from functools import cache

from bugbox.render import palette
from bugbox.render.beetle.art import SKETCH_TONES
from bugbox.render.beetle.parts_key import CARD
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.beetle.species import ANTLER, BLUSH, GLOW, HIGHLIGHTER, HORN, SNAIL, SPECIES, WING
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
    yield from (ANTLER, BLUSH, GLOW, HIGHLIGHTER, HORN, SNAIL, palette.ORANGE, palette.PINK, palette.SILVER)
    yield from (WING, palette.BLUE, mix(WING, palette.BLUE, 0.5), mix(GLOW, WHITE, 0.8))
    yield from (darker(WHITE, 0.16), darker(palette.PLUM, 0.4))
    for look, species in enumerate(SPECIES):
        yield from (species.shell, species.skin, species.shoes, tape_colour(look))
    for start, end, steps in _EDGES:
        yield from (mix(start, end, step / steps) for step in range(1, steps))
    for look, species in enumerate(SPECIES):
        yield from (darker(species.shell, share) for share in (0.2, 0.3, 0.45, 0.7))
        yield from (lighter(species.shell, share) for share in (0.2, 0.68, 0.8))
        yield from (darker(species.skin, share) for share in (0.2, 0.6))
        yield from (lighter(species.skin, 0.66), darker(species.shoes, 0.5), lighter(species.shoes, 0.64))
        yield from (darker(tape_colour(look), share) for share in (0.33, 0.66))


@cache
def round_palette() -> FixedPalette:
    return FixedPalette(_colours())
