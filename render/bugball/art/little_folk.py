"""The drawings of the small, quick creatures."""

from bugbox.render.bugball.art.features import (
    LINE,
    SIDES,
    bead_eyes,
    body,
    both,
    cheeks,
    laugh,
    limb,
    shaded,
    smile,
    whole,
    wide_eyes,
)
from bugbox.render.palette import GOLD, INK, ORANGE, PAPER, PLUM, WHITE, Colour, lighter
from bugbox.render.pen import Pen, oval, polar, spline, star

TURQUOISE: Colour = (44, 196, 190)
ICE: Colour = (214, 242, 250)
FLAME: Colour = (255, 128, 36)
BERRY: Colour = (222, 62, 140)
SKIN: Colour = (255, 216, 178)
LIME: Colour = (140, 212, 56)
CUSTARD: Colour = (255, 238, 160)
VIOLET: Colour = (160, 104, 216)


def dragonfly_sprite(pen: Pen) -> None:
    for side in SIDES:
        for centre, length, tilt in (((27, 14), 21, 20), ((29, -8), 22, -30)):
            middle = (side * centre[0], centre[1])
            pen.shape(oval(middle, length, 10, side * tilt), ICE, LINE)
            pen.line([polar(middle, way * (length - 6), side * tilt) for way in SIDES], 1.6, TURQUOISE)
    for x, y, size in ((17, 44, 4), (10, 43, 5), (3, 38, 6.5), (0, 29, 8)):
        pen.shape(oval((x, y), size), GOLD if size in (4, 6.5) else TURQUOISE, LINE)
    shaded(pen, oval((0, 17), 12, 11), TURQUOISE)
    dragonfly_head(pen)


def dragonfly_head(pen: Pen) -> None:
    for side in SIDES:
        pen.stroke([(side * 6, -28), (side * 9, -39), (side * 17, -44)], LINE)
        pen.shape(oval((side * 18, -44), 4), GOLD, 2)
    shaded(pen, oval((0, -9), 24, 22), TURQUOISE)
    for side in SIDES:
        pen.shape(oval((side * 12, -13), 12.5), GOLD, LINE)
    wide_eyes(pen, 12, -13, 8.5)
    laugh(pen, 6.5, 2, 7)


def spark_wisp(pen: Pen) -> None:
    wisp_head(pen)
    for centre, size in (((-41, -27), 7), ((27, -41), 7), ((41, 33), 6)):
        pen.shape(star(centre, size, size * 0.42, 4), GOLD, 1.6)


def wisp_head(pen: Pen) -> None:
    tip, left, right = (5, -49), (-27, -31), (30, -27)
    flame = [tip, tip, (9, -35), (17, -19), (17, -19), (25, -21), right, right, (35, -6), (35, 14), (24, 32)]
    flame += [(8, 39), (-3, 49), (-3, 49), (-8, 40), (-25, 31), (-35, 12), (-34, -10), left, left]
    flame += [(-22, -22), (-16, -18), (-16, -18), (-11, -36)]
    body(pen, flame, FLAME)
    core = [(2, -28), (2, -28), (10, -12), (22, -5), (26, 12), (16, 27), (0, 31), (-17, 27), (-26, 11)]
    pen.fill(spline([*core, (-21, -5), (-8, -12)], closed=True), GOLD)
    pen.fill(oval((0, 10), 19, 16), CUSTARD)
    bead_eyes(pen, 10, 2, 4.6)
    cheeks(pen, 18, 11, FLAME)
    laugh(pen, 8, 11, 10)


def mushroom_gnome(pen: Pen) -> None:
    for side in SIDES:
        pen.shape(oval((side * 12, 44), 10, 5), BERRY, LINE)
        limb(pen, [(side * 16, 26), (side * 28, 28 - side * 6)], 6, SKIN)
    body(pen, whole([(0, 10), (16, 16), (20, 36), (0, 42)]), GOLD)
    gnome_head(pen)


def gnome_head(pen: Pen) -> None:
    pen.shape(oval((0, -6), 38, 8), lighter(BERRY, 0.7), LINE)
    pen.shape(oval((0, 5), 23, 19), SKIN, LINE)
    pen.blob(whole([(0, 15), (12, 14), (22, 9), (22, 9), (18, 24), (8, 33), (0, 39), (0, 39)]), WHITE, LINE)
    cap = spline(whole([(0, -47), (23, -41), (40, -25), (45, -9), (30, -8), (0, -12)]), closed=True)
    shaded(pen, cap, BERRY)
    for centre, size in (((-3, -35), 8), ((-28, -22), 7), ((24, -25), 8), ((-22, -35), 2.5), ((5, -19), 3.4)):
        pen.fill(oval(centre, size, size * 0.8), PAPER)
    bead_eyes(pen, 11, 1, 3.7)
    pen.shape(oval((0, 10), 6.2, 5), lighter(BERRY, 0.5), 2)
    smile(pen, 6, 20, 4)


def frog_prince(pen: Pen) -> None:
    for side in SIDES:
        shaded(pen, oval((side * 30, 29), 11, 17, side * 32), LIME)
    for foot in both([(20, 41), (34, 39), (47, 41), (42, 44), (45, 48), (32, 47), (20, 47)]):
        pen.blob(foot, LIME, LINE)
    shaded(pen, oval((0, 25), 24, 20), LIME)
    pen.fill(oval((0, 28), 15, 14), CUSTARD)
    frog_head(pen)


def frog_head(pen: Pen) -> None:
    pen.shape(whole([(0, -47), (5, -37), (12, -44), (9, -24)]), GOLD, 2.2)
    head = [(0, -25), (9, -26), (9, -26), (14, -36), (26, -38), (35, -29), (35, -16), (35, -16)]
    body(pen, whole([*head, (41, -2), (32, 14), (0, 21)]), LIME)
    wide_eyes(pen, 22.5, -24, 9.5)
    cheeks(pen, 31, -3)
    laugh(pen, 22, -5, 18)
    for side in SIDES:
        pen.dot((side * 4, -13), 1.4)


def small_dragon(pen: Pen) -> None:
    for wing in both([(16, 16), (27, -6), (48, -16), (45, 0), (49, 12), (39, 13), (37, 25), (28, 22), (18, 31)]):
        pen.shape(wing, ORANGE, LINE)
    limb(pen, [(10, 38), (27, 42), (37, 36)], 6, VIOLET)
    pen.shape([(33, 32), (46, 28), (42, 42)], ORANGE, 2.2)
    shaded(pen, oval((0, 28), 19, 17), VIOLET)
    pen.fill(oval((0, 31), 11, 12), CUSTARD)
    for side in SIDES:
        pen.shape(oval((side * 13, 44), 8.5, 4.6), VIOLET, LINE)
    for y in (29, 35):
        pen.stroke([(-8, y), (0, y + 1.5), (8, y)], 1.4, PLUM)
    dragon_head(pen)


def dragon_head(pen: Pen) -> None:
    for horn in both([(11, -30), (20, -39), (27, -49), (27, -49), (30, -36), (23, -22)]):
        pen.blob(horn, CUSTARD, LINE)
    pen.shape([(-7, -32), (0, -45), (7, -32)], ORANGE, LINE)
    body(pen, whole([(0, -34), (19, -29), (28, -12), (25, 6), (0, 14)]), VIOLET)
    wide_eyes(pen, 12.5, -16, 8)
    pen.shape(oval((0, 6), 22, 13.5), lighter(VIOLET, 0.45), LINE)
    for side in SIDES:
        pen.fill(oval((side * 7, 0), 2, 2.8, side * 20), INK)
        pen.shape([(side * 4, 11.5), (side * 7.5, 17), (side * 10.5, 10)], WHITE, 1.4)
    smile(pen, 14, 7, 5)
