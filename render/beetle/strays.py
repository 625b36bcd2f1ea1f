"""What becomes of a part that was rolled but could not be drawn: it makes off. Each is drawn round (0, 0)."""

from collections.abc import Callable
from typing import Literal

from bugbox.games.beetle.parts import Miss, Part
from bugbox.render.beetle.crayons import BLUSH, HORN, SKETCH_TONES, WING, Crayon
from bugbox.render.palette import BLUE, INK, LEAF, ORANGE, PINK, RED, WHITE, darker
from bugbox.render.pen import Pen, Point, oval, placing, polar, rounded, spline

Stray = Part | Literal[Miss.BLANK]
_TRAIL = darker(SKETCH_TONES[-1], 0.45)


def _face(pen: Pen, x: float, y: float) -> None:
    for dx in (-5.5, 5.5):
        pen.shape(oval((x + dx, y), 5), WHITE, 1.8)
        pen.dot((x + dx - 1, y + 0.5), 2.4)
    pen.stroke([(x - 4, y + 8), (x, y + 10.5), (x + 4, y + 8)], 2.2)


def _rush(pen: Pen, *starts: Point) -> None:
    for x, y in starts:
        pen.line([(x, y), (x + 10, y)], 2.8, _TRAIL, 1.6)


def _potato(pen: Pen) -> None:
    for leg in ([(-6, 14), (-12, 25), (-18, 24)], [(6, 14), (11, 22), (7, 27)]):
        pen.line(leg, 3)
    pen.blob([(-23, -6), (-12, -21), (4, -20), (19, -11), (20, 8), (4, 17), (-16, 13)], HORN, 3)
    for centre in ((12, -8), (10, 7), (-15, 7)):
        pen.dot(centre, 1.8, darker(HORN, 0.5))
    _face(pen, -4, -7)


def _balloon(pen: Pen) -> None:
    pen.stroke([(0, 10), (5, 17), (-1, 22), (7, 28)], 2.2)
    pen.shape([(0, 6), (5, 13), (-4, 13)], PINK, 2)
    pen.shape(oval((-2, -9), 20, 18, -10), PINK, 3)
    _face(pen, -2, -12)


def _hopping_leg(pen: Pen) -> None:
    pen.dashes(spline([(0, 18), (8, 27), (8, 27), (16, 13), (26, 26)]), 2.6, _TRAIL, 3, 5)
    at = placing((-6, -4), 22)
    pen.stroke(at([(-4, -22), (5, -13), (0, 0)]), 5)
    pen.blob(at([(7, -1), (7, -1), (-7, -1), (-7, -1), (-8, 6), (-18, 10), (-16, 19), (7, 18), (7, 18)]), RED, 3)
    pen.shape(at(rounded((-8, -4, 8, 3), 3)), WHITE, 2.4)
    _rush(pen, (12, -14), (14, -4))


def _rolling_eye(pen: Pen) -> None:
    pen.stroke([(-27, 22), (0, 19), (26, 14)], 2.6, _TRAIL)
    pen.shape(oval((-8, 0), 18), WHITE, 3)
    pen.dot((-2, -7), 7.5)
    pen.dot((-4.5, -9.5), 2.6, WHITE)
    _rush(pen, (14, -12), (17, -3), (15, 6))


def _thieving_ant(pen: Pen) -> None:
    for x in (-3, 4, 11):
        pen.line([(x - 6, 27), (x, 15), (x + 4, 27)], 2.2)
    for centre, radius in (((18, 13), 9), ((4, 14), 6), ((-12, 9), 10)):
        pen.shape(oval(centre, radius), ORANGE, 2.6)
    pen.shape(oval((-15, 7), 4.4), WHITE, 1.6)
    pen.dot((-16, 7), 2.2)
    pen.line([(3, 10), (3, -10)], 2.6)
    pen.stroke([(25, -6), (4, -12), (-14, -18)], 4.4)
    pen.shape(oval((-18, -19), 8), RED, 2.8)


def _flying_wing(pen: Pen) -> None:
    pen.dashes(spline([(4, 6), (16, 22), (25, 14), (15, 12), (6, 26)]), 2.6, _TRAIL, 3, 5)
    pen.blob([(6, 6), (6, 6), (2, -14), (-15, -26), (-27, -17), (-19, 0)], WING, 3, BLUE)
    pen.line([(4, 4), (-16, -14)], 2.2, BLUE, 1)
    _rush(pen, (8, -20), (13, -11))


def _wagging_tail(pen: Pen) -> None:
    path = spline([(20, 21), (8, 13), (-4, 21), (-15, 12), (-12, -8)])
    pen.line(path, 10, INK, 20)
    pen.line(path, 4.5, BLUSH, 14)
    pen.shape(oval((-12, -12), 14), BLUSH, 2.8)
    _face(pen, -12, -15)
    for reach in (10, 16):
        pen.line([polar((14, 16), reach, degrees) for degrees in range(-90, -20, 10)], 2.4, _TRAIL)


def _leaf(pen: Pen) -> None:
    gust = [(27, 16), (4, 16), *(polar((-8, 21), 6 - step / 4, -90 - step * 25) for step in range(12))]
    pen.line(gust, 2.6, BLUE)
    pen.line([(27, 7), (15, 7)], 2.6, BLUE)
    pen.blob([(12, -2), (12, -2), (6, -19), (-10, -25), (-27, -22), (-27, -22), (-19, -4), (-3, 3)], LEAF, 3)
    pen.stroke([(20, -2), (2, -6), (-17, -17)], 2.6, tip=1.4)


_DRAWINGS: dict[Stray, Callable[[Pen], None]] = {
    Part.BODY: _potato,
    Part.HEAD: _balloon,
    Part.LEG: _hopping_leg,
    Part.EYE: _rolling_eye,
    Part.ANTENNA: _thieving_ant,
    Part.WING: _flying_wing,
    Part.TAIL: _wagging_tail,
    Miss.BLANK: _leaf,
}


def draw_stray(pen: Pen, _crayon: Crayon, stray: Stray) -> None:
    _DRAWINGS[stray](pen)
