"""The computer's three named levels as beaten robots, in bronze, silver and gold."""

from bugbox.render.album.drawing import Artwork, solid
from bugbox.render.bugball.art.features import SIDES, both, limb
from bugbox.render.palette import BRONZE, GOLD, INK, ORANGE, PAPER, PINK, RED, SILVER, TEAL, WHITE, Colour, mix
from bugbox.render.pen import Box, Pen, Point, oval, polar, rounded, spline, star, turned

_LINE = 2.8
_BOX = (-60, -122, 60, 0)


def _plate(pen: Pen, box: Box, radius: float, metal: Colour, tilt: float = 0) -> None:
    outline = turned(rounded(box, radius), tilt, (0, box[3]))
    solid(pen, outline, metal, _LINE, mix(GOLD, ORANGE, 0.6) if metal == GOLD else None)


def _football(pen: Pen, centre: Point, radius: float) -> None:
    ball = oval(centre, radius)
    with pen.inside(ball):
        pen.fill(ball, WHITE)
        pen.fill([polar(centre, radius * 0.42, degrees) for degrees in range(-90, 270, 72)], INK)
        for degrees in range(-90, 270, 72):
            pen.line([centre, polar(centre, radius, degrees)], 1.2)
            pen.dot(polar(centre, radius * 1.08, degrees), radius * 0.3)
    pen.shape(ball, None, 2.2)


def _waving(pen: Pen) -> None:
    """The easy robot, which is small and waves happily."""
    limb(pen, [(16, -30), (29, -35), (35, -50)], 4, BRONZE)
    limb(pen, [(-16, -30), (-27, -27), (-31, -18)], 4, BRONZE)
    pen.shape(oval((36, -53), 6), TEAL, _LINE)
    for side in SIDES:
        pen.shape(oval((side * 11, -8.5), 7), TEAL, _LINE)
    _plate(pen, (-19, -40, 19, -11), 9, BRONZE)
    pen.shape(star((0, -24), 8, 4), PAPER, 1.6)
    pen.stroke([(-2, -78), (-4, -87), (-10, -92)], _LINE)
    pen.shape(oval((-12, -94), 5), RED, 2.4)
    _plate(pen, (-25, -79, 25, -39), 17, BRONZE, -5)
    for x, y in ((-12, -60), (8, -62)):
        pen.shape(oval((x, y), 7.5), WHITE, 2.2)
        pen.dot((x + 0.6, y + 0.6), 3.6)
    pen.stroke([(-7, -49), (-1, -46), (5, -50)], 2.4)
    for centre in ((-17, -49), (16, -52)):
        pen.fill(oval(centre, 3.8, 2.8), PINK)
    _football(pen, (-38, -13), 11.5)


def _giving_up(pen: Pen) -> None:
    pen.line([(37, -38), (39, -112)], _LINE)
    pen.blob([(39, -112), (39, -112), (48, -109), (57, -112), (57, -112), (56, -93), (56, -93), (47, -91), (39, -94),
              (39, -94)], WHITE, 2.4)  # fmt: skip
    limb(pen, [(20, -42), (32, -41), (37, -52)], 5, SILVER)
    limb(pen, [(-20, -44), (-33, -38), (-35, -25)], 5, SILVER)
    for hand in ((37, -54), (-35, -23)):
        pen.shape(oval(hand, 6), TEAL, _LINE)
    for side in SIDES:
        limb(pen, [(side * 11, -20), (side * 12, -9)], 6, SILVER)
        _plate(pen, (side * 14 - 11, -11, side * 14 + 11, -1.5), 4, TEAL)
    _plate(pen, (-22, -54, 22, -18), 6, SILVER)
    _football(pen, (0, -35), 11)
    pen.line([(0, -94), (-5, -98), (4, -102), (-3, -107)], 2.4)
    pen.shape(oval((-4, -111), 4.5), RED, 2.4)
    _plate(pen, (-31, -82, 31, -66), 4, TEAL)
    _plate(pen, (-25, -94, 25, -54), 8, SILVER)
    for side in SIDES:
        pen.shape(oval((side * 11, -78), 8), WHITE, 2.2)
        pen.dot((side * 11 + 2.4, -80), 3.6)
    pen.line(spline([(-10, -62), (-5, -65), (0, -62), (5, -65), (10, -62)]), 2.4)


def _seeing_stars(pen: Pen) -> None:
    for arm in both([(26, -52), (42, -46), (46, -30)]):
        limb(pen, arm, 8, GOLD)
    for side in SIDES:
        pen.shape(oval((side * 46, -25), 9), RED, _LINE)
        limb(pen, [(side * 14, -22), (side * 16, -10)], 10, GOLD)
        _plate(pen, (side * 19 - 14, -13, side * 19 + 14, -1.5), 5, RED)
    _plate(pen, (-28, -62, 28, -20), 9, GOLD)
    for side in SIDES:
        pen.shape(oval((side * 30, -55), 10, 8.5), RED, _LINE)
    _football(pen, (0, -39), 13)
    for horn in both([(22, -94), (22, -94), (32, -99), (35, -116), (35, -116), (44, -98), (38, -84), (24, -79)]):
        pen.blob(horn, PAPER, _LINE)
    _plate(pen, (-28, -102, 28, -59), 10, GOLD)
    for side in SIDES:
        pen.shape(oval((side * 11, -84), 10), WHITE, 2.2)
        pen.line([polar((side * 11, -84), step / 3.4, side * step * 30) for step in range(22)], 2)
    pen.shape(rounded((-14, -71, 14, -63), 3), WHITE, 2)
    for x in (-7, 0, 7):
        pen.line([(x, -71), (x, -63)], 1.6)
    for centre, size in (((-14, -112), 7), ((7, -113), 8), ((51, -78), 6.5), ((-51, -78), 6.5)):
        pen.shape(star(centre, size, size * 0.5), GOLD, 1.8)


EASY, NORMAL, HARD = (Artwork(draw, _BOX) for draw in (_waving, _giving_up, _seeing_stars))
