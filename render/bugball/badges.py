"""The labelled badges of marks, placed so that they hide no face, no name and no other badge."""

import math
from collections.abc import Sequence

from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.marks import Mark
from bugbox.render.bugball import tokens
from bugbox.render.bugball.discs import RIBBON_DROP
from bugbox.render.bugball.shapes import between, line
from bugbox.render.bugball.view import View
from bugbox.render.palette import INK
from bugbox.render.pen import Point, polar
from bugbox.render.stamps import Stamp, centred

_ON_A_FACE = 0.35
_WAYS = [polar((0, 0), 1, degrees) for degrees in range(-135, 225, 30)]
Taken = list[tuple[Point, float]]
"""Centres, each with how far a badge must keep from it."""


def badge_size(view: View) -> int:
    return round(view.unit * 0.5 + view.bar * 0.55)


def disc_under(mark: Mark, discs: Sequence[Spot]) -> Spot | None:
    return next((centre for centre in discs if math.dist(centre, mark.at) < _ON_A_FACE), None)


def badges(view: View, marks: Sequence[Mark], discs: Sequence[Spot]) -> tuple[list[Stamp], list[Stamp]]:
    """The pointers of those that had to stand aside, which go under the discs, and the badges."""
    placed = list(zip(marks, badge_places(view, marks, [view.pixel(centre) for centre in discs]), strict=True))
    return (
        [stamp for mark, place in placed for stamp in _pointer(view, mark, place, disc_under(mark, discs))],
        [centred(tokens.badge(mark.label, mark.tone, badge_size(view)), place) for mark, place in placed],
    )


def badge_places(view: View, marks: Sequence[Mark], faces: Sequence[Point]) -> list[Point]:
    """Each badge on its spot if that is clear, and otherwise as near as it can be."""
    unit, radius = view.unit, badge_size(view) * 0.4
    spots = [view.within(view.pixel(mark.at), radius) for mark in marks]
    taken = [(face, unit * 0.46 + radius) for face in faces]
    ribbon_ends = ((x + side * unit * 0.34, y + unit * RIBBON_DROP) for x, y in faces for side in (-1, 1))
    taken += [(end, unit * 0.18 + radius) for end in ribbon_ends]
    places: dict[int, Point] = {}
    # Those that can stand on their own spot go first, so that no other takes it.
    for index, spot in enumerate(spots):
        if _is_clear(spot, taken):
            places[index] = spot
            taken.append((spot, 2 * radius))
    for index, spot in enumerate(spots):
        if index not in places:
            places[index] = _clear_place_near(view, spot, radius, taken)
            taken.append((places[index], 2 * radius))
    return [places[index] for index in range(len(spots))]


def _is_clear(place: Point, taken: Taken) -> bool:
    for other, room in taken:  # noqa: SIM110  # A generator takes twice as long.
        if math.dist(place, other) < room:
            return False
    return True


def _clear_place_near(view: View, spot: Point, radius: float, taken: Taken) -> Point:
    nearest_first = sorted(taken, key=lambda other: math.dist(spot, other[0]) - other[1])
    (x, y), (left, top), (right, bottom) = spot, view.within((0, 0), radius), view.within((math.inf,) * 2, radius)
    # One of these distances is that of a badge on the rim of a disc.
    step = (view.unit * 0.46 + radius + 1) / 3
    for distance in (step * count for count in range(1, 20)):
        around = ((x + dx * distance, y + dy * distance) for dx, dy in _WAYS)
        clear = [
            at for at in around if _is_clear(at, nearest_first) and left <= at[0] <= right and top <= at[1] <= bottom
        ]
        if clear:
            # The one with most room round it is least likely to be read as another disc's.
            others = [other for other, _room in nearest_first[3:12]] or [spot]
            return max(clear, key=lambda place: round(min(math.dist(place, other) for other in others)))
    return spot


def _pointer(view: View, mark: Mark, place: Point, target: Spot | None) -> list[Stamp]:
    """Joins a badge to its spot, or to the halo of the disc that lies there."""
    spot, colour, unit = view.pixel(target or mark.at), tokens.TONE_COLOURS[mark.tone], view.unit
    distance = math.dist(spot, place)
    if target:
        is_apart = distance > unit * 0.85
        return [line(place, between(spot, place, unit * 0.5 / distance), unit * 0.12, colour)] if is_apart else []
    if distance < badge_size(view) * 0.3:
        return []
    return [line(place, spot, unit * 0.06, INK), centred(tokens.pin(unit // 4, colour), spot)]
