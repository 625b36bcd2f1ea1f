"""A beetle's body, and the pattern that each species wears on it.

A beetle stands head up in a square of 250 units around (0, 0). Outlines and paths give its right side.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from bugbox.render.beetle.crayons import GLOW, Crayon
from bugbox.render.palette import GOLD, INK, ORANGE, PAPER, WHITE, Colour, darker, lighter, mix
from bugbox.render.pen import Pen, Point, mirrored, moved, oval, polar, spline, star

SIDES = (-1, 1)
OUTLINE = 4.2


def on_side(points: Sequence[Point], side: int) -> list[Point]:
    """Right-side points, for the left (-1) or the right (1)."""
    return mirrored(points) if side < 0 else list(points)


def colour_in(pen: Pen, outline: list[Point], colour: Colour, depth: float) -> None:
    """Colours a rounded thing that is lit from the upper left. Call it inside the outline."""
    pen.fill(outline, darker(colour, 0.2))
    pen.fill(moved(outline, -depth, -depth * 0.8), colour)


def draw_body(pen: Pen, crayon: Crayon, style: int) -> None:
    flank, pattern = _BODIES[style]
    # Skew the left side a little, so that the body looks drawn by hand.
    left = [(-x * 0.98, y + 2) for x, y in flank[-2:0:-1]]
    outline = spline([*flank, *left], closed=True)
    if pattern is _lantern:
        for degrees in (34, 62, 118, 146):
            pen.line([polar((0, 66), 45, degrees), polar((0, 66), 54, degrees)], 4, ORANGE)
    with pen.inside(outline):
        colour_in(pen, outline, crayon.shell, 8)
        _streaks(pen, crayon)
        pattern(pen, crayon)
        _shine(pen, outline)
    pen.shape(outline, None, OUTLINE)


def _streaks(pen: Pen, crayon: Crayon) -> None:
    """Streaks where the crayon pressed lightly."""
    for row, y in enumerate(range(0, 120, 11)):
        start = -62 + row * 29 % 23
        pen.line([(start, y), (start + 72, y - 34)], 3, lighter(crayon.shell, 0.16), tip=0.6)


def _shine(pen: Pen, outline: list[Point]) -> None:
    shoulder = [(x * 0.8, y) for x, y in outline if x < 0 and 21 < y < 46]
    pen.line(shoulder, 2, WHITE, tip=4.5)


def _seam(pen: Pen, top: float = -24) -> None:
    pen.stroke([(0, top), (1, 44), (0, 100)], 3.2)


def _collar(pen: Pen, colour: Colour, hem: float) -> None:
    pen.blob(
        [(-70, -40), (-70, hem - 12), (-36, hem - 3), (0, hem), (36, hem - 3), (70, hem - 12), (70, -40)],
        colour,
    )


def _spots(pen: Pen, crayon: Crayon) -> None:
    _seam(pen)
    for x, y, radius in ((26, 12, 10), (48, 42, 9), (19, 46, 11), (28, 75, 9)):
        pen.fill(oval((x, y), radius, radius * 0.92, 30), INK)
        pen.fill(oval((-x + 2, y + 2), radius * 0.92, radius, 20), INK)


def _bark(pen: Pen, crayon: Crayon) -> None:
    _seam(pen)
    for side in SIDES:
        for x, end in ((13, 80), (26, 70)):
            pen.stroke(on_side([(x, 24), (x + 3, 50), (x - 2, end)], side), 4.5, lighter(crayon.shell, 0.5), 1.5)
    _collar(pen, darker(crayon.shell, 0.45), 11)
    pen.shape([(-10, 11), (10, 11), (0, 25)], crayon.skin, 2.6)


def _armour(pen: Pen, crayon: Crayon) -> None:
    for hem, shade in ((70, 0.22), (42, 0), (14, 0.22)):
        _collar(pen, lighter(crayon.shell, shade), hem)
        for x in (-36, -18, 0, 18, 36):
            pen.shape(oval((x, hem - 10 - x * x / 330), 3.8), GOLD, 1.6)


def _stitches(pen: Pen, crayon: Crayon) -> None:
    _seam(pen)
    for side in SIDES:
        for spread in (13, 28, 43):
            row = spline(on_side([(spread * 0.35, 8), (spread * 0.85, 38), (spread, 62), (spread * 0.6, 90)], side))
            pen.dashes(row, 5.5, PAPER, 0.5, 11)
    _collar(pen, darker(crayon.shell, 0.3), 6)


def _lantern(pen: Pen, crayon: Crayon) -> None:
    pen.fill(oval((0, 66), 50, 56), GLOW)
    pen.fill(oval((0, 70), 18, 16), mix(GLOW, WHITE, 0.8))
    for y in (66, 82):
        pen.stroke([(-42, y - 9), (0, y + 2), (42, y - 9)], 2.2, ORANGE)
    for side in SIDES:
        wing_case = [(0, -30), (0, -30), (1, 14), (14, 44), (44, 62), (44, 62), (60, -20)]
        pen.blob(on_side(wing_case, side), crayon.shell, 3.2)
        for centre, size in (((15, 4), 6), ((19, 27), 4)):
            pen.fill(on_side(star(centre, size + 4.5, size * 0.42 + 2, 4), side), darker(crayon.shell, 0.45))
            pen.fill(on_side(star(centre, size + 1, size * 0.42, 4), side), GLOW)


def _chevrons(pen: Pen, crayon: Crayon) -> None:
    for y in (30, 52, 74):
        chevron = [(-64, y - 16), (0, y + 10), (64, y - 16)]
        # A dark edge keeps the gold stripe visible on a yellow shell.
        pen.line(chevron, 11, darker(crayon.shell, 0.45))
        pen.line(chevron, 7, GOLD)
    _seam(pen)
    _collar(pen, darker(crayon.shell, 0.28), 17)
    pen.shape(oval((0, 6), 9), ORANGE, 2.6)
    for x in (-38, -22, 22, 38):
        pen.dot((x, 5 - abs(x) / 9), 3.6, GOLD)


def _bands(pen: Pen, crayon: Crayon) -> None:
    _seam(pen)
    band = [
        (-44, 36),
        (-18, 40),
        (0, 36),
        (18, 40),
        (44, 36),
        (44, 54),
        (18, 57),
        (0, 53),
        (-18, 57),
        (-44, 54),
    ]
    pen.blob(band, INK, 2.6, PAPER)
    for side in SIDES:
        pen.shape(on_side(oval((17, 19), 10, 9), side), INK, 2.6, PAPER)
        pen.shape(on_side(oval((13, 74), 7, 6), side), INK, 2.6, PAPER)
    _collar(pen, darker(crayon.shell, 0.18), 1)


def _stripes(pen: Pen, crayon: Crayon) -> None:
    _seam(pen)
    for side in SIDES:
        for x in (14, 29, 44):
            pen.stroke(on_side([(x * 0.7, 0), (x, 34), (x * 0.86, 66), (x * 0.25, 94)], side), 8, INK, 2.5)
    _collar(pen, ORANGE, 8)
    for x, y in ((-27, -4), (-12, 0), (12, 0), (27, -4)):
        pen.dot((x, y), 2.8)


class _Body(NamedTuple):
    flank: tuple[Point, ...]
    """The outline from neck to rump."""
    pattern: Callable[[Pen, Crayon], None]


_BODIES = (
    _Body(((0, -26), (34, -18), (58, 6), (65, 36), (56, 68), (32, 89), (0, 96)), _spots),
    _Body(((0, -26), (34, -25), (46, -8), (41, 8), (50, 24), (49, 58), (30, 87), (0, 96)), _bark),
    _Body(((0, -28), (40, -23), (58, 2), (62, 42), (56, 72), (34, 90), (0, 94)), _armour),
    _Body(((0, -26), (19, -22), (29, 2), (50, 32), (56, 62), (36, 89), (0, 97)), _stitches),
    _Body(((0, -24), (26, -20), (38, 6), (42, 44), (39, 74), (22, 94), (0, 99)), _lantern),
    _Body(((0, -26), (42, -22), (60, -2), (53, 14), (59, 32), (48, 66), (22, 89), (0, 97)), _chevrons),
    _Body(((0, -24), (20, -22), (25, -6), (36, 6), (36, 48), (27, 86), (0, 100)), _bands),
    _Body(((0, -25), (34, -17), (53, 14), (54, 52), (34, 84), (0, 97)), _stripes),
)


@cache
def half_width(style: int, height: float) -> float:
    return max(x for x, y in spline(_BODIES[style].flank) if abs(y - height) < 6)
