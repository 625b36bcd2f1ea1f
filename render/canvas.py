"""A picture whose pixels are indices into a palette, as they are in the PNG that is sent.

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
from bugbox.render.cutouts import Cutout, Inlay, cutout_of, shades
from bugbox.render.encode import FixedPalette, png
from bugbox.render.palette import Colour
from bugbox.render.pen import Point
from bugbox.render.stamps import Area, Stamp, paint

_MOST_STRAYS, _MOST_STRAY_SHARE = 90, 0.4
"""How many of a stamp's soft pixels may be blended into another colour than the one that they lie on."""

_blended: LRUCache[Hashable, Image.Image] = LRUCache(3_000_000, lambda part: part.width * part.height + ENTRY_OVERHEAD)
_blended_lock = Lock()


class Canvas:
    def __init__(self, background: Image.Image, palette: FixedPalette, height: int | None = None) -> None:
        """`background` is in the colours of `palette` already, and is left as it is.

        With a `height`, it is cut off there, or carried on in the palette's first colour.
        """
        self.picture = background.crop((0, 0, background.width, height or background.height))
        self.palette = palette
        self._pixels = cast("dict[tuple[int, int], int]", self.picture.load())

    def png(self) -> bytes:
        return png(self.picture)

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
                    self.picture.paste(ink, box, cutout.core)

    def paint_on(self, ground: Colour, stamps: Iterable[Stamp]) -> None:
        """Quicker than `paint`, for stamps that don't overlap and lie on a known colour."""
        for stamp in stamps:
            image, left, top, _colour = stamp
            cutout = cutout_of(image)
            box = left, top, left + cutout.size[0], top + cutout.size[1]
            self.picture.paste(cutout.face(stamp, ground, self.palette), box, cutout.outline)

    def scatter(self, ground: Colour, stamp: Stamp, points: Iterable[Point]) -> None:
        """Paints one small stamp, which was drawn round (0, 0), at many points of a known colour."""
        cutout, paste, (left, top, right, bottom) = cutout_of(stamp.image), self.picture.paste, stamp.box
        face, outline = cutout.face(stamp, ground, self.palette), cutout.outline
        for point in points:
            x, y = round(point[0]), round(point[1])
            paste(face, (left + x, top + y, right + x, bottom + y), outline)

    def inlay(self, inlay: Inlay, x: int, y: int) -> None:
        face, outline, (left, top, right, bottom) = inlay
        self.picture.paste(face, (left + x, top + y, right + x, bottom + y), outline)

    def cover(self, piece: Stamp, x: int = 0, y: int = 0) -> None:
        """Pastes the whole rectangle of a piece that is in the palette's colours already."""
        left, top, right, bottom = piece.box
        self.picture.paste(piece.image, (left + x, top + y, right + x, bottom + y))

    def fill(self, area: Area, colour: Colour) -> None:
        self.picture.paste(shades(colour, colour, self.palette)[-1], area)

    def blend(self, *stamps: Stamp) -> None:
        """Slower than `paint` but exact, for stamps that are close together and lie across several colours."""
        lefts, tops, rights, bottoms = zip(*(stamp.box for stamp in stamps), strict=True)
        area = min(lefts), min(tops), max(rights), max(bottoms)
        with self.opened(area) as part:
            paint(part, stamps, area[:2])

    def _lay(self, stamp: Stamp) -> tuple[Area, Cutout]:
        box, cutout = stamp.box, cutout_of(stamp.image)
        if ground := self._plain_ground(cutout, stamp.left, stamp.top):
            self.picture.paste(cutout.face(stamp, ground, self.palette), box, cutout.outline)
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
            blended = self.palette.indexed(part)
            with _blended_lock:
                _blended[key] = blended
        self.picture.paste(blended, box)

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
