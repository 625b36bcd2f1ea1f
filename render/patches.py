"""Large pieces of a board that come in thousands of kinds. They are kept packed, which takes a tenth of the memory."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, NamedTuple, TypeVarTuple

from cachetools import LRUCache, cached
from PIL import Image

from bugbox.language import spoken
from bugbox.render.cache import ENTRY_OVERHEAD, PictureCache
from bugbox.render.canvas import Canvas
from bugbox.render.encode import FixedPalette, deflate
from bugbox.render.palette import PAPER
from bugbox.render.stamps import Area, Stamp

Details = TypeVarTuple("Details")


class _Patch(NamedTuple):
    inked: Area
    packed: bytes


def patch(canvas: Canvas, area: Area, draw: Callable[[Image.Image, *Details], None], *details: *Details) -> None:
    """Covers an area of bare paper with what `draw` draws. That must follow from its details and the language."""
    canvas.cover(_unpacked(draw, details, _size(area), canvas.palette, spoken()), area[0], area[1])


def _size(area: Area) -> tuple[int, int]:
    return area[2] - area[0], area[3] - area[1]


# Most of a board is as it was a tap ago, so the latest patches are also kept unpacked.
@PictureCache(megabytes=8)
def _unpacked(*key: Any) -> Stamp:
    inked, packed = _drawn(*key)
    width, height = _size(inked)
    pixels = deflate.decompress(packed, bufsize=width * height + 1)
    return Stamp(Image.frombuffer("P", (width, height), pixels, "raw", "P", 0, 1), *inked[:2])


@cached(LRUCache(8_000_000, lambda patch: len(patch.packed) + ENTRY_OVERHEAD), lock=Lock())
def _drawn(
    draw: Callable[..., None], details: tuple[Hashable], size: tuple[int, int], palette: FixedPalette, _language: str
) -> _Patch:
    picture = Image.new("RGB", size, PAPER)
    draw(picture, *details)
    picture = palette.indexed(picture)
    # Bare margins are left out where Pillow can find them, which is when paper is first in the palette.
    inked = (picture.getbbox() if palette.colours[0] == PAPER else None) or (0, 0, *size)
    return _Patch(inked, deflate.compress(picture.crop(inked).tobytes(), 1))
