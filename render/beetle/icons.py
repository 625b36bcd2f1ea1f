"""A plain symbol for each part, which gives no style away. The key on a sheet and the buttons share them."""

from collections.abc import Callable

from bugbox.games.beetle.parts import Part
from bugbox.render.beetle.crayons import CRAYONS, HORN, WING, Crayon
from bugbox.render.palette import BLUE, GOLD, LEAF, PAPER, PLUM, RED, WHITE
from bugbox.render.pen import Box, Pen, oval, rounded
from bugbox.render.stickers import INNER_SIZE, sticker_png

BOX: Box = (-17, -17, 17, 17)
_ON_BUTTONS = Crayon(RED, CRAYONS[7].skin)


def draw_symbol(pen: Pen, part: Part, crayon: Crayon) -> None:
    match part:
        case Part.BODY:
            pen.shape(oval((0, 0), 12, 13.5), crayon.shell, 2.6)
            pen.line([(0, -6), (0, 13)], 2)
            pen.stroke([(-9, -8), (0, -5.5), (9, -8)], 2)
        case Part.HEAD:
            pen.shape(oval((0, 0), 14, 11.5), crayon.skin, 2.6)
            pen.stroke([(-6, 3), (0, 6.5), (6, 3)], 2.2)
            for x in (-5, 5):
                pen.dot((x, -3), 1.8)
        case Part.LEG:
            pen.stroke([(-13, -10), (-5, -13), (-3, -3)], 3.8)
            boot = [(-9, -4), (-9, -4), (2, -4), (2, -4), (3, 3), (12, 6), (11, 13), (-9, 13), (-9, 13)]
            pen.blob(boot, crayon.shell, 2.4)
        case Part.EYE:
            pen.shape(oval((0, 0), 12, 13), WHITE, 2.6)
            pen.dot((0, 1), 6.5)
            pen.dot((-2, -1.5), 2.2, WHITE)
        case Part.ANTENNA:
            pen.stroke([(-9, 13), (-8, 1), (0, -7)], 4)
            pen.shape(oval((5, -7), 6.5), crayon.shell, 2.4)
        case Part.WING:
            pen.blob([(-15, 11), (-15, 11), (-9, -5), (7, -13), (12, -6), (3, 7)], WING, 2.4)
            pen.line([(-13, 9), (3, -5)], 1.6)
        case Part.TAIL:
            pen.stroke([(-12, -12), (-13, 3), (-5, 13), (5, 10), (7, 1)], 4)
            pen.blob([(7, -14), (7, -14), (15, -1), (11, 3), (7, 1), (3, 3), (-1, -1)], crayon.shell, 2.4)


def part_icon(part: Part) -> bytes:
    return _emoji(lambda pen: draw_symbol(pen, part, _ON_BUTTONS))


def colour_icon() -> bytes:
    return _emoji(_paint_palette)


def surprise_icon() -> bytes:
    return _emoji(_present)


def _emoji(draw: Callable[[Pen], None]) -> bytes:
    pen = Pen(BOX, INNER_SIZE / (BOX[2] - BOX[0]))
    draw(pen)
    return sticker_png(pen.sprite())


def _paint_palette(pen: Pen) -> None:
    pen.blob([(0, -14), (13, -8), (15, 3), (6, 6), (4, 14), (-9, 12), (-15, 0), (-10, -10)], HORN, 2)
    for centre, colour in (((-7, -5), RED), ((1.5, -8), BLUE), ((9, -2), LEAF), ((-7, 5), PLUM)):
        pen.dot(centre, 4, colour)
    pen.shape(oval((0.5, 8), 2.2), PAPER, 1.2)


def _present(pen: Pen) -> None:
    for side in (-1, 1):
        pen.shape(oval((side * 6, -10), 6, 3.6, -side * 28), GOLD, 1.8)
    pen.shape(rounded((-12, -2, 12, 15), 2), PLUM, 2)
    pen.shape(rounded((-14, -6, 14, 1), 2), PLUM, 2)
    pen.shape(rounded((-3, -7, 3, 15), 1), GOLD, 1.6)
