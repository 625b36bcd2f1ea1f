"""Pictures as small files, quickly."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255
"""The GIF palette's last entry: see-through, so that the frame before shows."""
_WHERE_ZERO = [255] + [0] * 255


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int
    changed: tuple[int, int, int, int] | None = None
    """A box that holds all that differs from the frame before, if known. It saves time."""


def png(picture: Image.Image) -> bytes:
    """A palette PNG, which suits flat colours with smooth edges."""
    file = io.BytesIO()
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=2)
    return file.getvalue()


def gif(frames: Iterable[Frame], swatch: Image.Image | None = None) -> bytes:
    """A looping GIF of RGB frames of one size. Each is encoded as it comes, and only where it changed.

    All frames share the colours of `swatch`, or of the first frame.
    """
    rest = iter(frames)
    first = next(rest)
    palette = (swatch or first.picture).quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)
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


def _indices(picture: Image.Image, palette: Image.Image) -> Image.Image:
    """Each pixel's place in the palette, as a grey level that can be compared."""
    indexed = picture.quantize(palette=palette, dither=Image.Dither.NONE)
    return Image.frombytes("L", indexed.size, indexed.tobytes())


def _encoded(patch: Image.Image, corner: tuple[int, int], milliseconds: int) -> list[bytes]:
    return GifImagePlugin.getdata(patch, corner, duration=milliseconds, transparency=_UNCHANGED, disposal=1)
