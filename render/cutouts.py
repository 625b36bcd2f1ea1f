"""Stamps made ready for a picture in palette colours, with their soft edges blended into the ground beforehand."""

import weakref
from functools import cached_property, lru_cache
from typing import NamedTuple

from PIL import Image

from bugbox.render.encode import FixedPalette
from bugbox.render.palette import Colour, mix
from bugbox.render.stamps import Area, Stamp

_FEWEST_PROBES, _MOST_PROBES, _SOFT_PIXELS_A_PROBE = 3, 12, 30
_MOST_FACES = 10
_SHADES = 6
"""How many steps a mask's edge takes from the ground to its colour. Each one less makes the file smaller."""
_CLEAR, _SOLID = 255 / _SHADES / 2, 255 - 255 / _SHADES / 2
_IS_INKED = bytes(255 * (alpha > _CLEAR) for alpha in range(256))
_IS_SOLID = bytes(255 * (alpha > _SOLID) for alpha in range(256))
_IS_SOFT = bytes(_CLEAR < alpha <= _SOLID for alpha in range(256))


class Cutout:
    """The outline of a sprite or a mask, and its faces: how it looks on each plain colour that it has lain on."""

    def __init__(self, image: Image.Image) -> None:
        self.size = image.size
        self._alpha = (image if image.mode == "L" else image.getchannel("A")).tobytes()
        self._faces: dict[tuple[Colour | None, Colour, FixedPalette], Image.Image] = {}
        self.outline = self._mask(_IS_INKED)
        soft = self._alpha.translate(_IS_SOFT)
        self.soft_pixels = soft.count(1)
        """How many of its pixels let some of the ground through."""
        count = min(_MOST_PROBES, _FEWEST_PROBES + self.soft_pixels // _SOFT_PIXELS_A_PROBE)
        rows = [image.height * (2 * step + 1) // (2 * count) for step in range(count)]
        # Search every other row from its far end, so that there are probes on the left edge and on the right.
        spots = [soft.find(1, row * image.width) for row in rows[::2]]
        spots += [soft.rfind(1, 0, row * image.width) for row in rows[1::2]]
        self.probes = [divmod(at, image.width)[::-1] for at in spots if at >= 0] or [(0, 0)]
        """A few of its soft pixels. A canvas looks under these to tell whether the ground is of one colour."""

    @cached_property
    def core(self) -> Image.Image:
        """The outline without the soft edge."""
        return self._mask(_IS_SOLID)

    def face(self, stamp: Stamp, ground: Colour, palette: FixedPalette) -> Image.Image:
        """How a stamp of this image looks on plain ground."""
        image, _left, _top, colour = stamp
        key = colour, ground, palette
        if (known := self._faces.get(key)) is not None:
            return known
        if colour:
            levels = self._alpha.translate(shades(ground, colour, palette))
            face = Image.frombuffer("P", self.size, levels, "raw", "P", 0, 1)
        else:
            face = Image.new("RGB", self.size, ground)
            face.paste(image, mask=image)
            face = palette.indexed(face)
        if len(self._faces) >= _MOST_FACES:
            self._faces.clear()
        self._faces[key] = face
        return face

    def _mask(self, table: bytes) -> Image.Image:
        return Image.frombytes("1", self.size, self._alpha.translate(table), "raw", "1;8")


class Inlay(NamedTuple):
    """A sprite that only ever lies on one colour. It takes a quarter of the memory, and is the quickest to paste."""

    face: Image.Image
    outline: Image.Image
    box: Area

    @classmethod
    def of(cls, stamp: Stamp, ground: Colour, palette: FixedPalette) -> "Inlay":
        stamp = stamp.trimmed()
        cutout = Cutout(stamp.image)
        return cls(cutout.face(stamp, ground, palette), cutout.outline, stamp.box)


@lru_cache(maxsize=1024)
def shades(ground: Colour, colour: Colour, palette: FixedPalette) -> bytes:
    """A place in the palette for each level of a mask."""
    steps = palette.places(mix(ground, colour, step / _SHADES) for step in range(_SHADES + 1))
    return bytes(steps[round(alpha * _SHADES / 255)] for alpha in range(256))


_cutouts: dict[int, Cutout] = {}
"""By the image's id, as images cannot be keys. Each goes when its image does."""


def cutout_of(image: Image.Image) -> Cutout:
    """The image must not be drawn on afterwards."""
    if not (cutout := _cutouts.get(id(image))):
        cutout = _cutouts[id(image)] = Cutout(image)
        weakref.finalize(image, _cutouts.pop, id(image), None)
    return cutout
