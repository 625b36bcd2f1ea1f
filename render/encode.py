"""Pictures as small files, quickly."""

import io
import math
from collections.abc import Iterable
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from bugbox.render.palette import Colour

_MOST_BYTES = 100_000
_SMALL_PICTURE = 750_000
"""In pixels. Below this, even light packing stays well under the size limit."""
_SAME_COLOUR = 7
_UNCHANGED = 255
"""The GIF palette's last entry: see-through, so that the frame before shows."""
_WHERE_ZERO = [255] + [0] * 255


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int
    changed: tuple[int, int, int, int] | None = None
    """A box that holds all that differs from the frame before, if known. It saves time."""


def fixed_palette(colours: Iterable[Colour]) -> Image.Image:
    """Up to 255 colours, most wanted first, for pictures that are known to keep to them.

    Keep the result: Pillow builds a look-up table in it, which is several times quicker than
    choosing colours for each picture.
    """
    kept: list[Colour] = []
    for colour in colours:
        if all(math.dist(colour, other) > _SAME_COLOUR for other in kept):
            kept.append(colour)
    if len(kept) > _UNCHANGED:
        raise ValueError(f"{len(kept)} colours do not fit in a palette")
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in kept for channel in colour])
    # The table is allocated on first use, which must not happen in two threads at once.
    _indexed(Image.new("RGB", (1, 1)), palette)
    return palette


def png(picture: Image.Image, palette: Image.Image | None = None) -> bytes:
    """A palette PNG, which suits flat colours with smooth edges."""
    indexed = _indexed(picture, palette) if palette else picture.quantize(256, Image.Quantize.FASTOCTREE)
    # Packed quickly, and again more slowly if it is one of the few that come out large.
    quickly = 2 if picture.width * picture.height < _SMALL_PICTURE else 3
    for effort in (quickly, 6):
        file = io.BytesIO()
        indexed.save(file, "PNG", compress_level=effort)
        if file.tell() < _MOST_BYTES:
            break
    return file.getvalue()


def gif(frames: Iterable[Frame], swatch: Image.Image | None = None) -> bytes:
    """A looping GIF of RGB frames of one size. Each is encoded as it comes, and only where it changed.

    All frames share the colours of `swatch` (a picture or a fixed palette), or of the first frame.
    """
    rest = iter(frames)
    first = next(rest)
    palette = swatch or first.picture
    if palette.mode != "P":
        palette = palette.quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)
        palette.putpalette((palette.getpalette() or [])[: 3 * _UNCHANGED])
    shown = _indices(first.picture, palette)
    header = Image.new("P", shown.size)
    header.putpalette(bytes(palette.getpalette() or []).ljust(3 * 256))
    file = io.BytesIO()
    file.writelines(GifImagePlugin.getheader(header, info={"loop": 0})[0])
    file.writelines(_encoded(shown, (0, 0), first.milliseconds))
    for picture, milliseconds, changed in rest:
        box = changed or (0, 0, *shown.size)
        region = _indices(picture.crop(box), palette)
        difference = ImageChops.difference(region, shown.crop(box))
        shown.paste(region, box)
        tight = difference.getbbox() or (0, 0, 1, 1)
        patch = region.crop(tight)
        patch.paste(_UNCHANGED, mask=difference.crop(tight).point(_WHERE_ZERO, "1"))
        file.writelines(_encoded(patch, (box[0] + tight[0], box[1] + tight[1]), milliseconds))
    return file.getvalue() + b";"


def _indexed(picture: Image.Image, palette: Image.Image) -> Image.Image:
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _indices(picture: Image.Image, palette: Image.Image) -> Image.Image:
    """Each pixel's place in the palette, as a grey level that can be compared."""
    return Image.frombytes("L", picture.size, _indexed(picture, palette).tobytes())


def _encoded(patch: Image.Image, corner: tuple[int, int], milliseconds: int) -> list[bytes]:
    return GifImagePlugin.getdata(patch, corner, duration=milliseconds, transparency=_UNCHANGED, disposal=1)
