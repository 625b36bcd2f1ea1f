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


def overlap(one: Point, other: Point) -> bool:
    return math.dist(one, other) < 1 - TOLERANCE


def crossings(one: complex, one_radius: float, other: complex, other_radius: float) -> tuple[complex, ...]:
    """Where two circles meet; the same spot twice if they only touch."""
    apart = abs(other - one)
    if apart == 0 or not abs(one_radius - other_radius) - TOLERANCE <= apart <= one_radius + other_radius + TOLERANCE:
        return ()
    along = (apart * apart + one_radius * one_radius - other_radius * other_radius) / (2 * apart)
    across = math.sqrt(max(0.0, one_radius * one_radius - along * along))
    way = (other - one) / apart
    return one + way * complex(along, across), one + way * complex(along, -across)


def half_chords(radius: float, offset: float) -> tuple[float, ...]:
    """Where a circle crosses a line that is `offset` from its centre, measured along the line from the nearest spot."""
    if abs(offset) > radius + TOLERANCE:
        return ()
    half = math.sqrt(max(0.0, radius**2 - offset**2))
    return half, -half
