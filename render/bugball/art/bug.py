"""The ball: a bug with a football for a shell, and no wish to be kicked."""

from bugbox.render.bugball.art.features import MOUTH, SIDES, both
from bugbox.render.palette import GOLD, INK, ORANGE, WHITE
from bugbox.render.pen import Pen, Point, oval, polar, rounded


def _patch(centre: Point, size: float, degrees: float) -> list[Point]:
    return [polar(centre, size, degrees + 72 * corner) for corner in range(5)]


def cross_bug(pen: Pen) -> None:
    for degrees in (-18, 14, 46):
        for leg in both([polar((0, 0), 38, degrees), polar((0, 0), 52, degrees), polar((0, 0), 55, degrees + 9)]):
            pen.line(leg, 5)
    for side in SIDES:
        pen.line([(side * 12, -40), (side * 21, -48), (side * 16, -52), (side * 27, -55)], 3.4)
    shell = oval((0, 0), 45)
    pen.fill(shell, WHITE)
    with pen.inside(shell):
        pen.fill(_patch((0, 24), 12, 90), INK)
        for degrees in range(90, 450, 72):
            pen.line([(0, 24), polar((0, 24), 30, degrees)], 2.2)
            pen.fill(_patch(polar((0, 24), 35, degrees), 12, degrees + 180), INK)
        pen.shape(oval((0, -22), 43, 31), GOLD, 3)
    pen.shape(shell, None, 4)
    for side in SIDES:
        pen.fill(oval((side * 29, -9), 6, 4), ORANGE)
        pen.shape(oval((side * 14, -21), 10.5), WHITE, 2.4)
        pen.dot((side * 11.5, -19), 5)
        pen.fill([(0, -22), (side * 27, -35), (side * 14, -37), (0, -35)], GOLD)
        pen.line([(side * 3, -23), (side * 25, -33)], 5)
    pen.shape(rounded((-13, -7, 13, 3), 4.5), WHITE, 2.4)
    pen.line([(-11, -4), (-6, 1), (-2, -5), (2, 1), (6, -5), (11, 0)], 1.6, MOUTH)
