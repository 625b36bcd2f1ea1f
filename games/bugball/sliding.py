"""Sliding a character off what it landed on, by the shortest way."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from bugbox.games.bugball.field import Field
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, Point, crossings, half_chords, overlap

_TIE = 1e-9
Circle = tuple[Point, float]


def is_free(field: Field, at: Point, discs: Sequence[Point]) -> bool:
    return not (any(overlap(at, disc) for disc in discs) or field.over_the_edge(at) or field.on_a_box(at))


def slide_off(field: Field, start: Point, landing: Point, discs: Sequence[Point]) -> Point:
    """The free spot nearest to `landing`, after a flip from the free spot `start`."""
    # It could always slide back to its start, one flip away, so only discs within 2 of the landing can be in the way.
    near = [disc for disc in discs if math.dist(disc, landing) < 2 + TOLERANCE]
    nearest: list[Point] = []
    shortest = math.inf
    for way, spot in sorted((math.dist(spot, landing), spot) for spot in (start, *_corners(field, landing, near))):
        if way > shortest + _TIE:
            break
        if spot == start or is_free(field, spot, near):
            nearest.append(spot)
            shortest = min(shortest, way)
    for measure in (lambda spot: math.dist(spot, start), lambda spot: spot.x):
        least = min(map(measure, nearest))
        nearest = [spot for spot in nearest if measure(spot) <= least + _TIE]
    return min(nearest, key=lambda spot: spot.y)


def _corners(field: Field, landing: Point, discs: Sequence[Point]) -> Iterator[Point]:
    """Every spot that could be nearest: on one boundary of the free ground, or where two meet."""
    circles, xs, ys = _boundaries(field, landing, discs)
    for centre, radius in circles:
        if apart := math.dist(centre, landing):
            scale = radius / apart
            yield Point(centre.x + (landing.x - centre.x) * scale, centre.y + (landing.y - centre.y) * scale)
        for x in xs:
            yield from (Point(x, centre.y + rise) for rise in half_chords(radius, x - centre.x))
        for y in ys:
            yield from (Point(centre.x + run, y) for run in half_chords(radius, y - centre.y))
    for one, other in combinations([(complex(*centre), radius) for centre, radius in circles], 2):
        yield from (Point(spot.real, spot.imag) for spot in crossings(*one, *other))
    if xs or ys:
        yield from (Point(x, y) for x, y in product([landing.x, *xs], [landing.y, *ys]))


def _boundaries(field: Field, landing: Point, discs: Sequence[Point]) -> tuple[list[Circle], list[float], list[float]]:
    """The circles, upright lines and level lines that a centre near `landing` may not cross."""
    reach = 1 + TOLERANCE
    circles: list[Circle] = [(disc, 1.0) for disc in discs]
    xs = [-RADIUS, field.width + RADIUS]
    ys = []
    for line in (0, field.length):
        if abs(landing.y - line) <= reach + RADIUS:
            circles += [(Point(post, line), RADIUS) for post in (field.wing, field.wing + field.goal)]
            xs += [field.wing - RADIUS, field.wing + field.goal + RADIUS]
            ys += [line - RADIUS, line + RADIUS]
    return circles, [x for x in xs if abs(x - landing.x) <= reach], ys
