"""Stores for cached pictures, bounded by bytes rather than by count."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

from cachetools import LRUCache, cached
from PIL import Image

from bugbox.render.cutouts import Inlay
from bugbox.render.stamps import Stamp

P = ParamSpec("P")
Drawn = TypeVar("Drawn", Image.Image, Stamp, Inlay)
ENTRY_OVERHEAD = 2048
_BYTES_A_PIXEL = {"1": 1, "P": 1, "RGB": 4, "L": 4, "RGBA": 5}
"""More than the pixels take, because a mask or a sprite also keeps its `Cutout` in memory."""


def _weight(drawn: Image.Image | Stamp | Inlay) -> int:
    if isinstance(drawn, Inlay):
        return 2 * drawn.face.width * drawn.face.height + ENTRY_OVERHEAD
    image = drawn.image if isinstance(drawn, Stamp) else drawn
    return image.width * image.height * _BYTES_A_PIXEL[image.mode] + ENTRY_OVERHEAD


class PictureCache:
    """A decorator for functions that draw, which share one budget. Copy a cached picture before you draw on it."""

    def __init__(self, megabytes: float) -> None:
        self.pictures: LRUCache[Hashable, Any] = LRUCache(megabytes * 1_000_000, _weight)
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Drawn]) -> Callable[P, Drawn]:
        keeping = cached(self.pictures, lambda *args, **kwargs: (draw, args, *kwargs.items()), self._lock)
        return cast("Callable[P, Drawn]", keeping(draw))


cached_art = PictureCache(megabytes=22)
# Names and lines come and go without end, and must not push out art that is slow to draw.
cached_text = PictureCache(megabytes=4)
cached_lines = PictureCache(megabytes=7)
