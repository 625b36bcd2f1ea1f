"""What the creatures have in common: two sides, two eyes and usually a smile."""

from collections.abc import Sequence

from bugbox.render.palette import INK, PINK, WHITE, Colour, mix
from bugbox.render.pen import Pen, Point, mirrored, oval, polar, spline

LINE = 2.6
SIDES = (-1, 1)
MOUTH: Colour = (124, 44, 52)


def both(points: Sequence[Point]) -> tuple[list[Point], list[Point]]:
    return list(points), mirrored(points)


def whole(half: Sequence[Point]) -> list[Point]:
    """A symmetric outline from its right half, given from top to bottom."""
    return [*half, *mirrored([point for point in reversed(half) if point[0]])]


def tufted(centre: Point, rx: float, ry: float, tufts: int, depth: float) -> list[Point]:
    """An oval of fur or prickles."""
    ring = (polar((0, 0), 1 - depth * (i % 2), i * 180 / tufts - 90) for i in range(2 * tufts))
    return [(centre[0] + x * rx, centre[1] + y * ry) for x, y in ring]


def body(pen: Pen, points: Sequence[Point], colour: Colour) -> None:
    """A smooth shape, lit from the upper left."""
    shaded(pen, spline(points, closed=True), colour)


def shaded(pen: Pen, outline: Sequence[Point], colour: Colour) -> None:
    pen.fill(outline, mix(colour, INK, 0.16))
    with pen.inside(outline):
        pen.fill([(x - 3, y - 4) for x, y in outline], colour)
    pen.shape(outline, None, LINE)


def limb(pen: Pen, points: Sequence[Point], width: float, colour: Colour) -> None:
    pen.line(spline(points), width + 2 * LINE - 0.6)
    pen.line(spline(points), width, colour)


def bead_eyes(pen: Pen, spread: float, y: float, size: float = 4) -> None:
    for side in SIDES:
        pen.fill(oval((side * spread, y), size, size * 1.2), INK)
        pen.dot((side * spread - size * 0.3, y - size * 0.45), size * 0.38, WHITE)


def wide_eyes(pen: Pen, spread: float, y: float, size: float) -> None:
    for side in SIDES:
        pen.shape(oval((side * spread, y), size), WHITE, 2)
    bead_eyes(pen, spread - size * 0.12, y + size * 0.08, size * 0.54)


def cheeks(pen: Pen, spread: float, y: float, colour: Colour = PINK) -> None:
    for side in SIDES:
        pen.fill(oval((side * spread, y), 4.6, 3.2), colour)


def smile(pen: Pen, half_width: float, y: float, depth: float) -> None:
    pen.stroke(
        [
            (-half_width, y),
            (-half_width / 2, y + depth * 0.8),
            (half_width / 2, y + depth * 0.8),
            (half_width, y),
        ],
        2.3,
    )


def laugh(pen: Pen, half_width: float, y: float, depth: float) -> None:
    corner = (half_width, y)
    outline = spline(
        whole([(0, y + 1), corner, corner, (half_width * 0.65, y + depth * 0.75), (0, y + depth)]),
        closed=True,
    )
    pen.fill(outline, MOUTH)
    with pen.inside(outline):
        pen.fill(oval((0, y + depth), half_width * 0.6, depth * 0.45), PINK)
    pen.shape(outline, None, 2)
