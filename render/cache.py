"""One store for every cached picture, bounded by bytes rather than by count."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL import Image

P = ParamSpec("P")
_ENTRY_OVERHEAD = 1024


def _weight(image: Image.Image) -> int:
    bytes_a_pixel = 1 if image.mode in ("L", "P") else 4
    return image.width * image.height * bytes_a_pixel + _ENTRY_OVERHEAD


class PictureCache:
    """A decorator for functions that draw. The least recently used pictures go first.

    Callers share the picture they get, so they copy it before drawing on it.
    """

    def __init__(self, megabytes: float) -> None:
        self._budget = megabytes * 1_000_000
        self._pictures: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._lock = Lock()
        self.bytes_held = 0

    def __call__(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        @wraps(draw)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = (draw, args, tuple(kwargs.items()))
            with self._lock:
                if key in self._pictures:
                    self._pictures.move_to_end(key)
                    return self._pictures[key]
            picture = draw(*args, **kwargs)
            self._keep(key, picture)
            return picture

        return remembered

    def _keep(self, key: Hashable, picture: Image.Image) -> None:
        with self._lock:
            if key not in self._pictures:
                self._pictures[key] = picture
                self.bytes_held += _weight(picture)
            while self.bytes_held > self._budget:
                self.bytes_held -= _weight(self._pictures.popitem(last=False)[1])


cached_art = PictureCache(megabytes=45)
# Names come and go without end, and must not push out art that is slow to draw.
cached_text = PictureCache(megabytes=10)
cached_letters = PictureCache(megabytes=8)
