"""Who looks like what."""

import zlib
from collections.abc import Callable

from PIL import Image

from bugbox.render.bugball.art import big_folk, little_folk
from bugbox.render.cache import cached_art
from bugbox.render.names import Name
from bugbox.render.pen import Pen

Drawing = Callable[[Pen], None]

DRAWINGS: dict[str, Drawing] = {
    "zip": little_folk.dragonfly_sprite,
    "fizz": little_folk.spark_wisp,
    "pip": little_folk.mushroom_gnome,
    "moss": big_folk.forest_troll,
    "hop": little_folk.frog_prince,
    "tusk": big_folk.boar,
    "ember": little_folk.small_dragon,
    "grom": big_folk.stone_golem,
    "bram": big_folk.bramble_hedgehog,
    "wump": big_folk.yeti,
}


def name_of(who: str) -> str:
    return who.capitalize() if who in DRAWINGS else Name(who).legible()


def portrait(who: str, size: int) -> Image.Image:
    """The creature, `size` pixels square."""
    return _drawn(DRAWINGS.get(who) or _stand_in(who), size)


def _stand_in(who: str) -> Drawing:
    """Always the same for an id, and different for ids that differ only in a last digit."""
    letters = who.encode(errors="replace")
    return list(DRAWINGS.values())[(zlib.crc32(letters[:-1]) + sum(letters[-1:])) % len(DRAWINGS)]


@cached_art
def _drawn(drawing: Drawing, size: int) -> Image.Image:
    pen = Pen((-52, -52, 52, 52), size / 104, oversample=4 if size < 100 else 3)
    drawing(pen)
    return pen.sprite()
