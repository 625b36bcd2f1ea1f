"""What sticks out of a beetle's body: legs in mittens and boots, wings and a tail."""

from collections.abc import Sequence

from bugbox.render.beetle.shells import on_side
from bugbox.render.beetle.species import WING, Species, Tail
from bugbox.render.palette import BLUE, INK, WHITE
from bugbox.render.pen import Pen, Point, moved, polar, rounded, spline, turned

# Front, middle and hind: the hip's height, then knee and ankle from the body's edge, and the foot's tilt.
_LEGS = ((10, (19, -1), (28, -17), 24), (38, (19, -11), (31, 0), -30), (64, (15, 5), (20, 22), -8))
_MITTEN = (
    (-6, 0),
    (-6, 0),
    (-11, -5),
    (-14, -11),
    (-10, -13),
    (-7, -11),
    (-5, -19),
    (4, -20),
    (9, -11),
    (6, 0),
    (6, 0),
)
_BOOT = (
    (-7, -1),
    (-7, -1),
    (7, -1),
    (7, -1),
    (8, 6),
    (16, 8),
    (20, 14),
    (17, 19),
    (4, 19),
    (-7, 18),
    (-7, 10),
)
_WING = ((0, 0), (0, 0), (34, -17), (74, -24), (101, -12), (98, 12), (66, 26), (28, 18))


def draw_leg(pen: Pen, species: Species, side: int, pair: int) -> None:
    height, knee, ankle, tilt = _LEGS[pair]
    edge = max(x for x, y in spline(species.flank) if abs(y - height) < 6)
    # Slim beetles have longer legs, and one side is always caught mid-step.
    stretch, step = 1 + (62 - edge) / 110, side * (3 if pair == 1 else -2)
    bends: list[Point] = [(-10, 2), (knee[0] * stretch, knee[1]), (ankle[0] * stretch, ankle[1] + step)]
    joints = moved(bends, edge, height)
    if species.is_burly:
        for degrees in (-105, -60):
            spine = [joints[1], polar(joints[1], 11, degrees + 38 * (pair - 1))]
            pen.line(on_side(spine, side), 6, tip=1.6)
    pen.stroke(on_side(joints, side), 8 if species.is_burly else 6, tip=5.4)

    def placed(points: Sequence[Point]) -> list[Point]:
        return on_side(moved(turned(points, tilt), *joints[2]), side)

    pen.blob(placed(_BOOT if pair else _MITTEN), species.shoes, 3)
    pen.shape(placed(rounded((-8, -3, 8, 3.5), 3)), WHITE, 2.4)


def draw_wing(pen: Pen, species: Species, side: int) -> None:
    """Draw a wing, raised clear of the legs and edged in blue so that it is not taken for one."""

    def placed(points: Sequence[Point]) -> list[Point]:
        return on_side(moved(turned(points, -33), 28, 4), side)

    pen.blob(placed(_WING), WING, 3.4, BLUE)
    pen.stroke(placed([(0, 0), (46, -7), (88, -8)]), 2.2, BLUE, 1)


def draw_tail(pen: Pen, species: Species) -> None:
    """Draw a tail, wide since there is little room below, and in the boots' colour to stand out."""
    match species.tail:
        case Tail.CURL:
            curl = spline([(-12, 86), (-16, 104), (0, 115), (24, 116), (38, 107), (34, 96), (24, 98)])
            pen.line(curl, 19, INK, tip=12)
            pen.line(curl, 11.5, species.shoes, tip=5)
        case Tail.SPADE:
            blade: list[Point] = [(10, 86), (16, 96), (32, 103), (24, 116)]
            pen.blob([*blade, (0, 122), *on_side(blade, -1)[::-1]], species.shoes, 4.2)
        case Tail.STING:
            barb: list[Point] = [(10, 88), (14, 101), (42, 92), (28, 112), (0, 122)]
            pen.shape([*barb, *on_side(barb, -1)[::-1]], species.shoes, 4.2)
        case Tail.BRUSH:
            brush = [(-12, 84), (-17, 104), (0, 119), (26, 118), (44, 98), (44, 98), (24, 101), (12, 84)]
            pen.blob(brush, species.shoes, 4.2)
            pen.stroke([(-4, 103), (8, 111), (24, 110)], 2.2, tip=1)
