"""Lets one drawing of a part serve for every colour.

A part is drawn once with the `STAND_IN` crayon, and kept as indices into `STENCIL`. To colour it is then only to say
what each index stands for. Every style in every colour would not fit in the cache.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from PIL import Image

from bugbox.render.beetle.crayons import (
    BLUSH,
    CRAYONS,
    GLOW,
    HIGHLIGHTER,
    SKETCH_TONES,
    TRIMMINGS,
    WING,
    Crayon,
    eggshell,
)
from bugbox.render.encode import FixedPalette
from bugbox.render.palette import BLUE, GOLD, INK, ORANGE, PAPER, WHITE, Colour, mix

STAND_IN = Crayon(shell=(255, 0, 255), skin=(0, 255, 0))
"""Far from all the other colours, so that no shade of it is taken for one of them."""
_NOTHING: Colour = (0, 255, 255)
"""Index 0, where nothing is drawn."""


def _mixtures() -> Iterator[tuple[Colour, Colour, float]]:
    """Each colour that a part can hold, as two colours and the share of the second."""
    yield from ((one, one, 0) for one in (_NOTHING, INK, PAPER, WHITE, *SKETCH_TONES, *TRIMMINGS, HIGHLIGHTER))
    for light in (PAPER, WHITE, GOLD, WING):
        yield from ((light, INK, share) for share in (0.25, 0.5, 0.75))
    for trimming in TRIMMINGS:
        yield from ((trimming, other, 0.5) for other in (INK, WHITE))
    yield from ((eggshell(STAND_IN), INK, share) for share in (0.25, 0.5, 0.75))
    yield from ((WING, BLUE, 0.5), (GLOW, WHITE, 0.8))
    for own in STAND_IN:
        yield from ((own, INK, share) for share in (0, 0.2, 0.3, 0.45, 0.7))
        yield from ((own, PAPER, share) for share in (0.2, 0.45, 0.75))
        yield from ((own, other, 0.5) for other in (GOLD, GLOW, ORANGE, BLUSH))


_RECIPES = {mix(*mixture): mixture for mixture in _mixtures()}
STENCIL = FixedPalette(_RECIPES)


def _colours(colour: int) -> list[Colour]:
    real = dict(zip(STAND_IN, CRAYONS[colour], strict=True)) | {
        _NOTHING: PAPER,
        eggshell(STAND_IN): eggshell(CRAYONS[colour]),
    }
    recipes = (_RECIPES[entry] for entry in STENCIL.colours)
    return [mix(real.get(base, base), real.get(other, other), share) for base, other, share in recipes]


@cache
def rgba_palette(colour: int) -> bytes:
    """What each index looks like on a beetle of this colour."""
    return bytes(chain.from_iterable((*shade, 255 * (index > 0)) for index, shade in enumerate(_colours(colour))))


def dyed(piece: Image.Image, colour: int, palette: FixedPalette) -> Image.Image:
    """A piece in the stencil's colours, as it looks on paper in another palette."""
    return Image.frombuffer("P", piece.size, piece.tobytes().translate(_places_in(palette, colour)), "raw", "P", 0, 1)


@cache
def _places_in(palette: FixedPalette, colour: int) -> bytes:
    return palette.places(_colours(colour)).ljust(256, b"\0")
