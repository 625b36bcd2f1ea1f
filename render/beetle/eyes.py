"""A beetle's eyes. They are in the same place on every head, and each is whole without the other."""

from collections.abc import Callable

from bugbox.render.beetle.crayons import GLOW, WING, Crayon
from bugbox.render.beetle.shells import on_side
from bugbox.render.palette import GOLD, INK, PLUM, RED, WHITE, darker
from bugbox.render.pen import Pen, Point, moved, oval, polar, spline, star, turned

EYE = 16.5, -54
"""The middle of the right eye."""
ROUND, SLEEPY, SPECTACLES, GOOGLY, SUNGLASSES = 0, 1, 5, 6, 8
_HEART = ((0, -6), (0, -6), (7, -13), (15, -7), (11, 5), (0, 15), (0, 15), (-11, 5), (-15, -7), (-7, -13))


def _middle(side: int) -> Point:
    return side * EYE[0], EYE[1]


def _white(side: int) -> list[Point]:
    return oval(_middle(side), 13.5 + side * 0.7, 15 + side * 0.7)


def _round(pen: Pen, _crayon: Crayon, side: int) -> None:
    pen.shape(_white(side), WHITE, 3)
    x, y = side * (EYE[0] - 2) + 0.5, EYE[1] + 1.5
    pen.dot((x, y), 7.4)
    pen.dot((x - 2.6, y - 3), 2.7, WHITE)
    pen.dot((x + 2.8, y + 2.8), 1.2, WHITE)


def _sleepy(pen: Pen, crayon: Crayon, side: int) -> None:
    with pen.inside(_white(side)):
        pen.fill(_white(side), WHITE)
        pen.dot((side * 15, -51), 7.4)
        pen.dot((side * 15 - 2.6, -52), 2.4, WHITE)
        pen.shape(oval((side * EYE[0], -68), 28, 12.5, side * 7), darker(crayon.skin, 0.2), 3)
    pen.shape(_white(side), None, 3)


def _fierce(pen: Pen, _crayon: Crayon, side: int) -> None:
    pen.blob(on_side([(3, -54), (3, -54), (30, -65), (30, -65), (29, -48), (17, -41), (6, -45)], side), GLOW, 3)
    pen.dot((side * 16, -51), 4.8)
    pen.line(on_side([(4, -56), (18, -63), (33, -69)], side), 6, tip=9)


def _lashes(pen: Pen, crayon: Crayon, side: int) -> None:
    for degrees in (-4, -34, -64, -94):
        lash = [polar(EYE, 13, degrees), polar(EYE, 20, degrees), polar(EYE, 26, degrees - 10)]
        pen.stroke(on_side(lash, side), 5, tip=2.4)
    _round(pen, crayon, side)


def _starry(pen: Pen, _crayon: Crayon, side: int) -> None:
    pen.shape(turned(star((side * 18, -55), 18, 10), side * 10, _middle(side)), GOLD, 2.8)
    pen.dot((side * 18, -54), 4.6)
    pen.dot((side * 18 - 1.5, -55.5), 1.5, WHITE)


def _spectacles(pen: Pen, _crayon: Crayon, side: int) -> None:
    pen.line(on_side([(30, -56), (38, -59)], side), 4)
    pen.shape(oval((side * 17, -55), 16), RED, 2.6)
    pen.shape(oval((side * 17, -55), 10.5), WING, 1.8)
    pen.dot((side * 15, -54), 3.8)


def _googly(pen: Pen, _crayon: Crayon, side: int) -> None:
    centre, radius, glance = ((16, -59), 19, -50) if side > 0 else ((-17, -52), 11.5, 140)
    pen.shape(oval(centre, radius), WHITE, 3)
    pen.dot(polar(centre, radius * 0.45, glance), 3 + radius / 6)


def _heart(pen: Pen, _crayon: Crayon, side: int) -> None:
    pen.blob(moved(turned(_HEART, side * 10), side * 17, -55), RED, 2.8)
    pen.fill(oval((side * 17 - 7, -61), 3.6, 2.6, -40), WHITE)


def _sunglasses(pen: Pen, _crayon: Crayon, side: int) -> None:
    lens = spline(on_side([(3, -64), (3, -64), (35, -66), (35, -66), (31, -47), (18, -41), (6, -46)], side), True)
    pen.shape(lens, INK, 3)
    pen.line(on_side([(0, -62), (39, -64)], side), 5)
    for x, length in ((-3, 11), (5, 6)):
        start = side * 18 + x, -60
        pen.line([start, polar(start, length, 125)], 2.8, WHITE)


def _dizzy(pen: Pen, _crayon: Crayon, side: int) -> None:
    pen.shape(oval((side * 17, -55), 15.5), WHITE, 3)
    pen.line(on_side([polar((17, -55), step * 0.36, step * 20) for step in range(36)], side), 3.2, PLUM)


_STYLES: tuple[Callable[[Pen, Crayon, int], None], ...] = (
    *(_round, _sleepy, _fierce, _lashes, _starry),
    *(_spectacles, _googly, _heart, _sunglasses, _dizzy),
)


def draw_eye(pen: Pen, crayon: Crayon, style: int, side: int) -> None:
    _STYLES[style](pen, crayon, side)
