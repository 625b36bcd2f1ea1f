"""A beetle's mouth in each of its moods, with the snout or moustache that some heads have over it."""

from enum import Enum, auto

from bugbox.render.beetle.crayons import BLUSH, Crayon
from bugbox.render.beetle.shells import SIDES, on_side
from bugbox.render.palette import INK, RED, WHITE, darker
from bugbox.render.pen import Pen, Point, moved, oval, polar, spline

_GRINNING, _TOOTHY, _SNOUT, _MOUSTACHE = (0, 2, 5, 8), (1, 7, 9), 3, 6
"""Styles of head."""
_WHISKER = ((0, -39), (0, -39), (12, -41), (27, -35), (40, -38), (46, -48), (46, -48), (47, -33), (30, -25), (10, -29))


class Mood(Enum):
    CONTENT = auto()
    WHISTLING = auto()
    CHEEKY = auto()
    YAWNING = auto()
    BURSTING = auto()
    """About to make the call."""
    LAUGHING = auto()


def draw_mouth(pen: Pen, crayon: Crayon, head: int, mood: Mood) -> None:
    # The mouth makes way for what hangs over it.
    x, y = {_SNOUT: (-14, 2), _MOUSTACHE: (0, 6)}.get(head, (0, 0))

    def at(*points: Point) -> list[Point]:
        return moved(points, x, y)

    match mood:
        case Mood.CONTENT:
            _smile(pen, head, y)
        case Mood.WHISTLING:
            pen.shape(at(*oval((-2, -28), 5)), darker(RED, 0.5), 3.4)
            _note(pen)
        case Mood.CHEEKY:
            pen.blob(at((-7, -30), (-7, -30), (8, -31), (8, -31), (10, -15), (3, -9), (-6, -14)), BLUSH, 2.8)
            pen.line(at((1, -28), (2, -19)), 2)
            pen.stroke(at((-13, -32), (0, -30), (13, -33)), 3.4)
        case Mood.YAWNING:
            _open(pen, at(*oval((0, -24), 11, 13)), x, y + 5, has_teeth=False)
        case Mood.BURSTING:
            for side in SIDES:
                pen.fill(oval((side * 29, -27), 14, 12), BLUSH)
                pen.line(on_side([polar((29, -27), 13.5, degrees) for degrees in range(-60, 170, 15)], side), 3.4)
            pen.stroke(at((-9, -28), (-4, -31), (0, -27), (4, -31), (9, -28)), 3)
        case Mood.LAUGHING:
            grin = at((-16, -37), (-16, -37), (0, -35), (16, -37), (16, -37), (11, -23), (0, -18), (-11, -23))
            _open(pen, spline(grin, closed=True), x, y, has_teeth=True)
    if head == _SNOUT:
        _snout(pen, crayon)
    elif head == _MOUSTACHE:
        for side in SIDES:
            pen.blob(on_side(_WHISKER, side), WHITE, 2.8)


def _smile(pen: Pen, head: int, drop: float) -> None:
    if head in _GRINNING:
        pen.blob([(-12, -35), (-12, -35), (0, -33), (12, -35), (12, -35), (7, -25), (-7, -25)], WHITE, 2.8)
    elif head == _SNOUT:
        pen.stroke([(-19, -29), (-15, -24), (-9, -23)], 2.8)
    else:
        if head in _TOOTHY:
            pen.shape([(-5, -29), (5, -29), (5, -22), (-5, -22)], WHITE, 2)
        pen.stroke(moved([(-12, -34), (-6, -29), (6, -29), (12, -35)], 0, drop), 3.2)


def _open(pen: Pen, mouth: list[Point], x: float, y: float, *, has_teeth: bool) -> None:
    with pen.inside(mouth):
        pen.fill(mouth, darker(RED, 0.5))
        pen.fill(oval((x, y - 19), 10, 7), BLUSH)
        if has_teeth:
            pen.line([(x - 16, y - 34), (x + 16, y - 34)], 6, WHITE)
    pen.shape(mouth, None, 3)


def _note(pen: Pen) -> None:
    pen.fill(oval((-57, -36), 6, 4.6, -20), INK)
    pen.line([(-52.5, -37), (-55, -56), (-47, -52)], 3)


def _snout(pen: Pen, crayon: Crayon) -> None:
    path = spline([(0, -38), (2, -22), (14, -9), (33, -11), (44, -27)])
    pen.line(path[3:], 19, INK, tip=14)
    pen.line(path, 13, crayon.skin, tip=8)
    pen.shape(oval((45, -29), 8, 5, 25), darker(crayon.skin, 0.3), 3)
