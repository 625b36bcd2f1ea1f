"""Scenes of stamps as a GIF. Only what changed is painted again, so a frame costs what moves in it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import Image

from bugbox.render.bugball.palette import palette
from bugbox.render.encode import Frame, gif
from bugbox.render.stamps import Area, Stamp, paint


class Scene(NamedTuple):
    stamps: list[Stamp]
    milliseconds: int


def scenes_gif(background: Image.Image, scenes: Iterable[Scene]) -> bytes:
    return gif(_frames(background, scenes), palette())


def _frames(background: Image.Image, scenes: Iterable[Scene]) -> Iterator[Frame]:
    picture, whole = background.convert("RGB"), (0, 0, *background.size)
    before: list[Stamp] = []
    for stamps, milliseconds in scenes:
        box = _changed_box(before, stamps, whole)
        patch = background.crop(box).convert("RGB")
        paint(patch, (stamp for stamp in stamps if stamp.meets(box)), box[:2])
        picture.paste(patch, box)
        yield Frame(picture, milliseconds, box)
        before = stamps


def _changed_box(before: list[Stamp], after: list[Stamp], whole: Area) -> Area:
    old, new = ({(id(stamp.image), *stamp[1:]): stamp for stamp in stamps} for stamps in (before, after))
    boxes = [stamp.box for key, stamp in (old | new).items() if (key in old) != (key in new) and stamp.meets(whole)]
    # A frame has at least one pixel, even if it only waits.
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 1, 1)], strict=True)
    return max(min(lefts), 0), max(min(tops), 0), min(max(rights), whole[2]), min(max(bottoms), whole[3])
