"""Large pieces of a board that come in thousands of kinds. They are kept packed, which takes a tenth of the memory."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, NamedTuple, TypeVarTuple

from cachetools import LRUCache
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


_packed: LRUCache[Hashable, _Patch] = LRUCache(8_000_000, lambda patch: len(patch.packed) + ENTRY_OVERHEAD)
_packed_lock = Lock()


def patch(canvas: Canvas, area: Area, draw: Callable[[Image.Image, *Details], None], *details: *Details) -> None:
    """Covers an area of bare paper with what `draw` draws. That must follow from its details and the language."""
    canvas.cover(kept(_on_paper, draw, details, _size(area), canvas.palette, spoken()), area[0], area[1])


def kept(make: Callable[[*Details], Stamp], *details: *Details) -> Stamp:
    """What `make` makes of these details, which is a piece in a palette's colours."""
    return _unpacked(make, *details)


def _size(area: Area) -> tuple[int, int]:
    return area[2] - area[0], area[3] - area[1]


# Most of a board is as it was a tap ago, so the latest patches are also kept unpacked.
@PictureCache(megabytes=6)
def _unpacked(make: Callable[..., Stamp], *details: Any) -> Stamp:
    with _packed_lock:
        known = _packed.get((make, details))
    if known:
        width, height = _size(known.inked)
        pixels = deflate.decompress(known.packed, bufsize=width * height + 1)
        return Stamp(Image.frombuffer("P", (width, height), pixels, "raw", "P", 0, 1), *known.inked[:2])
    piece = make(*details)
    packed = _Patch(piece.box, deflate.compress(piece.image.tobytes(), 1))
    with _packed_lock:
        _packed[make, details] = packed
    return piece


def _on_paper(
    draw: Callable[..., None], details: tuple[Any, ...], size: tuple[int, int], palette: FixedPalette, _language: str
) -> Stamp:
    picture = Image.new("RGB", size, PAPER)
    draw(picture, *details)
    piece = Stamp(palette.indexed(picture), 0, 0)
    # Bare margins are left out where Pillow can find them, which is when paper is first in the palette.
    return piece.trimmed() if palette.colours[0] == PAPER else piece
