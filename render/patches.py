"""Large pieces of a board that come in thousands of kinds. They are kept packed, which takes a tenth of the memory."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, NamedTuple, TypeVarTuple

from cachetools import LRUCache, cached
from PIL import Image

from bugbox.language import spoken
from bugbox.render.cache import ENTRY_OVERHEAD, cached_art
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
    _cover(canvas, area, _unpacked(draw, details, _size(area), canvas.palette, spoken()))


def common_patch(canvas: Canvas, area: Area, draw: Callable[[Image.Image, *Details], None], *details: *Details) -> None:
    """As `patch`, for the few patches that are on many boards. These are kept unpacked, which is quicker."""
    _cover(canvas, area, _kept_unpacked(draw, details, _size(area), canvas.palette, spoken()))


def _size(area: Area) -> tuple[int, int]:
    return area[2] - area[0], area[3] - area[1]


def _cover(canvas: Canvas, area: Area, piece: Stamp) -> None:
    canvas.cover(piece, area[0], area[1])


def _unpacked(*key: Any) -> Stamp:
    inked, packed = _drawn(*key)
    width, height = _size(inked)
    pixels = deflate.decompress(packed, bufsize=width * height + 1)
    return Stamp(Image.frombuffer("P", (width, height), pixels, "raw", "P", 0, 1), *inked[:2])


_kept_unpacked = cached_art(_unpacked)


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
