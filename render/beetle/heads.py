"""A beetle's head, with its horns and its smile, and the eyes and antennae that go on it."""

import math

from bugbox.render.beetle.shells import OUTLINE, SIDES, colour_in, on_side
from bugbox.render.beetle.species import ANTLER, BLUSH, HORN, Feeler, Genus, Species
from bugbox.render.palette import GOLD, INK, LEAF, PAPER, RED, WHITE, darker, lighter
from bugbox.render.pen import Pen, Point, oval, polar, spline

_HEAD_Y = -46
_EYE_X, _EYE_Y = 16.5, -54
_ANTLER_OUTLINE = (
    (16, -68), (27, -84), (26, -92), (26, -92), (14, -90), (14, -90), (23, -100), (23, -100), (18, -107),
    (7, -112), (7, -112), (22, -117), (39, -107), (45, -87), (37, -64),
)  # fmt: skip
_HORN_OUTLINE = ((-19, -68), (-17, -88), (-6, -107), (14, -118), (14, -118), (8, -102), (11, -85), (20, -68))


def draw_head(pen: Pen, species: Species) -> None:
    _headgear(pen, species)
    half_width, half_height = species.head
    outline = oval((0, _HEAD_Y), half_width, half_height, -2)
    with pen.inside(outline):
        colour_in(pen, outline, species.skin, 4.5)
        for side in SIDES:
            pen.fill(oval((side * (half_width - 12), -35), 7.5, 5.5), BLUSH)
            # Dashed pencil rings mark where the eyes will go.
            ring = oval((side * _EYE_X, _EYE_Y), 9.5)
            pen.dashes([*ring, ring[0]], 1.8, lighter(species.skin, 0.7), 3.4, 4.1)
    pen.shape(outline, None, OUTLINE)
    if species.genus is Genus.WEEVIL:
        _snout(pen, species)
    else:
        _smile(pen, species)


def _headgear(pen: Pen, species: Species) -> None:
    match species.genus:
        case Genus.STAG:
            for side in SIDES:
                pen.blob(on_side(_ANTLER_OUTLINE, side), ANTLER, 3.6)
        case Genus.RHINOCEROS:
            pen.blob(_HORN_OUTLINE, HORN, 3.6)
            for x, y in ((-17, -86), (-13, -96)):
                pen.stroke([(x, y), (x + 7, y + 2.5), (x + 15, y + 2)], 2.2, tip=1)
        case Genus.SCARAB:
            for degrees in (-140, -40, -115, -65, -90):
                pen.shape(oval(polar((0, -48), 35, degrees), 16, 9, degrees), GOLD, 3.2)
        case Genus.POTATO:
            pen.stroke([(0, -74), (0, -82), (2, -88)], 3)
            for centre, tilt in (((-7, -91), 35), ((10, -94), -40)):
                pen.shape(oval(centre, 9, 5, tilt), LEAF, 2.4)
        case _:
            pass


def _smile(pen: Pen, species: Species) -> None:
    if species.genus in (Genus.LADYBIRD, Genus.RHINOCEROS, Genus.SCARAB):
        pen.blob([(-12, -35), (-12, -35), (0, -33), (12, -35), (12, -35), (7, -25), (-7, -25)], WHITE, 2.8)
        return
    if species.genus in (Genus.STAG, Genus.POTATO):
        pen.shape([(-5, -29), (5, -29), (5, -22), (-5, -22)], WHITE, 2)
    pen.stroke([(-12, -34), (-6, -29), (6, -29), (12, -35)], 3.2)


def draw_laugh(pen: Pen, species: Species) -> None:
    """A winner's open mouth, which covers the everyday smile."""
    mouth = spline([(-16, -37), (-16, -37), (0, -35), (16, -37), (16, -37), (11, -23), (0, -18), (-11, -23)], True)
    if species.genus is Genus.WEEVIL:
        mouth = oval((-15, -25), 7, 6, 30)
    with pen.inside(mouth):
        pen.fill(mouth, darker(RED, 0.6))
        pen.fill(oval((0, -19), 22 if species.genus is Genus.WEEVIL else 10, 7), BLUSH)
        pen.line([(-16, -34), (16, -34)], 6, WHITE)
    pen.shape(mouth, None, 3)


def _snout(pen: Pen, species: Species) -> None:
    path = spline([(0, -38), (2, -22), (14, -9), (33, -11), (44, -27)])
    pen.line(path[3:], 19, INK, tip=14)
    pen.line(path, 13, species.skin, tip=8)
    pen.shape(oval((45, -29), 8, 5, 25), darker(species.skin, 0.3), 3)
    pen.stroke([(-19, -29), (-15, -24), (-9, -23)], 2.8)


def draw_eye(pen: Pen, species: Species, side: int) -> None:
    x, radius = side * _EYE_X, 13.5 + side * 0.7
    white = oval((x, _EYE_Y), radius, radius + 1.5)
    with pen.inside(white):
        pen.fill(white, WHITE)
        pupil = x - side * 2 + 0.5, _EYE_Y + 1.5
        pen.dot(pupil, 7.4)
        pen.dot((pupil[0] - 2.6, pupil[1] - 3), 2.7, WHITE)
        pen.dot((pupil[0] + 2.8, pupil[1] + 2.8), 1.2, WHITE)
        if species.genus in (Genus.LONGHORN, Genus.STAG):
            pen.shape(oval((x, _EYE_Y - 17), 26, 11, side * 6), darker(species.skin, 0.15), 2.4)
    pen.shape(white, None, 3)
    if species.genus in (Genus.WEEVIL, Genus.FIREFLY):
        for degrees in (-8, -32, -56):
            lash = [polar((_EYE_X, _EYE_Y), radius + length, degrees) for length in (1, 8)]
            pen.line(on_side(lash, side), 2.6, tip=1.6)


def draw_antenna(pen: Pen, species: Species, side: int) -> None:
    path = spline(on_side(species.antenna, side))
    tip = path[-1]
    match species.feeler:
        case Feeler.BOBBLE:
            pen.line(path, 4.8, tip=3.6)
            _bead(pen, species, tip, 8)
        case Feeler.CLUB:
            pen.line(path, 4.8, tip=3.6)
            pen.shape(oval(tip, 10.5, 7.5, _heading(path, -1)), GOLD, 3)
        case Feeler.SPIRAL:
            x, y = species.antenna[-1]
            coil = [polar((x, y + 12), 12 - step * 0.36, step * 20 - 90) for step in range(1, 24)]
            pen.line(path + on_side(coil, side), 5, tip=3.4)
        case Feeler.FEATHER:
            for index in range(7, len(path), 3):
                for spread in (-52, 52):
                    barb = polar(path[index], 13 - index / 5, _heading(path, index) + spread)
                    pen.line([path[index], barb], 3.2, tip=2)
            pen.line(path, 4.8, tip=3)
        case Feeler.BANDED:
            pen.line(path, 9, tip=6)
            pen.dashes(path[:-2], 3.8, lighter(species.shell, 0.4), 11, 11)
        case Feeler.BEADED:
            pen.line(path, 4.4)
            for index, radius in ((-13, 4.6), (-7, 5.6), (-1, 7)):
                _bead(pen, species, path[index], radius)


def _bead(pen: Pen, species: Species, centre: Point, radius: float) -> None:
    pen.shape(oval(centre, radius), species.shell, 3)
    pen.dot((centre[0] - radius / 3.5, centre[1] - radius / 3.5), radius / 4, PAPER)


def _heading(path: list[Point], index: int) -> float:
    (x0, y0), (x1, y1) = path[index - 1], path[index]
    return math.degrees(math.atan2(y1 - y0, x1 - x0))
