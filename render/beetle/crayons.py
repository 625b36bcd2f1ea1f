"""The colours that beetles are drawn in."""

from typing import NamedTuple

from bugbox.render.palette import (
    BLUE,
    GOLD,
    LEAF,
    ORANGE,
    PAPER,
    PENCIL,
    PINK,
    PLUM,
    RED,
    SILVER,
    TEAL,
    Colour,
    lighter,
    mix,
)

WING: Colour = (186, 226, 248)
GLOW: Colour = (250, 244, 110)
HIGHLIGHTER: Colour = (255, 222, 74)
BLUSH: Colour = (238, 122, 131)
ANTLER: Colour = (226, 110, 56)
HORN: Colour = (255, 222, 140)
SNAIL: Colour = (196, 214, 128)
NIGHT: Colour = (72, 84, 150)
TRIMMINGS = (RED, ORANGE, GOLD, LEAF, TEAL, BLUE, PLUM, PINK, SILVER, WING, GLOW, BLUSH, ANTLER, HORN, NIGHT)
"""The colours of boots, hats and the like, which are the same on every beetle."""
BOOTS = (RED, LEAF, ORANGE, TEAL, ORANGE, BLUE, RED, PLUM)
"""The colour of plain boots and tails, by the body that they are on."""
SKETCH_TONES = tuple(mix(PAPER, PENCIL, share) for share in (0.14, 0.45, 0.8))
"""The pencil guide's shading, soft edge and line."""


class Crayon(NamedTuple):
    shell: Colour
    skin: Colour


def eggshell(crayon: Crayon) -> Colour:
    return lighter(crayon.shell, 0.75)


CRAYONS = (
    Crayon(RED, (112, 98, 116)),
    Crayon((168, 100, 56), (208, 146, 90)),
    Crayon(PLUM, (184, 144, 214)),
    Crayon((240, 122, 156), (252, 184, 194)),
    Crayon(NIGHT, (250, 152, 92)),
    Crayon((40, 164, 116), (126, 206, 142)),
    Crayon((104, 182, 232), (164, 214, 242)),
    Crayon((255, 214, 92), (246, 168, 72)),
)
"""By the number of a design's colour."""
