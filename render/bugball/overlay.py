"""What a player sees while choosing: the chosen one, the marked options and the ghosts."""

import math
from collections.abc import Sequence
from itertools import pairwise

from bugbox.games.bugball.geometry import RADIUS, flip
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.marks import Mark, Overlay
from bugbox.games.bugball.position import Position
from bugbox.render.bugball import tokens
from bugbox.render.bugball.discs import Look, ball, disc
from bugbox.render.bugball.palette import GRASS
from bugbox.render.bugball.shapes import between, dot, line
from bugbox.render.bugball.trace import kick_route, route
from bugbox.render.bugball.view import View
from bugbox.render.palette import INK, WHITE, Colour, mix
from bugbox.render.pen import Point, polar
from bugbox.render.stamps import Stamp, centred

BADGE = 62
_BADGE_RADIUS = BADGE * 0.42
_ON_A_FACE = 0.35
_FAINT = mix(GRASS, INK, 0.4)


def under_discs(view: View, position: Position, overlay: Overlay) -> list[Stamp]:
    stamps, unit = [], view.unit
    for mark in overlay.marks:
        points = [view.pixel(spot) for spot in mark.path]
        stamps += [line(start, end, unit * 0.025, _FAINT) for start, end in pairwise(points)]
        stamps += [dot(point, unit * 0.045, _FAINT) for point in points]
    for ghost in overlay.ghosts:
        if len(ghost.path) > 1:
            stamps += route(view, ghost.path, INK) if ghost.who else kick_route(view, ghost.path)
    for mark in overlay.marks:
        if target := _disc_at(mark, position):
            stamps += _halo(view, target, tokens.TONE_COLOURS[mark.tone])
    if overlay.chosen and (chosen := position.standing().get(overlay.chosen)):
        stamps.append(centred(tokens.spotlight(round(unit * 1.5)), view.pixel(chosen)))
    return stamps


def over_discs(view: View, position: Position, overlay: Overlay) -> list[Stamp]:
    stamps, unit = [], view.unit
    for ghost in overlay.ghosts:
        if ghost.who is None:
            stamps.append(centred(ball(unit, Look.GHOST), view.pixel(ghost.at)))
        elif piece := position.piece(ghost.who):
            stamps.append(centred(disc(piece, unit, Look.GHOST), view.pixel(ghost.at)))
    if overlay.ghosts and overlay.heading is not None:
        start, end = (view.pixel(flip(overlay.ghosts[0].at, overlay.heading, far)) for far in (RADIUS, 1.08))
        stamps += [
            line(start, end, unit * 0.2, INK, unit * 0.4, 1),
            line(between(start, end, 0.06), between(start, end, 0.9), unit * 0.12, WHITE, unit * 0.28, 1),
        ]
    faces = [view.pixel(spot) for spot in (*position.discs(), *(ghost.at for ghost in overlay.ghosts))]
    places = badge_places(view, overlay.marks, faces)
    for mark, place in zip(overlay.marks, places, strict=True):
        stamps += _pointer(view, mark, place, _disc_at(mark, position))
    badges = zip(overlay.marks, places, strict=True)
    return stamps + [centred(tokens.badge(mark.label, mark.tone, BADGE), place) for mark, place in badges]


def badge_places(view: View, marks: Sequence[Mark], faces: Sequence[Point]) -> list[Point]:
    """Each badge on its spot if that is clear, and otherwise as near as it can be while hiding nothing."""
    spots = [view.within(view.pixel(mark.at), BADGE / 2) for mark in marks]
    taken = [(face, view.unit * 0.52 + _BADGE_RADIUS) for face in faces]
    places: dict[int, Point] = {}
    # Those that can stand on their own spot go first, so that no other takes it.
    for index, spot in enumerate(spots):
        if _is_clear(spot, taken):
            places[index] = spot
            taken.append((spot, 2 * _BADGE_RADIUS))
    for index, spot in enumerate(spots):
        if index not in places:
            places[index] = _clear_place_near(view, spot, taken)
            taken.append((places[index], 2 * _BADGE_RADIUS))
    return [places[index] for index in range(len(spots))]


def _is_clear(place: Point, taken: Sequence[tuple[Point, float]]) -> bool:
    return all(math.dist(place, other) >= room for other, room in taken)


def _clear_place_near(view: View, spot: Point, taken: Sequence[tuple[Point, float]]) -> Point:
    nearest_first = sorted(taken, key=lambda other: math.dist(spot, other[0]))
    for distance in range(BADGE // 3, view.width // 2, BADGE // 3):
        around = (view.within(polar(spot, distance + 1, turn), BADGE / 2) for turn in range(-135, 225, 30))
        if clear := [place for place in around if _is_clear(place, nearest_first)]:
            # The one with most room round it is least likely to be read as another disc's.
            others = [other for other, _room in nearest_first[1:5]] or [spot]
            return max(clear, key=lambda place: round(min(math.dist(place, other) for other in others)))
    return spot


def _disc_at(mark: Mark, position: Position) -> Spot | None:
    return next((centre for centre in position.discs() if math.dist(centre, mark.at) < _ON_A_FACE), None)


def _halo(view: View, centre: Spot, colour: Colour) -> list[Stamp]:
    at = view.pixel(centre)
    return [dot(at, view.unit * 0.64, colour), dot(at, view.unit * 0.56, WHITE)]


def _pointer(view: View, mark: Mark, place: Point, target: Spot | None) -> list[Stamp]:
    """Joins a badge that had to stand aside to its spot, or to the rim of the disc that lies there."""
    spot, colour = view.pixel(target or mark.at), tokens.TONE_COLOURS[mark.tone]
    distance = math.dist(spot, place)
    if distance < 1:
        return []
    if target:
        return [line(place, between(spot, place, min(1, view.unit * 0.56 / distance)), 8, colour)]
    return [line(place, spot, 5, INK), dot(spot, 9, INK), dot(spot, 6, colour)]
