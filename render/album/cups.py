"""The three great trophies: a golden beetle, a crowned moon, and the cup with the bug in it."""

from bugbox.render.album.drawing import Artwork, solid
from bugbox.render.beetle.antennae import draw_antenna
from bugbox.render.beetle.crayons import Crayon
from bugbox.render.beetle.eyes import ROUND, draw_eye
from bugbox.render.beetle.heads import draw_head
from bugbox.render.beetle.mouths import Mood, draw_mouth
from bugbox.render.beetle.shells import draw_body
from bugbox.render.bugball.art.bug import cross_bug
from bugbox.render.bugball.art.features import SIDES, both, whole
from bugbox.render.palette import (
    BLUE,
    GOLD,
    INK,
    LEAF,
    ORANGE,
    PAPER,
    PINK,
    PLUM,
    RED,
    TEAL,
    WHITE,
    Colour,
    lighter,
    mix,
)
from bugbox.render.pen import Pen, Point, moved, oval, polar, rounded, spline, star, turned

DARK_GOLD = mix(GOLD, ORANGE, 0.6)
_LINE = 5
_GILDED = Crayon(shell=GOLD, skin=lighter(GOLD, 0.2))


def _plinth(pen: Pen, floor: float, colour: Colour, line: float = _LINE) -> None:
    unit = line / _LINE
    for left, top, bottom in ((62, 50, 12), (80, 19, 3)):
        block = rounded((-left * unit, floor - top * unit, left * unit, floor - bottom * unit), 6 * unit)
        solid(pen, block, colour, line)
    pen.fill(rounded((-30 * unit, floor - 40 * unit, 30 * unit, floor - 28 * unit), 4 * unit), GOLD)


def _laurel(pen: Pen) -> None:
    leaf = spline([(0, 0), (0, 0), (14, -11), (42, 0), (42, 0), (14, 11)], closed=True)
    for stem in both([polar((0, 4), 118, degrees) for degrees in range(84, -30, -6)]):
        pen.line(stem, _LINE)
    for degrees in range(-26, 80, 20):
        for lean in (-124, -56) if degrees > -26 else (-92,):
            for outline in both(moved(turned(leaf, degrees + lean), *polar((0, 4), 118, degrees))):
                pen.shape(outline, LEAF if lean < -60 else lighter(LEAF), 4.2)


def _die(pen: Pen, centre: Point, tilt: float) -> None:
    """A die that shows the six that a beetle begins with."""
    solid(pen, moved(turned(rounded((-26, -26, 26, 26), 10), tilt), *centre), WHITE, 4.4)
    for pip in moved(turned([(x - 1, y - 1) for x in (-11, 11) for y in (-13, 0, 13)], tilt), *centre):
        pen.dot(pip, 5)


def _golden_beetle(pen: Pen) -> None:
    _laurel(pen)
    for leg in (
        [(40, -4), (70, -16), (78, -50)],
        [(54, 34), (80, 36), (88, 18)],
        [(30, 78), (42, 104), (34, 126), (50, 126)],
    ):
        for path in both(leg):
            pen.line(spline(path), 17)
            pen.line(spline(path), 8, GOLD)
    draw_body(pen, _GILDED, 0)
    for side in SIDES:
        draw_antenna(pen, _GILDED, 0, False, side)
    draw_head(pen, _GILDED, 0)
    draw_mouth(pen, _GILDED, 0, Mood.LAUGHING)
    for side in SIDES:
        draw_eye(pen, _GILDED, ROUND, side)
    _plinth(pen, 180, RED)
    _die(pen, (-112, 150), 0)
    _die(pen, (112, 147), -14)


def _crowned_moon(pen: Pen) -> None:
    solid(pen, [(-10, 96), (10, 96), (22, 134), (-22, 134)], GOLD, _LINE, DARK_GOLD)
    _plinth(pen, 180, PLUM)
    upper, lower = polar((0, 14), 100, -72), polar((0, 14), 100, 18)
    back = [polar((0, 14), 100, degrees) for degrees in range(18, 289, 6)]
    face = spline([upper, (8, -52), (2, -18), (8, 2), (22, 16), (20, 24), (12, 28), (26, 50), (58, 57), lower])
    solid(pen, [*back, *face], GOLD, _LINE + 0.6, DARK_GOLD)
    pen.stroke([(-66, -38), (-81, -8), (-82, 16)], 8, PAPER, 3)
    pen.shape(oval((-26, -8), 15, 17), WHITE, 4)
    pen.dot((-22, -6), 9)
    pen.dot((-25, -10), 3.4, WHITE)
    pen.fill(oval((-48, 28), 15, 11), PINK)
    pen.stroke([(-30, 44), (-14, 60), (8, 64), (26, 58)], _LINE)
    for centre, radius in (((-42, 78), 7), ((-64, 58), 4.5), ((4, 92), 5.5)):
        pen.dot(centre, radius, DARK_GOLD)
    tips: list[Point] = [(-42, -36), (0, -48), (42, -36)]
    crown = [(-33, 10), tips[0], (-18, -16), tips[1], (18, -16), tips[2], (33, 10)]
    pen.shape(moved(turned(crown, -24), -36, -76), RED, _LINE)
    pen.shape(moved(turned(rounded((-38, 0, 38, 17), 7), -24), -36, -76), WHITE, _LINE)
    for tip in moved(turned(tips, -24), -36, -76):
        pen.shape(oval(tip, 8), GOLD, 4)
    for centre, size, colour in (((74, -14), 32, TEAL), ((112, -72), 21, ORANGE), ((-128, 84), 19, TEAL)):
        pen.shape(turned(star(centre, size, size * 0.55), 12, centre), lighter(colour, 0.25), 4.4)


def _cup_with_bug(pen: Pen) -> None:
    line = 4
    cross_bug(pen)
    for side, team in zip(SIDES, (BLUE, RED), strict=True):
        for ribbon in ([(90, 72), (108, 94), (103, 114), (116, 134)], [(88, 74), (84, 100), (88, 116), (78, 138)]):
            path = spline([(side * x, y) for x, y in ribbon])
            pen.line(path, 16, INK, 20)
            pen.line(path, 8, team, 12)
        handle = spline([(side * x, y) for x, y in ((54, 58), (82, 44), (96, 62), (76, 90), (38, 102))])
        pen.line(handle, 18)
        pen.line(handle, 10, GOLD)
        pen.shape(oval((side * 92, 74), 11, 9), team, line)
    solid(pen, whole([(0, 112), (10, 112), (8, 128), (28, 140), (0, 140)]), GOLD, line, DARK_GOLD)
    bowl = spline(whole([(0, 44), (62, 44), (62, 44), (55, 84), (30, 111), (0, 119)]), closed=True)
    solid(pen, bowl, GOLD, line, DARK_GOLD)
    solid(pen, rounded((-68, 35, 68, 50), 7), lighter(GOLD, 0.3), line, GOLD)
    pen.stroke([(-48, 61), (-43, 79), (-32, 94)], 7, PAPER, 3)
    pen.shape(star((0, 83), 24, 11.5), RED, 3.2)
    _plinth(pen, 176, BLUE, line)


DRIVE = Artwork(_golden_beetle, (-170, -136, 170, 180))
MONTH = Artwork(_crowned_moon, (-156, -136, 156, 180))
CUP = Artwork(_cup_with_bug, (-130, -60, 130, 176))
