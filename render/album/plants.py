"""A puzzle streak as a potted plant, which grows with the days."""

from bugbox.render.album.drawing import Artwork, solid
from bugbox.render.bugball.art.features import bead_eyes, cheeks, laugh, limb, smile
from bugbox.render.palette import BLUE, GOLD, LEAF, ORANGE, PAPER, PINK, PLUM, RED, TEAL, WOOD, Colour, darker, lighter
from bugbox.render.pen import Pen, Point, moved, oval, polar, rounded, spline, turned

_LINE = 2.8
_BOX = (-60, -122, 60, 0)


def _jigsaw_piece() -> list[Point]:
    """The outline of a jigsaw piece, with a knob or a hollow on each side."""
    outline: list[Point] = []
    for quarter, way in enumerate((1, 1, -1, -1)):
        knob = [polar((0, 2.6), 3.3, degrees) for degrees in range(230, -51, -28)]
        outline += turned([(-7.5, -7.5), *((x, -7.5 - way * y) for x, y in knob)], 90 * quarter)
    return outline


def _pot(pen: Pen, colour: Colour) -> None:
    solid(pen, [(-23, -32), (23, -32), (18, -1.5), (-18, -1.5)], colour, _LINE)
    solid(pen, rounded((-27, -41, 27, -30), 4), lighter(colour, 0.25), _LINE)
    pen.shape(moved(_jigsaw_piece(), -1.5, -13.5), PAPER, 1.5)


def _leaf(pen: Pen, stalk: Point, length: float, degrees: float) -> None:
    def placed(points: list[Point]) -> list[Point]:
        return moved(turned([(x * length, y * length) for x, y in points], degrees), *stalk)

    pen.blob(placed([(0, 0), (0, 0), (0.4, -0.27), (1, 0), (1, 0), (0.4, 0.27)]), LEAF, 2.4)
    pen.line(placed([(0.15, 0), (0.7, 0)]), 1.8, darker(LEAF))


def _sprout(pen: Pen) -> None:
    _leaf(pen, (0, -66), 35, -148)
    _leaf(pen, (0, -68), 40, -42)
    limb(pen, [(0, -38), (-2, -52), (0, -64)], 4, LEAF)
    pen.shape(oval((0, -63), 15, 13.5), lighter(LEAF, 0.45), _LINE)
    bead_eyes(pen, 5.5, -65, 2.4)
    smile(pen, 4, -59, 2.6)
    _pot(pen, TEAL)


def _tulips(pen: Pen) -> None:
    cup = [(-14, -17), (-14, -17), (-6, -9), (-6, -9), (0, -19), (0, -19), (6, -9), (6, -9), (14, -17), (14, -17)]
    bloom = spline([*cup, (15, 2), (8, 12), (-8, 12), (-15, 2)], closed=True)
    _leaf(pen, (-8, -39), 36, -160)
    _leaf(pen, (8, -39), 36, -20)
    for (x, y), colour in (((-30, -76), RED), ((30, -76), ORANGE), ((0, -93), PINK)):
        limb(pen, [(x / 6, -38), (x / 2, -56), (x, y)], 3, LEAF)
        solid(pen, moved(turned(bloom, x * 0.8), x, y), colour, 2.6)
    bead_eyes(pen, 5.5, -95, 2.3)
    smile(pen, 4, -89, 2.6)
    _pot(pen, PLUM)


def _sunflower(pen: Pen) -> None:
    middle = 0, -84
    limb(pen, [(0, -38), middle], 5, LEAF)
    _leaf(pen, (-10, -41), 42, -164)
    _leaf(pen, (10, -41), 42, -16)
    for start, colour in ((15, ORANGE), (0, GOLD)):
        for degrees in range(start, 360, 30):
            pen.shape(oval(polar(middle, 25, degrees), 11.5, 6.2, degrees), colour, 2)
    solid(pen, oval(middle, 20), lighter(WOOD, 0.15), 2.6)
    bead_eyes(pen, 7.5, -89, 3)
    cheeks(pen, 12.5, -81)
    laugh(pen, 6.5, -81, 9)
    _pot(pen, BLUE)


SPROUT, TULIPS, SUNFLOWER = (Artwork(draw, _BOX) for draw in (_sprout, _tulips, _sunflower))
