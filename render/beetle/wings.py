"""A beetle's right wing. Each style is drawn to the right of (0, 0), and then raised clear of the legs."""

from collections.abc import Callable

from bugbox.render.beetle.crayons import GLOW, HORN, NIGHT, WING, Crayon
from bugbox.render.palette import BLUE, GOLD, LEAF, ORANGE, PINK, PLUM, RED, SILVER, WHITE, darker
from bugbox.render.pen import Pen, oval, placing, polar, spline, star

raised = placing((24, 4), -33)
PLAIN_WING = ((0, 0), (0, 0), (34, -17), (74, -24), (101, -12), (98, 12), (66, 26), (28, 18))


def _clear(pen: Pen) -> None:
    pen.blob(raised(PLAIN_WING), WING, 3.4, BLUE)
    pen.stroke(raised([(0, 0), (46, -7), (88, -8)]), 2.2, BLUE, 1)


def _leaf(pen: Pen) -> None:
    pen.blob(raised([(0, 0), (0, 0), (36, -18), (72, -21), (110, -4), (110, -4), (76, 20), (36, 18)]), LEAF, 3.2)
    pen.line(raised([(0, 0), (98, -3)]), 2.8, darker(LEAF, 0.5), 1.4)
    for x in (40, 60, 78):
        pen.line(raised([(x + 11, -13), (x, -1.5), (x + 11, 10)]), 2.2, darker(LEAF, 0.5))


def _bat(pen: Pen) -> None:
    tips = [(110, -4), (84, 25), (48, 28)]
    edge = [(0, 0), (0, 0), (34, -12), (66, -27), (66, -27), (92, -20), tips[0], tips[0], (90, 6), tips[1], tips[1]]
    pen.blob(raised([*edge, (66, 16), tips[2], tips[2], (30, 14)]), PLUM, 3.2)
    for tip in tips[1:]:
        pen.line(raised([(66, -26), tip]), 2.4)


def _butterfly(pen: Pen) -> None:
    lobes = [(0, 0), (0, 0), (40, -18), (80, -28), (104, -16), (98, 2), (80, 6), (80, 6), (84, 22), (64, 30), (30, 17)]
    pen.blob(raised(lobes), PINK, 3.2)
    for centre, radius in (((84, -12), 9), ((66, 16), 6)):
        pen.shape(raised(oval(centre, radius)), GLOW, 2.2)
    pen.fill(raised(oval((84, -12), 4)), PLUM)


def _night_sky(pen: Pen) -> None:
    pen.blob(
        raised([(0, 0), (0, 0), (40, -16), (80, -24), (110, -18), (110, -18), (94, 10), (60, 24), (26, 16)]), NIGHT
    )
    for centre, size in (((86, -9), 10), ((64, 6), 7), ((56, -10), 6)):
        pen.fill(raised(star(centre, size, size * 0.42, 4)), GLOW)


def _golden(pen: Pen) -> None:
    colours = ORANGE, GOLD
    for index, (degrees, length) in enumerate(((22, 78), (11, 92), (-1, 104), (-12, 108))):
        pen.shape(
            raised(oval(polar((0, 0), length * 0.58, degrees), length * 0.42, 9, degrees)), colours[index % 2], 2.8
        )
    pen.shape(raised(oval((24, 0), 26, 14)), colours[0], 2.8)


def _angel(pen: Pen) -> None:
    edge = [(0, 0), (0, 0), (28, -20), (56, -27), (84, -22), (107, -20), (104, -6), (90, -2), (90, -2), (95, 9)]
    pen.blob(raised([*edge, (74, 12), (74, 12), (74, 23), (54, 21), (54, 21), (46, 28), (22, 17)]), WHITE, 3.2)
    pen.line(raised([polar((54, -7), 12 - step * 0.5, 200 + step * 24) for step in range(18)]), 2.6, BLUE)


def _honeycomb(pen: Pen) -> None:
    outline = raised(spline([(0, 0), (0, 0), (40, -16), (72, -27), (96, -14), (94, 14), (68, 26), (36, 15)], True))
    with pen.inside(outline):
        pen.fill(outline, HORN)
        for column in range(6):
            for row in (-1, 0, 1):
                centre = 20 + column * 16.5, row * 19 + column % 2 * 9.5 - 5
                pen.shape(raised([polar(centre, 11, degrees) for degrees in range(0, 360, 60)]), None, 2.4, ORANGE)
    pen.shape(outline, None, 3.2)


def _aeroplane(pen: Pen) -> None:
    outline = raised(spline([(0, -10), (0, -10), (96, -20), (108, -9), (100, 5), (0, 20), (0, 20)], True))
    with pen.inside(outline):
        pen.fill(outline, SILVER)
        pen.line(raised([(102, -24), (102, 12)]), 18, RED)
    pen.shape(outline, None, 3.2)
    for radius, colour in ((11, BLUE), (7, WHITE), (3.6, RED)):
        pen.fill(raised(oval((74, -4), radius)), colour)


def _rainbow(pen: Pen) -> None:
    outline = raised(
        spline([(0, 0), (0, 0), (50, -19), (98, -27), (98, -27), (104, 0), (94, 26), (94, 26), (46, 17)], True)
    )
    with pen.inside(outline):
        for radius, colour in zip(range(108, 0, -14), (RED, ORANGE, GLOW, LEAF, BLUE, PLUM), strict=False):
            pen.fill(raised(oval((0, 0), radius)), colour)
    pen.shape(outline, None, 3.2)


_STYLES: tuple[Callable[[Pen], None], ...] = (
    *(_clear, _leaf, _bat, _butterfly, _night_sky),
    *(_golden, _angel, _honeycomb, _aeroplane, _rainbow),
)


def draw_wing(pen: Pen, _crayon: Crayon, style: int) -> None:
    _STYLES[style](pen)
