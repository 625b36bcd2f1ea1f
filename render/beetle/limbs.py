"""What sticks out of a beetle's body: legs in mittens and boots, wings and a tail."""

from collections.abc import Sequence

from bugbox.render.beetle.shells import SIDES, on_side
from bugbox.render.beetle.species import WING, Species, Tail
from bugbox.render.palette import INK, WHITE, darker, lighter
from bugbox.render.pen import Pen, Point, moved, oval, polar, rounded, spline, turned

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
_WING = ((0, 0), (0, 0), (32, -17), (72, -22), (94, -8), (88, 13), (58, 21), (26, 13))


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
    def placed(points: list[Point]) -> list[Point]:
        return on_side(moved(turned(points, 13), 22, 6), side)

    pen.blob(moved(placed(turned([(x * 0.9, y * 0.8) for x, y in _WING], 27)), 0, 6), (*WING, 215), 3)
    pen.blob(placed(turned(_WING, -14)), (*lighter(WING, 0.25), 215), 3)
    for vein in ([(0, 0), (46, -9), (82, -10)], [(0, 0), (46, 4), (76, 8)]):
        pen.stroke(placed(turned(vein, -14)), 2.2, darker(WING, 0.25), 1)


def draw_tail(pen: Pen, species: Species) -> None:
    """Wide, as there is little room below, and in the boots' colour to stand out from the body."""
    match species.tail:
        case Tail.CURL:
            curl = spline([(-12, 86), (-16, 104), (0, 115), (24, 116), (38, 107), (34, 96), (24, 98)])
            pen.line(curl, 19, INK, tip=12)
            pen.line(curl, 11.5, species.shoes, tip=5)
        case Tail.PINCERS:
            for side in SIDES:
                claw = [(6, 88), (19, 104), (6, 121), (6, 121), (31, 117), (41, 99), (28, 78)]
                pen.blob(on_side(claw, side), species.shoes, 4.2)
        case Tail.STING:
            barb: list[Point] = [(10, 88), (14, 101), (42, 92), (28, 112), (0, 122)]
            pen.shape([*barb, *on_side(barb, -1)[::-1]], species.shoes, 4.2)
        case Tail.TUFT:
            for degrees, reach in ((20, 24), (160, 24), (52, 19), (128, 19), (90, 13)):
                pen.shape(oval(polar((0, 92), reach, degrees), 17, 8.5, degrees), species.shoes, 3.8)
