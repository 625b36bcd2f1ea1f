"""The egg that waits for a body. Whoever is inside finds ways to pass the time.

It is drawn with its peephole where a head has its eyes, so that it can borrow those.
"""

from bisect import bisect
from collections.abc import Callable

from bugbox.render.beetle.crayons import BLUSH, HORN, WING, Crayon, eggshell
from bugbox.render.beetle.eyes import GOOGLY, ROUND, SLEEPY, SPECTACLES, SUNGLASSES, draw_eye
from bugbox.render.beetle.shells import OUTLINE, SIDES, on_side
from bugbox.render.palette import BLUE, GOLD, INK, ORANGE, PLUM, RED, SILVER, TEAL, WHITE, darker
from bugbox.render.pen import Pen, Point, oval, polar, rounded, spline

_FLANK = [(22.0, -103.0), (42, -74), (52, -34), (42, 4)]
_SHELL = spline([(0, -112), *_FLANK, (0, 22), *on_side(_FLANK, -1)[::-1]], closed=True)
_SPOTS = ((-12, -97, 10), (22, -88, 7), (-38, -20, 13), (2, -12, 10), (38, -18, 12), (-16, 8, 8), (22, 8, 8))
_STRAW = darker(HORN, 0.5)


def _zigzag(y: float) -> list[Point]:
    return [(x, y + (4 if index % 2 else -4)) for index, x in enumerate(range(-60, 61, 12))]


def _shell(pen: Pen, crayon: Crayon) -> None:
    with pen.inside(_SHELL):
        pen.fill(_SHELL, eggshell(crayon))
        for x, y, radius in _SPOTS:
            pen.fill(oval((x, y), radius, radius * 0.88, x), crayon.shell)
        pen.stroke([(-31, -80), (-27, -90), (-22, -97)], 4, WHITE, 2)
        pen.shape([*_zigzag(-72), *_zigzag(-37)[::-1]], INK, 2)
    pen.shape(_SHELL, None, OUTLINE)


def _nest(pen: Pen) -> None:
    pen.blob([(-62, -4), (-62, -4), (0, 6), (62, -4), (62, -4), (50, 21), (0, 30), (-50, 21)], HORN, 3.6)
    for x, y in ((-52, 7), (-22, 13), (14, 12), (-36, 18), (0, 22), (28, 18)):
        pen.stroke([(x, y), (x + 11, y + 1.5 - x / 20), (x + 22, y - x / 9 - 1)], 2.4, _STRAW, 1.4)
    for side in SIDES:
        for start, end in (((58, 0), (70, -9)), ((56, 8), (71, 6))):
            pen.line(on_side([start, end], side), 3, tip=1.6)


def _eyes(pen: Pen, crayon: Crayon, style: int) -> None:
    for side in SIDES:
        draw_eye(pen, crayon, style, side)


def _peeking(pen: Pen, crayon: Crayon) -> None:
    _eyes(pen, crayon, ROUND)


def _knocking(pen: Pen, crayon: Crayon) -> None:
    _eyes(pen, crayon, GOOGLY)
    pen.line([(-12, -34), (-18, -24), (-10, -17), (-16, -6)], 3, tip=1.6)
    pen.line([(12, -76), (7, -86), (14, -93), (9, -102)], 3, tip=1.6)
    for side in SIDES:
        for reach in (0, 9):
            arc = [polar((0, -62), 53 + reach, degrees) for degrees in range(-42, -17 - reach // 2, 4)]
            pen.line(on_side(arc, side), 3)


def _having_tea(pen: Pen, crayon: Crayon) -> None:
    _eyes(pen, crayon, SLEEPY)
    for width, paint in ((8, INK), (3, TEAL)):
        pen.line([polar((-48, -14), 9, degrees) for degrees in range(90, 271, 20)], width, paint)
    pen.shape(rounded((-49, -29, -17, 3), 6), TEAL, 3.2)
    pen.fill(oval((-33, -13), 7), WHITE)
    pen.stroke([(-46, -34), (-56, -44), (-53, -54), (-61, -66)], 4, SILVER, 2.4)
    pen.line([(-26, -28), (-22, -37), (-12, -37)], 4, RED)


def _on_holiday(pen: Pen, crayon: Crayon) -> None:
    for side in SIDES:
        pen.fill(oval((side * 19, -54), 21, 17), crayon.skin)
    _eyes(pen, crayon, SUNGLASSES)
    ring = spline([(-54, -19), (-32, -10), (0, -7), (32, -10), (54, -19)])
    pen.line(ring, 26)
    pen.line(ring, 19, WHITE)
    pen.dashes(ring, 19, RED, 2, 35)
    pen.shape(oval((-2, -88), 56, 10, -7), GOLD, 3.2)
    pen.blob([(-31, -88), (-31, -88), (-24, -113), (-4, -119), (18, -116), (27, -95), (27, -95), (0, -88)], GOLD, 3.2)
    pen.stroke([(-26, -93), (0, -94), (23, -99)], 7, RED)


def _asleep(pen: Pen, crayon: Crayon) -> None:
    for side in SIDES:
        pen.shape(oval((side * 16.5, -54), 14), crayon.skin, 3)
        pen.stroke(on_side([(7, -53), (16, -47), (26, -53)], side), 3.4)
    cap = [(-40, -82), (-40, -82), (-28, -110), (0, -122), (34, -116), (58, -92), (58, -92), (34, -98), (40, -82)]
    pen.blob([*cap, (40, -82)], BLUE, 3.2)
    for centre in ((-16, -103), (8, -108), (18, -95)):
        pen.dot(centre, 4, WING)
    pen.shape(rounded((-45, -88, 45, -75), 6), WHITE, 3)
    pen.shape(oval((59, -86), 8), WHITE, 3)
    for x, y, size in ((-68, -62, 9), (-66, -86, 13)):
        pen.line([(x, y), (x + size, y), (x, y + size), (x + size, y + size)], 3.4, PLUM)


def _grown_old(pen: Pen, crayon: Crayon) -> None:
    beard = [(-36, -38), (-36, -38), (36, -38), (36, -38), (34, -12), (16, 12), (10, 32), (10, 32), (-8, 20), (-30, -8)]
    pen.blob(beard, WHITE, 3.2)
    for x in (-16, 0, 16):
        pen.stroke([(x, -18), (x * 0.9, -6), (x * 0.5 + 3, 8)], 2.6, SILVER)
    _eyes(pen, crayon, SPECTACLES)
    for side in SIDES:
        pen.blob(on_side([(0, -38), (0, -38), (20, -37), (42, -22), (42, -22), (14, -22)], side), WHITE, 2.8)
        pen.blob(on_side([(6, -76), (18, -85), (41, -76), (41, -76), (20, -73)], side), WHITE, 2.6)
    pen.shape(oval((0, -39), 7, 6), BLUSH, 2.6)
    cane = [(62, 26), *(polar((54, -36), 8, degrees) for degrees in range(0, -181, -30))]
    pen.line(cane, 9)
    pen.line(cane, 4, ORANGE)


_PASTIMES: dict[int, Callable[[Pen, Crayon], None]] = {
    0: _peeking,
    2: _knocking,
    4: _having_tea,
    7: _on_holiday,
    10: _asleep,
    14: _grown_old,
}
"""By the number of rolls after which each begins."""
WAITS = tuple(_PASTIMES)


def pastime(wait: int) -> int:
    """The number of rolls after which the egg began what it is doing now."""
    return WAITS[bisect(WAITS, wait) - 1]


def draw_egg(pen: Pen, crayon: Crayon, wait: int) -> None:
    _shell(pen, crayon)
    _nest(pen)
    _PASTIMES[pastime(wait)](pen, crayon)
