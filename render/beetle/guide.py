"""The pencil guide for parts that are still to come. It is the same for everyone, so it gives no style away."""

from collections.abc import Sequence

from bugbox.render.beetle.antennae import rooted
from bugbox.render.beetle.crayons import SKETCH_TONES, Crayon
from bugbox.render.beetle.eyes import EYE
from bugbox.render.beetle.heads import HEAD_Y
from bugbox.render.beetle.legs import bones
from bugbox.render.beetle.wings import PLAIN_WING, raised
from bugbox.render.palette import lighter
from bugbox.render.pen import Pen, Point, oval, spline

_SHADING, _EDGE, _LINE = SKETCH_TONES


def _outline(pen: Pen, outline: Sequence[Point]) -> None:
    pen.fill(outline, _SHADING)
    pen.line([*outline, outline[0]], 3.4, _LINE)


def sketch_body(pen: Pen, _crayon: Crayon) -> None:
    _outline(pen, oval((0, 35), 52, 60))


def sketch_head(pen: Pen, _crayon: Crayon) -> None:
    _outline(pen, oval((0, HEAD_Y), 39, 31))


def sketch_eye(pen: Pen, _crayon: Crayon) -> None:
    _outline(pen, oval(EYE, 10))


def sketch_eye_on_skin(pen: Pen, crayon: Crayon) -> None:
    ring = oval(EYE, 9.5)
    pen.dashes([*ring, ring[0]], 2.4, lighter(crayon.skin, 0.75), 3, 4.5)


def sketch_antenna(pen: Pen, _crayon: Crayon, is_aside: bool) -> None:
    at = rooted(is_aside)
    pen.line(at(spline([(0, 0), (8, -20), (26, -32)])), 4.4, _LINE)
    _outline(pen, at(oval((30, -33), 7)))


def sketch_leg(pen: Pen, _crayon: Crayon, pair: int) -> None:
    joints, at = bones(pair)
    pen.line(spline(joints), 5, _LINE)
    _outline(pen, at(oval((3, 9), 12, 9)))


def sketch_wing(pen: Pen, _crayon: Crayon) -> None:
    _outline(pen, raised(spline(PLAIN_WING, closed=True)))


def sketch_tail(pen: Pen, _crayon: Crayon) -> None:
    _outline(pen, spline([(-14, 86), (-14, 104), (0, 120), (0, 120), (14, 104), (14, 86)], closed=True))
