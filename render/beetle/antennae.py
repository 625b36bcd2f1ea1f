"""A beetle's right antenna. Each style is drawn from a root at (0, 0), and then put on top of the head or its side."""

from collections.abc import Callable
from itertools import takewhile

from bugbox.render.beetle.crayons import GLOW, Crayon
from bugbox.render.beetle.shells import on_side
from bugbox.render.palette import GOLD, LEAF, PAPER, RED, WHITE, lighter
from bugbox.render.pen import Pen, Placing, Point, oval, placing, polar, spline


def _bead(pen: Pen, crayon: Crayon, centre: Point, radius: float) -> None:
    pen.shape(oval(centre, radius), crayon.shell, 3)
    pen.dot((centre[0] - radius / 3.5, centre[1] - radius / 3.5), radius / 4, PAPER)


def _bobble(pen: Pen, crayon: Crayon, at: Placing) -> None:
    path = at([(0, 0), (6, -22), (19, -35), (33, -33)])
    pen.line(spline(path), 4.8, tip=3.6)
    _bead(pen, crayon, path[-1], 9)


def _twig(pen: Pen, _crayon: Crayon, at: Placing) -> None:
    pen.stroke(at([(0, 0), (9, -18), (24, -30), (42, -34)]), 6, tip=3.6)
    for fork in ([(11, -20), (11, -32), (15, -43)], [(21, -28), (32, -20), (42, -18)], [(30, -32), (35, -44)]):
        pen.stroke(at(fork), 4.6, tip=3)
    pen.shape(at(oval((49, -35), 9, 5.5, -10)), LEAF, 2.4)


def _spiral(pen: Pen, _crayon: Crayon, at: Placing) -> None:
    coil = [polar((31, -26), 16 - step * 0.44, step * 20 - 90) for step in range(30)]
    pen.line(at(spline([(0, 0), (6, -22), (17, -37), (31, -42)]) + coil), 5.4, tip=3.4)


def _daisy(pen: Pen, _crayon: Crayon, at: Placing) -> None:
    pen.stroke(at([(0, 0), (6, -18), (26, -29)]), 4.6)
    for degrees in range(0, 360, 60):
        pen.shape(at(oval(polar((31, -29), 10.5, degrees), 7, 5.6, degrees)), WHITE, 2.2)
    pen.shape(at(oval((31, -29), 6)), GOLD, 2.2)


def _feather(pen: Pen, _crayon: Crayon, at: Placing) -> None:
    path = spline([(0, 0), (9, -20), (27, -33), (50, -35)])
    for index in range(7, len(path), 3):
        for spread in (-52, 52):
            heading = min(0, index * 4 - 88) + spread
            pen.line(at([path[index], polar(path[index], 15 - index / 5, heading)]), 3.6, tip=2.2)
    pen.line(at(path), 4.8, tip=3)


def _club(pen: Pen, _crayon: Crayon, at: Placing) -> None:
    pen.stroke(at([(0, 0), (9, -16), (17, -28), (26, -35)]), 4.8, tip=3.6)
    pen.shape(at(oval((31, -38), 13, 8.5, -35)), GOLD, 3)


def _banded(pen: Pen, crayon: Crayon, at: Placing) -> None:
    path = at(spline([(0, 0), (12, -28), (44, -42), (76, -30), (93, 0), (92, 30)]))
    # It ends short of the hands, wherever it grows from.
    path = list(takewhile(lambda point: point[1] < -40 and abs(point[0]) < 112, path))
    pen.line(path, 9.5, tip=7)
    pen.dashes(path[:-2], 4, lighter(crayon.shell, 0.4), 10, 10)


def _beads(pen: Pen, crayon: Crayon, at: Placing) -> None:
    path = at(spline([(0, 0), (11, -21), (29, -32), (50, -29)]))
    pen.line(path, 4.4)
    for index, radius in ((-18, 4.6), (-12, 5.6), (-6, 6.4), (-1, 7.4)):
        _bead(pen, crayon, path[index], radius)


def _lightning(pen: Pen, _crayon: Crayon, at: Placing) -> None:
    pen.shape(at([(-3, 0), (8, -28), (16, -21), (20, -41), (27, -34), (48, -46), (28, -19), (24, -25), (19, -6),
                  (12, -12), (3, 3)]), GLOW, 2.8)  # fmt: skip


def _flag(pen: Pen, _crayon: Crayon, at: Placing) -> None:
    cloth = at(spline([(19, -43), (19, -43), (35, -39), (54, -25), (54, -25), (32, -21), (10, -20), (10, -20)], True))
    pen.shape(cloth, RED, 2.8)
    pen.fill(at(oval((26, -30), 4.6)), WHITE)
    pen.line(at([(0, 0), (20, -45)]), 4.4)


_STYLES: tuple[Callable[[Pen, Crayon, Placing], None], ...] = (
    *(_bobble, _twig, _spiral, _daisy, _feather),
    *(_club, _banded, _beads, _lightning, _flag),
)


def rooted(is_aside: bool) -> Placing:
    return placing((31, -60), 19) if is_aside else placing((14, -72), 0)


def draw_antenna(pen: Pen, crayon: Crayon, style: int, is_aside: bool, side: int = 1) -> None:
    _STYLES[style](pen, crayon, lambda points: on_side(rooted(is_aside)(points), side))
