"""A beetle's tail, which is wide since there is little room below."""

from bugbox.render.beetle.crayons import BOOTS, GLOW, Crayon
from bugbox.render.beetle.shells import SIDES, on_side
from bugbox.render.palette import BLUE, GOLD, INK, ORANGE, PAPER, PINK, RED, SILVER, WHITE, Colour
from bugbox.render.pen import Pen, Point, oval, polar, rounded, spline


def _both(right: list[Point]) -> list[Point]:
    return [*right, *on_side(right, -1)[::-1]]


def _curl(pen: Pen, colour: Colour) -> None:
    curl = spline([(-12, 86), (-16, 104), (0, 114), (24, 115), (38, 107), (34, 96), (24, 98)])
    pen.line(curl, 18, INK, tip=12)
    pen.line(curl, 11, colour, tip=5)


def _spade(pen: Pen, colour: Colour) -> None:
    pen.blob(_both([(10, 86), (16, 96), (32, 103), (24, 115), (0, 121)]), colour, 4)


def _sting(pen: Pen, colour: Colour) -> None:
    pen.shape(_both([(10, 88), (14, 101), (40, 94), (28, 112), (0, 121)]), colour, 4)


def _brush(pen: Pen, colour: Colour) -> None:
    pen.blob([(-12, 84), (-17, 104), (0, 119), (26, 118), (44, 98), (44, 98), (24, 101), (12, 84)], colour, 4)
    pen.stroke([(-4, 103), (8, 111), (24, 110)], 2.2, tip=1)


def _light_bulb(pen: Pen) -> None:
    pen.line([(-8, 88), (-20, 102), (-18, 110), (-6, 110)], 4.4)
    pen.shape(rounded((-10, 103, 6, 117), 2), SILVER, 2.6)
    pen.blob([(4, 104), (4, 104), (13, 102), (24, 96), (36, 102), (36, 115), (24, 121), (13, 117), (4, 116)], GLOW, 3)
    pen.line([(8, 110), (19, 110), (22, 104), (25, 114), (29, 107)], 2.2, ORANGE)


def _fish(pen: Pen) -> None:
    pen.blob(_both([(9, 86), (12, 98), (30, 103), (42, 119), (42, 119), (18, 120), (0, 111)]), BLUE, 3.4)
    for side in SIDES:
        pen.stroke(on_side([(6, 103), (18, 110), (30, 114)], side), 2.4, WHITE, 1.4)


def _bow(pen: Pen) -> None:
    pen.line([(0, 88), (0, 106)], 6)
    for side in SIDES:
        pen.blob(on_side([(0, 108), (0, 108), (28, 96), (38, 107), (31, 120)], side), PINK, 3.2)
        pen.dot((side * 27, 108), 3.4, WHITE)
    pen.shape(oval((0, 108), 7.5), RED, 2.8)


def _pompom(pen: Pen) -> None:
    tufts = [(x * 1.45, y) for x, y in (polar((0, 102), 12, degrees) for degrees in range(10, 370, 40))]
    for radius, paint in ((9.6, INK), (6.6, WHITE)):
        for tuft in tufts:
            pen.dot(tuft, radius, paint)
    pen.fill(oval((0, 102), 18, 12), WHITE)
    pen.stroke([(-7, 108), (0, 112), (7, 108)], 2.2, SILVER)


def _rocket(pen: Pen) -> None:
    pen.shape(_both([(18, 100), (38, 116), (19, 112), (18, 121), (8, 116), (0, 122)]), RED, 2.4)
    pen.fill(_both([(14, 102), (22, 110), (10, 110), (0, 117)]), GLOW)
    pen.shape(_both([(16, 84), (27, 104)]), SILVER, 3)


def _key(pen: Pen) -> None:
    pen.shape(rounded((-5, 86, 5, 112), 2), GOLD, 3)
    pen.blob(_both([(0, 106), (10, 103), (24, 98), (36, 109), (24, 121), (10, 116), (0, 114)]), GOLD, 3)
    for side in SIDES:
        pen.shape(oval((side * 23, 109.5), 4.6), PAPER, 2.4)


PLAIN_TAILS = (_curl, _spade, _sting, _brush)
"""The first styles, whose colour goes by the body."""
_FANCY = (_light_bulb, _fish, _bow, _pompom, _rocket, _key)


def draw_tail(pen: Pen, _crayon: Crayon, style: int, body: int) -> None:
    if style < len(PLAIN_TAILS):
        PLAIN_TAILS[style](pen, BOOTS[body])
    else:
        _FANCY[style - len(PLAIN_TAILS)](pen)
