"""A beetle's head, and what grows or is worn on top of it."""

from collections.abc import Callable
from typing import NamedTuple

from bugbox.render.beetle.crayons import ANTLER, BLUSH, GLOW, HORN, Crayon
from bugbox.render.beetle.shells import OUTLINE, SIDES, colour_in, on_side
from bugbox.render.palette import BLUE, GOLD, LEAF, PINK, RED, TEAL
from bugbox.render.pen import Pen, Point, oval, polar, spline

HEAD_Y = -46
_ANTLER_OUTLINE = (
    (16, -68), (27, -84), (26, -92), (26, -92), (14, -90), (14, -90), (23, -100), (23, -100), (18, -107),
    (7, -112), (7, -112), (22, -117), (39, -107), (45, -87), (37, -64),
)  # fmt: skip
_HORN_OUTLINE = ((-19, -68), (-17, -88), (-6, -107), (14, -118), (14, -118), (8, -102), (11, -85), (20, -68))
_FLAME = (
    (-18, -70), (-24, -86), (-19, -102), (-19, -102), (-10, -93), (-10, -93), (-6, -108), (6, -119), (6, -119),
    (7, -106), (12, -96), (12, -96), (20, -104), (20, -104), (24, -86), (18, -70),
)  # fmt: skip


def _antlers(pen: Pen) -> None:
    for side in SIDES:
        pen.blob(on_side(_ANTLER_OUTLINE, side), ANTLER, 3.6)


def _horn(pen: Pen) -> None:
    pen.blob(_HORN_OUTLINE, HORN, 3.6)
    for x, y in ((-17, -86), (-13, -96)):
        pen.stroke([(x, y), (x + 7, y + 2.5), (x + 15, y + 2)], 2.2, tip=1)


def _quiff(pen: Pen) -> None:
    pen.blob(_FLAME, RED, 3.4)
    pen.fill(spline([(-11, -72), (-12, -84), (1, -100), (1, -100), (12, -84), (11, -72)], closed=True), GLOW)


def _sun_crown(pen: Pen) -> None:
    for degrees in (-140, -40, -115, -65, -90):
        pen.shape(oval(polar((0, -48), 35, degrees), 16, 9, degrees), GOLD, 3.2)


def _sprout(pen: Pen) -> None:
    pen.stroke([(0, -74), (0, -84), (1, -94)], 3.6)
    for centre, tilt in (((-11, -99), 35), ((13, -103), -40)):
        pen.shape(oval(centre, 14, 8, tilt), LEAF, 2.8)


def _party_hat(pen: Pen) -> None:
    cone = spline([(-23, -73), (-23, -73), (4, -113), (4, -113), (23, -71), (23, -71), (0, -69)], closed=True)
    with pen.inside(cone):
        pen.fill(cone, TEAL)
        for y in (-78, -94):
            pen.line([(-24, y + 3), (24, y - 6)], 7, GOLD)
    pen.shape(cone, None, 3.4)
    pen.shape(oval((4, -113), 7), PINK, 2.8)


def _propeller_cap(pen: Pen) -> None:
    pen.line([(0, -90), (0, -108)], 4)
    for side, colour in zip(SIDES, (RED, BLUE), strict=True):
        pen.shape(oval((side * 19, -108 - side * 2), 18, 6.5, -7), colour, 2.8)
    pen.shape(oval((0, -108), 4), GOLD, 2.2)
    cap = spline([(-29, -70), (-29, -70), (-20, -88), (0, -95), (20, -88), (29, -70), (29, -70), (0, -73)], True)
    with pen.inside(cap):
        pen.fill(cap, BLUE)
        pen.fill([(0, -97), (-40, -97), (-40, -60), (-12, -60)], RED)
        pen.shape([(0, -99), (-14, -66), (14, -66)], GOLD, 2.2)
    pen.shape(cap, None, 3.4)


class _Head(NamedTuple):
    size: Point
    """Half its width and height."""
    behind: Callable[[Pen], None] | None = None
    hat: Callable[[Pen], None] | None = None
    is_crowded: bool = False
    """Whether the antennae must grow from its sides."""


HEADS = (
    _Head((41, 33)),
    _Head((47, 29), _antlers, is_crowded=True),
    _Head((43, 31), _horn, is_crowded=True),
    _Head((36, 34)),
    _Head((37, 32), _quiff, is_crowded=True),
    _Head((44, 30), _sun_crown, is_crowded=True),
    _Head((35, 32)),
    _Head((40, 31), _sprout, is_crowded=True),
    _Head((40, 32), hat=_party_hat, is_crowded=True),
    _Head((42, 31), hat=_propeller_cap, is_crowded=True),
)


def draw_head(pen: Pen, crayon: Crayon, style: int) -> None:
    """Draw a head without its mouth, which changes with its mood."""
    (half_width, half_height), behind, hat, _is_crowded = HEADS[style]
    if behind:
        behind(pen)
    outline = oval((0, HEAD_Y), half_width, half_height, -2)
    with pen.inside(outline):
        colour_in(pen, outline, crayon.skin, 4.5)
        for side in SIDES:
            pen.fill(oval((side * (half_width - 12), -35), 7.5, 5.5), BLUSH)
    pen.shape(outline, None, OUTLINE)
    if hat:
        hat(pen)
