"""Stores for cached pictures, bounded by bytes rather than by count."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached
from PIL import Image

from bugbox.render.stamps import Stamp

P = ParamSpec("P")
Drawn = TypeVar("Drawn", Image.Image, Stamp)
ENTRY_OVERHEAD = 2048
_BYTES_A_PIXEL = {"P": 1, "RGB": 4, "L": 4, "RGBA": 5}
"""With room for the cutouts that masks and some sprites get."""


def _weight(drawn: Image.Image | Stamp) -> int:
    image = drawn.image if isinstance(drawn, Stamp) else drawn
    return image.width * image.height * _BYTES_A_PIXEL[image.mode] + ENTRY_OVERHEAD


def _key(*args: Hashable, **kwargs: Hashable) -> Hashable:
    return (args, *kwargs.items()) if kwargs else args


class PictureCache:
    """A decorator for functions that draw, which share one budget. The least recently used pictures go first.

    Callers share the picture they get, so they copy it before drawing on it.
    """

    def __init__(self, megabytes: float) -> None:
        self.pictures: LRUCache[Hashable, Any] = LRUCache(megabytes * 1_000_000, _weight)
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Drawn]) -> Callable[P, Drawn]:
        return cached(self.pictures, partial(_key, draw), self._lock)(draw)


cached_art = PictureCache(megabytes=42)
# Names and lines come and go without end, and must not push out art that is slow to draw.
cached_text = PictureCache(megabytes=4)
cached_lines = PictureCache(megabytes=7)
