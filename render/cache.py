"""Stores for cached pictures, bounded by bytes rather than by count."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from PIL import Image

from bugbox.render.cutouts import Inlay
from bugbox.render.stamps import Stamp

P = ParamSpec("P")
Drawn = TypeVar("Drawn", Image.Image, Stamp, Inlay)
ENTRY_OVERHEAD = 2048
_BYTES_A_PIXEL = {"P": 1, "RGB": 4, "L": 4, "RGBA": 5}
"""With room for the cutouts that masks and some sprites get."""


def _weight(drawn: Image.Image | Stamp | Inlay) -> int:
    if isinstance(drawn, Inlay):
        return 2 * (drawn.box[2] - drawn.box[0]) * (drawn.box[3] - drawn.box[1]) + ENTRY_OVERHEAD
    image = drawn.image if isinstance(drawn, Stamp) else drawn
    return image.width * image.height * _BYTES_A_PIXEL[image.mode] + ENTRY_OVERHEAD


class _Entry:
    __slots__ = ("drawn", "was_used")

    def __init__(self, drawn: Any) -> None:
        self.drawn, self.was_used = drawn, False


class PictureCache:
    """A decorator for functions that draw, which share one budget.

    The oldest picture goes first, but gets another turn if it was used meanwhile. So to find one takes no lock and
    moves nothing, and a board looks for dozens.

    Callers share the picture they get, so they copy it before drawing on it.
    """

    def __init__(self, megabytes: float) -> None:
        self.weight, self._budget = 0, megabytes * 1_000_000
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Drawn]) -> Callable[P, Drawn]:
        find = self._entries.get

        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Any:
            key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
            if entry := find(key):
                entry.was_used = True
                return entry.drawn
            return self._keep(key, draw(*args, **kwargs))

        return cached

    def _keep(self, key: Hashable, drawn: Drawn) -> Drawn:
        weight = _weight(drawn)
        with self._lock:
            if key in self._entries or weight > self._budget:
                return drawn
            while self.weight + weight > self._budget:
                oldest, entry = next(iter(self._entries.items()))
                if entry.was_used:
                    entry.was_used = False
                    self._entries.move_to_end(oldest)
                else:
                    self.weight -= _weight(self._entries.pop(oldest).drawn)
            self._entries[key] = _Entry(drawn)
            self.weight += weight
        return drawn


cached_art = PictureCache(megabytes=34)
# Names and lines come and go without end, and must not push out art that is slow to draw.
cached_text = PictureCache(megabytes=4)
cached_lines = PictureCache(megabytes=7)
