"""A picture kept as places in a palette, which is how it is sent.

Soft edges can be blended only in full colour, and to turn a whole board into full colour and back costs more than
all else. So a canvas pastes what was blended before wherever it can.
"""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import attrgetter
from threading import Lock
from typing import cast

from cachetools import LRUCache
from PIL import Image

from bugbox.render.cache import ENTRY_OVERHEAD
from bugbox.render.cutouts import Cutout, Inlay, Pixels, cutout_of, shades
from bugbox.render.encode import FixedPalette, png, with_rows
from bugbox.render.palette import Colour
from bugbox.render.pen import Point
from bugbox.render.stamps import Area, Stamp, paint

_MOST_STRAYS, _MOST_STRAY_SHARE = 90, 0.4
"""How many of a stamp's soft pixels may be blended into another colour than the one that they lie on."""

_blended: LRUCache[Hashable, Pixels] = LRUCache(3_000_000, lambda part: part.size[0] * part.size[1] + ENTRY_OVERHEAD)
_blended_lock = Lock()


class Canvas:
    def __init__(self, background: Image.Image, palette: FixedPalette, height: int | None = None) -> None:
        """`background` is in the colours of `palette` already, and is left as it is.

        With a `height`, it is cut off there, or carried on in the palette's first colour.
        """
        self.picture, self._rows = with_rows(background, height)
        self.palette = palette
        self._pixels = cast("dict[tuple[int, int], int]", self.picture.load())
        # `Image.paste` checks its arguments for longer than a small stamp takes to paste.
        self._paste = self.picture.im.paste

    def png(self) -> bytes:
        return png(self.picture, self._rows)

    @contextmanager
    def opened(self, area: Area) -> Iterator[Image.Image]:
        """The area as an RGB picture to draw on. This is exact, and slow."""
        part = self.picture.crop(area).convert("RGB")
        yield part
        self.picture.paste(self.palette.indexed(part), area)

    def paint(self, stamps: Iterable[Stamp]) -> None:
        for colour, alike in groupby(stamps, attrgetter("colour")):
            laid = [self._lay(stamp) for stamp in alike]
            if colour:
                # Shapes of one colour run together, so the edge of one must not show on another.
                ink = shades(colour, colour, self.palette)[-1]
                for box, cutout in laid[:-1]:
                    self._paste(ink, box, cutout.core)

    def paint_on(self, ground: Colour, stamps: Iterable[Stamp]) -> None:
        """Quicker, for stamps that lie apart on a known colour."""
        for stamp in stamps:
            image, left, top, _colour = stamp
            cutout = cutout_of(image)
            box = left, top, left + cutout.size[0], top + cutout.size[1]
            self._paste(cutout.face(stamp, ground, self.palette), box, cutout.outline)

    def scatter(self, ground: Colour, stamp: Stamp, points: Iterable[Point]) -> None:
        """Quicker still, for one small stamp that was drawn round (0, 0), at many points."""
        cutout, paste, (left, top, right, bottom) = cutout_of(stamp.image), self._paste, stamp.box
        face, outline = cutout.face(stamp, ground, self.palette), cutout.outline
        for point in points:
            x, y = round(point[0]), round(point[1])
            paste(face, (left + x, top + y, right + x, bottom + y), outline)

    def inlay(self, inlay: Inlay, x: int, y: int) -> None:
        face, outline, (left, top, right, bottom) = inlay
        self._paste(face, (left + x, top + y, right + x, bottom + y), outline)

    def cover(self, piece: Stamp, x: int = 0, y: int = 0) -> None:
        """With a whole rectangle that is in the palette's colours."""
        left, top, right, bottom = piece.box
        self._paste(piece.image.im, (left + x, top + y, right + x, bottom + y))

    def fill(self, area: Area, colour: Colour) -> None:
        self._paste(shades(colour, colour, self.palette)[-1], area)

    def blend(self, *stamps: Stamp) -> None:
        """Slower, for stamps that lie close together across colours far apart."""
        lefts, tops, rights, bottoms = zip(*(stamp.box for stamp in stamps), strict=True)
        area = min(lefts), min(tops), max(rights), max(bottoms)
        with self.opened(area) as part:
            paint(part, stamps, area[:2])

    def _lay(self, stamp: Stamp) -> tuple[Area, Cutout]:
        box, cutout = stamp.box, cutout_of(stamp.image)
        if ground := self._plain_ground(cutout, stamp.left, stamp.top):
            self._paste(cutout.face(stamp, ground, self.palette), box, cutout.outline)
        elif stamp.colour:
            self.blend(stamp)
        else:
            self.blend_sprite(stamp)
        return box, cutout

    def blend_sprite(self, stamp: Stamp) -> None:
        """Exact, and quick when it lies on what it lay on before, as most sprites do from one board to the next."""
        box, cutout = stamp.box, cutout_of(stamp.image)
        under = self.picture.crop(box)
        key = cutout, self.palette, hash(under.tobytes())
        with _blended_lock:
            blended = _blended.get(key)
        if blended is None:
            part = under.convert("RGB")
            paint(part, [stamp], box[:2])
            blended = self.palette.indexed(part).im
            with _blended_lock:
                _blended[key] = blended
        self._paste(blended, box)

    def _plain_ground(self, cutout: Cutout, left: int, top: int) -> Colour | None:
        """The one colour that lies under nearly all of its soft pixels, if there is one."""
        pixels = self._pixels
        try:
            found = bytes([pixels[left + x, top + y] for x, y in cutout.probes]).translate(self.palette.likeness)
        except IndexError:
            return None
        if found.count(ground := found[0]) == len(found):
            return self.palette.colours[ground]
        ground = max(set(found), key=found.count)
        astray = 1 - found.count(ground) / len(found)
        is_plain = astray < _MOST_STRAY_SHARE and astray * cutout.soft_pixels <= _MOST_STRAYS
        return self.palette.colours[ground] if is_plain else None
