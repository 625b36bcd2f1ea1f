"""The eight kinds of beetle, as measurements.

A beetle stands head up in a square of 240 units around (0, 0). Outlines and paths give its right side.
"""

from enum import Enum, auto
from typing import NamedTuple

from bugbox.render.palette import BLUE, LEAF, ORANGE, PLUM, RED, TEAL, Colour
from bugbox.render.pen import Point

WING: Colour = (186, 226, 248)
GLOW: Colour = (250, 244, 110)
HIGHLIGHTER: Colour = (255, 222, 74)
BLUSH: Colour = (238, 122, 131)
ANTLER: Colour = (226, 110, 56)
HORN: Colour = (255, 222, 140)
SNAIL: Colour = (196, 214, 128)


class Genus(Enum):
    LADYBIRD = auto()
    STAG = auto()
    RHINOCEROS = auto()
    WEEVIL = auto()
    FIREFLY = auto()
    SCARAB = auto()
    LONGHORN = auto()
    POTATO = auto()


class Feeler(Enum):
    BOBBLE = auto()
    CLUB = auto()
    SPIRAL = auto()
    FEATHER = auto()
    BANDED = auto()
    BEADED = auto()


class Tail(Enum):
    CURL = auto()
    SPADE = auto()
    STING = auto()
    BRUSH = auto()


class Species(NamedTuple):
    genus: Genus
    shell: Colour
    skin: Colour
    shoes: Colour
    flank: tuple[Point, ...]
    """The body's outline from neck to rump."""
    head: Point
    """Half the head's width and height."""
    antenna: tuple[Point, ...]
    feeler: Feeler
    tail: Tail
    is_burly: bool = False
    """Has thick, spiny legs."""


SPECIES = (
    Species(
        Genus.LADYBIRD, shell=RED, skin=(112, 98, 116), shoes=RED, head=(41, 33),
        flank=((0, -26), (34, -18), (58, 6), (65, 36), (56, 68), (32, 89), (0, 96)),
        antenna=((14, -74), (19, -94), (32, -106), (46, -103)), feeler=Feeler.BOBBLE, tail=Tail.CURL,
    ),
    Species(
        Genus.STAG, shell=(168, 100, 56), skin=(208, 146, 90), shoes=LEAF, head=(47, 29),
        flank=((0, -26), (34, -25), (46, -8), (41, 8), (50, 24), (49, 58), (30, 87), (0, 96)),
        antenna=((36, -62), (52, -74), (62, -92), (76, -104)), feeler=Feeler.BOBBLE, tail=Tail.SPADE,
        is_burly=True,
    ),
    Species(
        Genus.RHINOCEROS, shell=PLUM, skin=(184, 144, 214), shoes=ORANGE, head=(43, 31),
        flank=((0, -28), (40, -23), (58, 2), (62, 42), (56, 72), (34, 90), (0, 94)),
        antenna=((24, -70), (32, -90), (44, -106), (58, -111)), feeler=Feeler.SPIRAL, tail=Tail.STING, is_burly=True,
    ),
    Species(
        Genus.WEEVIL, shell=(240, 122, 156), skin=(252, 184, 194), shoes=TEAL, head=(36, 34),
        flank=((0, -26), (19, -22), (29, 2), (50, 32), (56, 62), (36, 89), (0, 97)),
        antenna=((10, -76), (16, -102), (19, -106), (48, -108)), feeler=Feeler.BOBBLE, tail=Tail.BRUSH,
    ),
    Species(
        Genus.FIREFLY, shell=(72, 84, 150), skin=(250, 152, 92), shoes=ORANGE, head=(37, 32),
        flank=((0, -24), (26, -20), (38, 6), (42, 44), (39, 74), (22, 94), (0, 99)),
        antenna=((11, -74), (20, -94), (38, -107), (62, -108)), feeler=Feeler.FEATHER, tail=Tail.STING,
    ),
    Species(
        Genus.SCARAB, shell=(40, 164, 116), skin=(126, 206, 142), shoes=BLUE, head=(44, 30),
        flank=((0, -26), (42, -22), (60, -2), (53, 14), (59, 32), (48, 66), (22, 89), (0, 97)),
        antenna=((34, -62), (50, -76), (58, -94), (70, -105)), feeler=Feeler.CLUB, tail=Tail.SPADE, is_burly=True,
    ),
    Species(
        Genus.LONGHORN, shell=(104, 182, 232), skin=(164, 214, 242), shoes=RED, head=(35, 32),
        flank=((0, -24), (20, -22), (25, -6), (36, 6), (36, 48), (27, 86), (0, 100)),
        antenna=((11, -74), (26, -101), (60, -113), (94, -97), (110, -62), (106, -24)),
        feeler=Feeler.BANDED, tail=Tail.BRUSH,
    ),
    Species(
        Genus.POTATO, shell=(255, 214, 92), skin=(246, 168, 72), shoes=PLUM, head=(40, 31),
        flank=((0, -25), (34, -17), (53, 14), (54, 52), (34, 84), (0, 97)),
        antenna=((17, -72), (30, -92), (48, -101), (66, -95)), feeler=Feeler.BEADED, tail=Tail.CURL,
    ),
)  # fmt: skip


def coloured(look: int, colour: int) -> Species:
    """One species with the shell and skin of another. It keeps its own boots."""
    return SPECIES[look]._replace(shell=SPECIES[colour].shell, skin=SPECIES[colour].skin)
