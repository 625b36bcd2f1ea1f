"""The labelled badges of marks, placed so that they hide no name, no numbers and no other badge."""

import math
from collections.abc import Sequence

from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.marks import Mark
from bugbox.render.bugball import tokens
from bugbox.render.bugball.discs import RIBBON_DROP
from bugbox.render.bugball.shapes import between, line
from bugbox.render.bugball.view import FieldView
from bugbox.render.palette import INK
from bugbox.render.pen import Point, polar
from bugbox.render.stamps import Stamp, centred

_ON_A_FACE = 0.35
_WAYS = [polar((0, 0), 1, degrees) for degrees in range(-135, 225, 30)]
Taken = list[tuple[Point, float]]
"""Centres, each with how far a badge must keep from it."""


def badge_size(view: FieldView) -> int:
    return round(view.unit * 0.5 + view.bar * 0.55)


def disc_under(mark: Mark, discs: Sequence[Spot]) -> Spot | None:
    return next((centre for centre in discs if math.dist(centre, mark.at) < _ON_A_FACE), None)


def badges(
    view: FieldView, marks: Sequence[Mark], discs: Sequence[Spot], signs: Sequence[Stamp]
) -> tuple[list[Stamp], list[Stamp]]:
    """Two lists: the pointers from badges that had to stand aside, which go under the discs, and the badges."""
    pointers: list[Stamp] = []
    labels, size = [], badge_size(view)
    for mark, place in zip(marks, badge_places(view, marks, discs, signs), strict=True):
        spot = view.pixel(mark.at)
        if math.dist(spot, place) > size * 0.3 and not disc_under(mark, discs):
            pin = tokens.pin(view.unit // 4, tokens.TONE_COLOURS[mark.tone])
            pointers += line(place, spot, view.unit * 0.06, INK), centred(pin, spot)
        labels.append(centred(tokens.badge(mark.label, mark.tone, size), place))
    return pointers, labels


def badge_places(
    view: FieldView, marks: Sequence[Mark], discs: Sequence[Spot], signs: Sequence[Stamp] = ()
) -> list[Point]:
    """Where each badge goes: on its spot if that is clear, on the rim of a disc that it marks, or else nearby."""
    unit, radius = view.unit, badge_size(view) * 0.4
    rim, faces = unit * 0.46 + radius, [view.pixel(centre) for centre in discs]
    taken = [(face, rim) for face in faces]
    ribbon_ends = ((x + side * unit * 0.34, y + unit * RIBBON_DROP) for x, y in faces for side in (-1, 1))
    taken += [(end, unit * 0.18 + radius) for end in ribbon_ends]
    taken += [((x, y - unit * 0.28), unit * 0.32 + radius) for x, y in faces]
    taken += [(between(sign.box[:2], sign.box[2:], 0.5), unit * 0.15 + radius) for sign in signs]
    spots = [view.within(view.pixel(mark.at), radius) for mark in marks]
    places: dict[int, Point] = {}
    # Those that can stand on their own spot go first, so that no other takes it.
    for index, spot in enumerate(spots):
        if _is_clear(spot, taken):
            places[index] = spot
            taken.append((spot, 2 * radius))
    for index, mark in enumerate(marks):
        if index not in places and (target := disc_under(mark, discs)):
            x, y = view.pixel(target)
            # With no room on the rim, cover part of the face. Further out, it would seem to mark a neighbour.
            on_the_face = view.within((x - unit * 0.14, y - unit * 0.22), radius)
            places[index] = _clear_place(view, (x, y), [rim + 1, rim + unit * 0.16], taken) or on_the_face
            taken.append((places[index], 2 * radius))
    for index, spot in enumerate(spots):
        if index not in places:
            places[index] = _clear_place(view, spot, [unit * step / 4 for step in range(1, 20)], taken) or spot
            taken.append((places[index], 2 * radius))
    return [places[index] for index in range(len(spots))]


def _is_clear(place: Point, taken: Taken) -> bool:
    for other, room in taken:  # noqa: SIM110  # A generator takes twice as long.
        if math.dist(place, other) < room:
            return False
    return True


def _clear_place(view: FieldView, spot: Point, distances: Sequence[float], taken: Taken) -> Point | None:
    """A clear spot for a badge, at the first of these distances from `spot` that has one."""
    nearest_first = sorted(taken, key=lambda other: math.dist(spot, other[0]) - other[1])
    for distance in distances:
        around = ((spot[0] + dx * distance, spot[1] + dy * distance) for dx, dy in _WAYS)
        if clear := [at for at in around if _is_clear(at, nearest_first) and view.within(at, view.unit * 0.3) == at]:
            # The one with most room round it is least likely to be read as another disc's.
            others = [other for other, _room in nearest_first[3:9]] or [spot]
            return max(clear, key=lambda place: round(min(math.dist(place, other) for other in others)))
    return None
