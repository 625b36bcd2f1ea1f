"""Each character's drawings: whole, as a head, and as an emoji."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from bugbox.render.bugball.art import big_folk, little_folk
from bugbox.render.cache import cached_art
from bugbox.render.names import Name
from bugbox.render.pen import Pen
from bugbox.render.stickers import INNER_SIZE, sticker_png

Drawing = Callable[[Pen], None]
_SHEET = (-52, -52, 52, 52)


class Creature(NamedTuple):
    whole: Drawing
    head: Drawing


DRAWINGS = {
    "zip": Creature(little_folk.dragonfly_sprite, little_folk.dragonfly_head),
    "fizz": Creature(little_folk.spark_wisp, little_folk.wisp_head),
    "pip": Creature(little_folk.mushroom_gnome, little_folk.gnome_head),
    "moss": Creature(big_folk.forest_troll, big_folk.troll_head),
    "hop": Creature(little_folk.frog_prince, little_folk.frog_head),
    "tusk": Creature(big_folk.boar, big_folk.boar_head),
    "ember": Creature(little_folk.small_dragon, little_folk.dragon_head),
    "grom": Creature(big_folk.stone_golem, big_folk.golem_head),
    "bram": Creature(big_folk.bramble_hedgehog, big_folk.hedgehog_head),
    "wump": Creature(big_folk.yeti, big_folk.yeti_head),
}


def name_of(who: str) -> str:
    return who.capitalize() if who in DRAWINGS else Name(who).legible()


def portrait(who: str, size: int) -> Image.Image:
    """The creature, `size` pixels square."""
    return _drawn(_creature(who).whole, size)


def head(who: str, size: int) -> Image.Image:
    """Its head alone, with no margin. The longer side is `size` pixels."""
    return _cropped(_creature(who).head, size)


def _creature(who: str) -> Creature:
    """A character's drawings. An unknown id always borrows the same ones, and "a1" and "a2" get different ones."""
    if who in DRAWINGS:
        return DRAWINGS[who]
    letters = who.encode(errors="replace")
    return list(DRAWINGS.values())[(zlib.crc32(letters[:-1]) + sum(letters[-1:])) % len(DRAWINGS)]


@cached_art
def _drawn(drawing: Drawing, size: int) -> Image.Image:
    pen = Pen(_SHEET, size / 104, oversample=4 if size < 100 else 3)
    drawing(pen)
    return pen.sprite()


@cached_art
def _cropped(drawing: Drawing, size: int) -> Image.Image:
    pen = Pen(_SHEET, size / 20, oversample=1)
    drawing(pen)
    large = pen.sprite()
    large = large.crop(large.getbbox())
    width, height = (round(side * size / max(large.size)) for side in large.size)
    return large.resize((width, height), Image.Resampling.BOX)


def face_png(who: str) -> bytes:
    return sticker_png(head(who, INNER_SIZE))
