"""Scenes of stamps as a GIF. Only the stamps that changed are painted, so a frame costs what moves in it."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from bugbox.render.bugball.inks import SPARE, indexed
from bugbox.render.bugball.stamps import PixelBox, Stamp, paint

_WHERE_EQUAL = [255] + [0] * 255


class Scene(NamedTuple):
    stamps: list[Stamp]
    milliseconds: int


def film(background: Image.Image, scenes: Iterable[Scene]) -> bytes:
    file, whole = io.BytesIO(), (0, 0, *background.size)
    file.writelines(GifImagePlugin.getheader(background.copy(), info={"loop": 0, "optimize": False})[0])
    shown = Image.new("L", background.size, SPARE)
    before: list[Stamp] | None = None
    for stamps, milliseconds in scenes:
        box = whole if before is None else _changed_box(before, stamps, whole)
        picture = background.crop(box).convert("RGB")
        paint(picture, (stamp for stamp in stamps if _meet(stamp.box, box)), box[:2])
        patch = Image.frombytes("L", picture.size, indexed(picture).tobytes())
        unchanged = ImageChops.difference(patch, shown.crop(box)).point(_WHERE_EQUAL)
        shown.paste(patch, box)
        patch.paste(SPARE, mask=unchanged)
        file.writelines(
            GifImagePlugin.getdata(patch, box[:2], duration=milliseconds, transparency=SPARE, disposal=1)
        )
        before = stamps
    return file.getvalue() + b";"


def _changed_box(before: list[Stamp], after: list[Stamp], whole: PixelBox) -> PixelBox:
    old, new = ({(id(stamp.image), *stamp[1:]): stamp for stamp in stamps} for stamps in (before, after))
    boxes = [stamp.box for key, stamp in (old | new).items() if (key in old) != (key in new)]
    # A frame has at least one pixel, even if it only waits.
    lefts, tops, rights, bottoms = zip(
        *[box for box in boxes if _meet(box, whole)] or [(0, 0, 1, 1)], strict=True
    )
    return max(min(lefts), 0), max(min(tops), 0), min(max(rights), whole[2]), min(max(bottoms), whole[3])


def _meet(one: PixelBox, other: PixelBox) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
