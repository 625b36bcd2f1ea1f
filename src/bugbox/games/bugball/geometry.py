"""Points, bearings and circles. Every disc has diameter 1."""

import math
from typing import NamedTuple

TOLERANCE = 1e-6
RADIUS = 0.5


class Point(NamedTuple):
    x: float
    y: float


def flip(start: Point, bearing: float, length: float = 1.0) -> Point:
    """Where a disc lands. Bearing 0 is toward red's line, 90 to the right."""
    angle = math.radians(bearing % 360)
    return Point(start.x + length * math.sin(angle), start.y + length * math.cos(angle))


def bearing_to(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end.x - start.x, end.y - start.y)) % 360


def overlap(one: Point, other: Point) -> bool:
    return math.dist(one, other) < 1 - TOLERANCE


def circle_crossings(one: Point, one_radius: float, other: Point, other_radius: float) -> list[Point]:
    """Where two circles meet; the same point twice if they only touch."""
    apart = math.dist(one, other)
    if (
        apart == 0
        or not abs(one_radius - other_radius) - TOLERANCE <= apart <= one_radius + other_radius + TOLERANCE
    ):
        return []
    along = (apart**2 + one_radius**2 - other_radius**2) / (2 * apart)
    across = math.sqrt(max(0.0, one_radius**2 - along**2))
    ux, uy = (other.x - one.x) / apart, (other.y - one.y) / apart
    x, y = one.x + along * ux, one.y + along * uy
    return [Point(x + across * uy, y - across * ux), Point(x - across * uy, y + across * ux)]


def half_chords(radius: float, offset: float) -> tuple[float, ...]:
    """How far along a line, either way, a circle `offset` from it crosses it."""
    if abs(offset) > radius + TOLERANCE:
        return ()
    half = math.sqrt(max(0.0, radius**2 - offset**2))
    return half, -half
