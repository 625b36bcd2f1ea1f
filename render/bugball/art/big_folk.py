"""The drawings of the large, strong creatures."""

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
    tufted,
    whole,
    wide_eyes,
)
from bugbox.render.palette import GOLD, INK, LEAF, PAPER, PLUM, WHITE, Colour, darker, lighter
from bugbox.render.pen import Pen, oval, rounded, spline, star, turned

FOREST: Colour = (44, 118, 66)
OLIVE: Colour = (196, 186, 112)
HAM: Colour = (246, 156, 146)
BRISTLE: Colour = (104, 62, 44)
STONE: Colour = (146, 152, 164)
GLOW: Colour = (120, 244, 236)
HAZEL: Colour = (150, 94, 50)
BISCUIT: Colour = (244, 206, 150)
FROST: Colour = (132, 196, 240)


def forest_troll(pen: Pen) -> None:
    for side in SIDES:
        pen.shape(oval((side * 15, 44), 12, 5), OLIVE, LINE)
    pen.stroke([(0, -30), (1, -39), (0, -44)], 3)
    for side in SIDES:
        pen.shape(oval((side * 9, -44), 9, 4.2, side * -18), LEAF, 2.2)
    shaded(pen, tufted((0, 4), 36, 41, 15, 0.13), FOREST)
    troll_head(pen, 48)


def troll_head(pen: Pen, ear_tip: float = 37) -> None:
    shaded(pen, tufted((0, -5), 32, 32, 13, 0.14), FOREST)
    tip = ear_tip, -21
    for ear in both([(20, -10), (ear_tip - 11, -16), tip, tip, (ear_tip - 3, -4), (30, 6), (20, 6)]):
        pen.blob(ear, OLIVE, LINE)
    for side in SIDES:
        pen.stroke([(side * 29, -2), (side * (ear_tip - 6), -11)], 2, darker(OLIVE))
    pen.shape(oval((0, 2), 25, 23), OLIVE, LINE)
    fringe = [(0, -14), (6, -21), (13, -14), (17, -19), (27, -10), (25, -24), (0, -30)]
    pen.fill(whole(fringe), FOREST)
    wide_eyes(pen, 12, -6, 6.4)
    smile(pen, 17, 12, 9)
    for tooth in both([(9, 18), (12, 10), (15, 14.5)]):
        pen.shape(tooth, WHITE, 1.4)
    pen.blob(whole([(0, -7), (4.5, -3), (9, 8), (6, 14), (0, 16)]), (226, 160, 104), 2.2)
    pen.fill(star((18, -26), 7, 3.8, 6), PAPER)
    pen.dot((18, -26), 2.6, GOLD)


def boar(pen: Pen) -> None:
    for side in SIDES:
        pen.shape(rounded((side * 14 - 7, 36, side * 14 + 7, 48), 3), BRISTLE, LINE)
    shaded(pen, oval((0, 22), 29, 21), darker(BISCUIT, 0.4))
    pen.shape(rounded((-6, 31, 6, 40), 2), GOLD, 2)
    boar_head(pen)


def boar_head(pen: Pen) -> None:
    for ear in both([(13, -27), (27, -38), (42, -38), (42, -38), (40, -23), (29, -12)]):
        pen.blob(ear, darker(HAM, 0.16), LINE)
    body(pen, whole([(0, -32), (22, -27), (34, -8), (36, 12), (22, 25), (0, 28)]), HAM)
    pen.shape([(0, -18), (-9, -28), (-14, -42), (-6, -38), (-1, -49), (5, -39), (13, -44), (9, -28)], BRISTLE, LINE)
    bead_eyes(pen, 15, -9, 4)
    for brow in both([(9, -15), (22, -20)]):
        pen.line(brow, 3.2, BRISTLE)
    smile(pen, 9, 19, 3.5)
    for tusk in both([(14, 20), (28, 21), (40, 10), (44, -11), (44, -11), (33, 5), (19, 11)]):
        pen.blob(tusk, PAPER, LINE)
    pen.shape(oval((0, 5), 15, 11), (232, 112, 120), LINE)
    for side in SIDES:
        pen.fill(oval((side * 5.5, 5), 2.6, 4.2), INK)


def stone_golem(pen: Pen) -> None:
    for foot in both([(5, 34), (21, 34), (24, 48), (4, 48)]):
        pen.shape(foot, darker(STONE), LINE)
    shaded(pen, whole([(0, 0), (30, 2), (23, 38), (0, 40)]), STONE)
    for side in SIDES:
        shaded(pen, [(side * x, y) for x, y in ((28, -6), (42, -8), (48, 4), (44, 18), (29, 16))], STONE)
        shaded(pen, [(side * x, y) for x, y in ((29, 19), (45, 18), (48, 33), (40, 39), (27, 35))], STONE)
    pen.shape(star((0, 29), 7, 4.6, 2), GLOW, 1.8)
    golem_head(pen)


def golem_head(pen: Pen) -> None:
    shaded(
        pen,
        [(-26, -38), (-6, -43), (25, -40), (32, -28), (31, 9), (23, 18), (-24, 18), (-32, 8), (-32, -29)],
        STONE,
    )
    pen.blob([(-30, -30), (-25, -41), (-8, -46), (6, -42), (1, -35), (-8, -36), (-13, -29), (-21, -33)], LEAF, 2.2)
    pen.line([(18, -40), (14, -33), (19, -29)], 1.8)
    pen.line([(-31, 2), (-24, 0), (-22, 5)], 1.8)
    for side in SIDES:
        pen.fill(rounded((side * 14 - 9, -20, side * 14 + 9, -5), 5), INK)
        pen.dot((side * 14, -12), 4.8, GLOW)
    pen.shape(turned(rounded((-27, -25, 27, -18), 2.5), -2), darker(STONE), 2.2)
    pen.line([(-14, 3), (-9, 8), (9, 8), (14, 3)], 3)
    pen.shape(rounded((1, 2, 7, 8), 1), PAPER, 1.5)


def bramble_hedgehog(pen: Pen) -> None:
    _prickles(pen, 0, 48)
    for side in SIDES:
        pen.shape(oval((side * 13, 44), 9, 5), BISCUIT, LINE)
    pen.shape(oval((0, 28), 18, 15), BISCUIT, LINE)
    _hedgehog_face(pen)


def hedgehog_head(pen: Pen) -> None:
    _prickles(pen, -7, 41)
    _hedgehog_face(pen)


def _prickles(pen: Pen, y: float, radius: float) -> None:
    shaded(pen, tufted((0, y - 1), radius, radius - 1, 15, 0.24), BRISTLE)
    pen.fill(tufted((0, y), radius * 0.73, radius * 0.73, 15, -0.16), HAZEL)


def _hedgehog_face(pen: Pen) -> None:
    for side in SIDES:
        pen.shape(oval((side * 22, -17), 7), BISCUIT, LINE)
    pen.blob(whole([(0, -12), (0, -12), (11, -21), (23, -12), (27, 5), (16, 19), (0, 23)]), BISCUIT, LINE)
    bead_eyes(pen, 11.5, -3, 4)
    cheeks(pen, 19, 7)
    pen.fill(oval((0, 10), 9.5, 8), PAPER)
    pen.fill(oval((0, 6), 5.4, 4), INK)
    smile(pen, 6, 13, 3.4)
    for x, y in ((-19, -33), (23, -30)):
        pen.shape(oval((x + 8, y - 4), 7, 3.6, -25), LEAF, 1.8)
        for dx, dy in ((-3, -2), (3, -2), (0, 3)):
            pen.shape(oval((x + dx, y + dy), 3.6), lighter(PLUM, 0.1), 1.6)


def yeti(pen: Pen) -> None:
    for side in SIDES:
        limb(pen, [(side * 28, 8), (side * 39, 0), (side * 42, -12)], 10, WHITE)
    yeti_head(pen, 44)
    for side in SIDES:
        for x, y, size in ((17, 23, 5), (26, 21, 4.2), (34, 23, 3.8), (40, 28, 3.4)):
            pen.shape(oval((side * x, y), size), FROST, 2)
        shaded(pen, oval((side * 25, 36), 15, 12.5, side * 15), FROST)


def yeti_head(pen: Pen, height: float = 35) -> None:
    for horn in both([(17, -33), (29, -37), (33, -48), (33, -48), (38, -35), (27, -22)]):
        pen.blob(horn, GOLD, LINE)
    fur = spline(tufted((0, height - 46), 36, height, 13, 0.11), closed=True, steps=3)
    pen.fill(fur, lighter(FROST, 0.6))
    with pen.inside(fur):
        pen.fill(oval((-4, height - 51), 35, height - 3), WHITE)
    pen.shape(fur, None, LINE)
    pen.blob(whole([(0, -22), (0, -22), (12, -27), (23, -18), (24, 2), (13, 12), (0, 13)]), FROST, 2.2)
    bead_eyes(pen, 11, -13, 4)
    laugh(pen, 13, -4, 12)
    for tooth in both([(3, -3), (5.5, 2), (8.5, -3.4)]):
        pen.fill(tooth, WHITE)
