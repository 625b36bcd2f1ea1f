"""Scenes of stamps as a GIF. Only what changed is painted again, so a frame costs what moves in it."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from PIL import Image

from bugbox.render.bugball.palette import palette
from bugbox.render.encode import Frame, gif
from bugbox.render.stamps import Area, Stamp, paint


class GifScene(NamedTuple):
    stamps: list[Stamp]
    milliseconds: int


def scenes_gif(background: Image.Image, scenes: Iterable[GifScene]) -> bytes:
    return gif(_frames(background, scenes), palette())


def _frames(background: Image.Image, scenes: Iterable[GifScene]) -> Iterator[Frame]:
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
    """The box round the stamps that came, went, or changed their order."""
    old, new = ([(id(stamp.image), *stamp[1:]) for stamp in stamps] for stamps in (before, after))
    stamps, kept = dict(zip(old + new, before + after, strict=True)), set(old) & set(new)
    orders = zip_longest(*([key for key in keys if key in kept] for keys in (old, new)))
    changed = (stamps.keys() - kept) | {key for pair in orders if pair[0] != pair[1] for key in pair if key}
    boxes = [stamps[key].box for key in changed if stamps[key].meets(whole)]
    # A frame has at least one pixel, even if it only waits.
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 1, 1)], strict=True)
    return max(min(lefts), 0), max(min(tops), 0), min(max(rights), whole[2]), min(max(bottoms), whole[3])
