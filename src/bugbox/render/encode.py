"""Pictures as small files, quickly."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255
"""The GIF palette's last entry: see-through, so that the frame before shows."""


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int


def png(picture: Image.Image) -> bytes:
    """A palette PNG, which suits flat colours with smooth edges."""
    file = io.BytesIO()
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=2)
    return file.getvalue()


def gif(frames: Iterable[Frame], swatch: Image.Image | None = None) -> bytes:
    """A looping GIF of RGB frames of one size. Each is encoded as it comes, and only where it changed.

    All frames share the colours of `swatch`, or of the first frame.
    """
    file = io.BytesIO()
    palette = shown = None
    for picture, milliseconds in frames:
        if palette is None:
            palette = (swatch or picture).quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)
        box = (ImageChops.difference(picture, shown).getbbox() or (0, 0, 1, 1)) if shown else None
        patch = _indexed(picture.crop(box), palette)
        if shown is None:
            file.writelines(GifImagePlugin.getheader(patch.copy(), info={"loop": 0, "optimize": False})[0])
        else:
            difference = ImageChops.difference(_plain(patch), _plain(_indexed(shown.crop(box), palette)))
            patch.paste(_UNCHANGED, mask=difference.point([255] + [0] * 255))
        corner = box[:2] if box else (0, 0)
        file.writelines(
            GifImagePlugin.getdata(patch, corner, duration=milliseconds, transparency=_UNCHANGED, disposal=1)
        )
        shown = picture.copy()
    return file.getvalue() + b";"


def _indexed(picture: Image.Image, palette: Image.Image) -> Image.Image:
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _plain(indexed: Image.Image) -> Image.Image:
    """Palette indices as grey levels, to be compared."""
    return Image.frombytes("L", indexed.size, indexed.tobytes())
