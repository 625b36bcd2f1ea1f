"""A beetle's right legs, from the body's edge at (0, 0). A hand or a foot is drawn downwards from its own (0, 0)."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bugbox.render.beetle.crayons import BOOTS, Crayon
from bugbox.render.beetle.shells import half_width
from bugbox.render.palette import BLUE, GOLD, INK, LEAF, ORANGE, PINK, PLUM, RED, SILVER, TEAL, WHITE, Colour
from bugbox.render.pen import Pen, Placing, Point, oval, placing, polar, rounded, spline

# Front, middle and hind: the hip's height, then the knee, the ankle and the foot's tilt.
_PAIRS = ((10, (19, -1), (28, -15), 24), (38, (16, -10), (27, 0), -30), (64, (15, 5), (20, 22), -8))
_NARROWEST, _WIDEST = 44, 61
"""Where a hip may be, whatever the body: the feet must keep clear of the tail, and within the beetle's square."""
_MITTEN = ((-6, 0), (-6, 0), (-11, 5), (-14, 11), (-10, 13), (-7, 11), (-5, 19), (4, 20), (9, 11), (6, 0), (6, 0))
_BOOT = ((-7, -1), (-7, -1), (7, -1), (7, -1), (8, 6), (16, 8), (20, 14), (17, 19), (4, 19), (-7, 18), (-7, 10))
_Drawing = Callable[[Pen, Placing, Colour], None]


def hip(body: int, pair: int) -> Point:
    height = _PAIRS[pair][0]
    return min(_WIDEST, max(_NARROWEST, half_width(body, height))), height


def bones(pair: int) -> tuple[list[Point], Placing]:
    """A leg's joints, and how to put something on its end. The front pair are held up, as hands."""
    _height, knee, ankle, tilt = _PAIRS[pair]
    onto = placing(ankle, tilt)

    def at(points: Sequence[Point]) -> list[Point]:
        return onto(points if pair else [(x, -y) for x, y in points])

    return [(-22, 2), (-2, 0), knee, ankle], at


def _cuff(pen: Pen, at: Placing) -> None:
    pen.shape(at(rounded((-8, -3, 8, 3.5), 3)), WHITE, 2.4)


def _mitten(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.blob(at(_MITTEN), colour, 3)
    _cuff(pen, at)


def _glove(pen: Pen, at: Placing, colour: Colour) -> None:
    for width, paint in ((10, INK), (4.6, colour)):
        for tip in ((-12, 10), (-5, 19), (4, 20), (11, 14)):
            pen.line(at([(0, 6), tip]), width, paint)
    pen.fill(at(oval((0, 7), 6)), colour)
    _cuff(pen, at)


def _boot(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.blob(at(_BOOT), colour, 3)
    _cuff(pen, at)


def _welly(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.blob(
        at([(-9, -6), (-9, -6), (9, -6), (9, -6), (8, 10), (18, 13), (20, 23), (20, 23), (-8, 23), (-8, 23)]), colour
    )
    pen.line(at([(-7, 23), (19, 23)]), 5.5)


def _boxing_glove(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.shape(at(oval((1, 14), 13, 12.5)), colour, 3)
    pen.shape(at(oval((-10, 10), 5, 7, 15)), colour, 2.6)
    pen.stroke(at([(3, 21), (7, 19), (9, 14)]), 2.6, WHITE)
    _cuff(pen, at)


def _sock(pen: Pen, at: Placing, colour: Colour) -> None:
    path = at(spline([(0, -3), (0, 10), (5, 17), (15, 18)]))
    pen.line(path, 17)
    pen.line(path, 11.5, colour)
    for stripe in ([(-4, 1), (4, 1)], [(-4, 10), (4, 8.5)], [(6, 21), (8, 13.5)]):
        pen.line(at(stripe), 4, WHITE)


def _flipper(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.shape(at([(-4, -2), (4, -2), (20, 20), (10, 19), (4, 28), (-3, 21), (-13, 24)]), colour, 3)
    for toe in ((9, 16), (-3, 17)):
        pen.line(at([(1, 7), toe]), 2)


def _trainer(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.blob(at([(-8, 0), (-8, 0), (5, 0), (5, 0), (12, 6), (23, 10), (24, 17), (24, 17), (-9, 17), (-9, 17)]), colour)
    pen.line(at([(-2, 11), (3, 5), (6, 11), (10, 8)]), 2.4, WHITE)
    pen.shape(at(rounded((-10, 15, 25, 22), 3)), WHITE, 2.4)


def _high_heel(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.line(at([(-6, 8), (-6, 26)]), 5, tip=3)
    shoe = [(-7, -2), (-7, -2), (3, 3), (11, 14), (17, 15), (24, 25), (24, 25), (8, 25), (1, 14), (-9, 8)]
    pen.blob(at(shoe), colour, 2.8)
    pen.shape(at(oval((14, 14), 3.6)), GOLD, 1.8)


def _fluff(pen: Pen, at: Placing, colour: Colour, centre: Point = (0, 11), radius: float = 8) -> None:
    for grown, paint in ((6.6, INK), (4, colour)):
        for degrees in range(0, 360, 45):
            pen.fill(at(oval(polar(centre, radius, degrees), grown)), paint)
    pen.fill(at(oval(centre, radius)), colour)


def _slipper(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.blob(at([(-8, 2), (3, 0), (16, 6), (23, 14), (18, 20), (-7, 19)]), colour, 3)
    _fluff(pen, at, WHITE, (13, 3), 4)


def _roller_skate(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.blob(at(_BOOT), WHITE, 3)
    pen.line(at([(-4, 5), (4, 5)]), 3.4, colour)
    for x in (-2, 14):
        pen.shape(at(oval((x, 23), 6.5)), colour, 2.6)
        pen.fill(at(oval((x, 23), 2)), WHITE)


def _spring(pen: Pen, at: Placing, colour: Colour) -> None:
    pen.line(at([(10 * math.sin(step * math.pi / 6), step * 0.62) for step in range(37)]), 3.2)
    pen.shape(at(rounded((-12, 21, 12, 28), 3)), colour, 2.6)


class _Style(NamedTuple):
    hand: _Drawing
    foot: _Drawing
    colour: Colour
    is_burly: bool = False


_PLAIN = tuple(_Style(_mitten, _boot, colour, body in (1, 2, 5)) for body, colour in enumerate(BOOTS))
"""The first style takes after the body that it is on."""
_FANCY = (
    _Style(_glove, _welly, LEAF, is_burly=True),
    _Style(_boxing_glove, _boxing_glove, ORANGE, is_burly=True),
    _Style(_sock, _sock, TEAL),
    _Style(_flipper, _flipper, GOLD),
    _Style(_mitten, _trainer, BLUE),
    _Style(_glove, _high_heel, PINK),
    _Style(_fluff, _slipper, PLUM),
    _Style(_roller_skate, _roller_skate, RED),
    _Style(_spring, _spring, SILVER),
)


def draw_leg(pen: Pen, _crayon: Crayon, style: int, pair: int, body: int) -> None:
    (hand, foot, colour, is_burly), (joints, at) = (_PLAIN[body], *_FANCY)[style], bones(pair)
    if is_burly:
        for degrees in (-105, -60):
            pen.line([joints[2], polar(joints[2], 11, degrees + 38 * (pair - 1))], 6, tip=1.6)
    pen.stroke(joints, 8 if is_burly else 6, tip=5.4)
    (foot if pair else hand)(pen, at, colour)
