"""Pictures as small files, quickly."""

import io
import math
import struct
from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from itertools import chain
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFile

from bugbox.render.palette import Colour

HAS_ISAL = find_spec("isal") is not None
"""isal packs a board several times as fast as zlib, but is installed only where it has a wheel."""
deflate = import_module("isal.isal_zlib" if HAS_ISAL else "zlib")
# Pillow hands pixels over in blocks of this size. A board that fits in one needs no second copy to join them.
ImageFile.MAXBLOCK = 2**20
_MOST_BYTES = 100_000
_SMALL_PICTURE = 750_000
"""In pixels. Below this, even light packing stays well under the size limit."""
_SAME_COLOUR, _ALIKE = 7, 32
_UNCHANGED = 255
"""The GIF palette's last entry: see-through, so that the frame before shows."""
_WHERE_ZERO = [255] + [0] * 255


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int
    changed: tuple[int, int, int, int] | None = None
    """A box that holds all that differs from the frame before, if known. It saves time."""


class FixedPalette:
    """Up to 255 colours, most wanted first, for pictures that are known to keep to them.

    Keep it: Pillow builds a look-up table in it, which is several times quicker than choosing colours for each picture.
    """

    def __init__(self, colours: Iterable[Colour]) -> None:
        self.colours: list[Colour] = []
        for colour in colours:
            if all(math.dist(colour, other) > _SAME_COLOUR for other in self.colours):
                self.colours.append(colour)
        if len(self.colours) > _UNCHANGED:
            raise ValueError(f"{len(self.colours)} colours do not fit in a palette")
        self.likeness = bytes(
            next(place for place, other in enumerate(self.colours) if math.dist(colour, other) < _ALIKE)
            for colour in self.colours
        ).ljust(256, b"\0")
        """For each index, the first index whose colour is so like it that a soft edge looks the same on both."""
        self.swatch = Image.new("P", (1, 1))
        self.swatch.putpalette(bytes(chain(*self.colours)))
        # Pillow allocates its look-up table on first use. Use it now, so that two threads never do that at once.
        self.places([(0, 0, 0)])

    def indexed(self, picture: Image.Image) -> Image.Image:
        """An RGB picture in these colours."""
        return _indexed(picture, self.swatch)

    def places(self, colours: Iterable[Colour]) -> bytes:
        levels = bytes(chain(*colours))
        return self.indexed(Image.frombytes("RGB", (len(levels) // 3, 1), levels)).tobytes()


def _indexed(picture: Image.Image, swatch: Image.Image) -> Image.Image:
    return picture.quantize(palette=swatch, dither=Image.Dither.NONE)


def png(picture: Image.Image) -> bytes:
    """A palette PNG, which suits flat colours with smooth edges. Colours are chosen for a picture that has none."""
    if picture.mode != "P":
        picture = picture.quantize(256, Image.Quantize.FASTOCTREE)
    if HAS_ISAL:
        file = _png_by_isal(picture)
    else:
        file = _png_by_pillow(picture, 2 if picture.width * picture.height < _SMALL_PICTURE else 3)
    # A few pictures come out too large. Those are packed again, more slowly and more tightly.
    for effort in (4, 6):
        if len(file) >= _MOST_BYTES:
            file = _png_by_pillow(picture, effort)
    return file


def _png_by_pillow(picture: Image.Image, effort: int) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=effort)
    return file.getvalue()


def _png_by_isal(picture: Image.Image) -> bytes:
    # Each row of a PNG begins with a zero, for "not filtered". Pillow can pad each row's end with one, which serves
    # the next row.
    rows, packer = memoryview(picture.tobytes("raw", "P", picture.width + 1)), deflate.compressobj(2)
    packed = packer.compress(b"\0") + packer.compress(rows[:-1]) + packer.flush()
    chunks = (
        b"IHDR" + struct.pack(">2I5B", *picture.size, 8, 3, 0, 0, 0),  # 8 bits a pixel, from a palette
        b"PLTE" + bytes(picture.getpalette() or []),
        b"IDAT" + packed,
        b"IEND",
    )
    file = [b"\x89PNG\r\n\x1a\n"]
    for chunk in chunks:
        file += struct.pack(">I", len(chunk) - 4), chunk, struct.pack(">I", deflate.crc32(chunk))
    return b"".join(file)


def gif(frames: Iterable[Frame], fixed: FixedPalette) -> bytes:
    """A looping GIF of frames of one size. Each is encoded as it comes, and only where it changed.

    A frame is RGB, or in the palette's colours already.
    """
    rest, palette = iter(frames), fixed.swatch
    first = next(rest)
    shown = _indices(first.picture, palette)
    file = io.BytesIO()
    file.write(_gif_header(shown.size, palette))
    file.write(_gif_frame(shown, (0, 0), first.milliseconds))
    for picture, milliseconds, changed in rest:
        box = changed or (0, 0, *shown.size)
        region = _indices(picture.crop(box), palette)
        difference = ImageChops.difference(region, shown.crop(box))
        shown.paste(region, box)
        tight = difference.getbbox() or (0, 0, 1, 1)
        patch = region.crop(tight)
        patch.paste(_UNCHANGED, mask=difference.crop(tight).point(_WHERE_ZERO, "1"))
        file.write(_gif_frame(patch, (box[0] + tight[0], box[1] + tight[1]), milliseconds))
    return file.getvalue() + b";"


def _indices(picture: Image.Image, palette: Image.Image) -> Image.Image:
    """Each pixel's place in the palette, as a grey level that can be compared."""
    indexed = picture if picture.mode == "P" else _indexed(picture, palette)
    return Image.frombytes("L", picture.size, indexed.tobytes())


def _gif_header(size: tuple[int, int], palette: Image.Image) -> bytes:
    screen = struct.pack("<2H3B", *size, 0xF7, 0, 0)  # a table of 256 colours follows
    loop_for_ever = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
    return b"GIF89a" + screen + bytes(palette.getpalette() or []).ljust(3 * 256, b"\0") + loop_for_ever


def _gif_frame(patch: Image.Image, corner: tuple[int, int], milliseconds: int) -> bytes:
    """Pillow packs the pixels, as a GIF of their own. To write an animation, it would hold every frame at once."""
    file = io.BytesIO()
    patch.save(file, "GIF", optimize=False, interlace=False)
    alone = file.getvalue()
    # After the header, the table of colours and the frame's place, and before the closing mark.
    pixels = alone[13 + 3 * (2 << (alone[10] & 7)) + 10 : -1]
    timing = struct.pack("<2BH2B", 4, 0b101, milliseconds // 10, _UNCHANGED, 0)  # stays, and is partly see-through
    return b"!\xf9" + timing + b"," + struct.pack("<4HB", *corner, *patch.size, 0) + pixels
