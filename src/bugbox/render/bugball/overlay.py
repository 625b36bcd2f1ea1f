"""What a player sees while choosing: the reach, the marked options and the ghosts."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from bugbox.games.bugball.geometry import RADIUS, flip
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.marks import Mark, Overlay
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.render.bugball import tokens
from bugbox.render.bugball.discs import Look, ball, disc
from bugbox.render.bugball.inks import LIGHT_SHARE
from bugbox.render.bugball.stamps import Stamp, between, centred, dot, dots, line
from bugbox.render.bugball.trace import kick_route, route
from bugbox.render.bugball.view import View
from bugbox.render.palette import DARK_TABLE, INK, PAPER, WHITE, Colour, mix
from bugbox.render.pen import Point, polar

BADGE = 62
_BADGE_RADIUS = BADGE * 0.42
_ON_A_FACE = 0.35
_LIGHT = round(255 * LIGHT_SHARE)
_FAINT = mix(DARK_TABLE, PAPER, 0.3)


def lit_areas(view: View, position: Position, overlay: Overlay) -> list[Stamp]:
    """Where the ball may be put, and how far the chosen one can get."""
    stamps = _ball_zone(view, position) if position.phase is Phase.PLACE_BALL else []
    if overlay.reach_from is not None and overlay.reach > 0:
        stamps += _reach(view, view.pixel(overlay.reach_from), overlay.reach * view.unit)
    return stamps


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
        stamps.append(centred(tokens.sunburst(round(unit * 1.7)), view.pixel(chosen)))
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
    return [dot(at, view.unit * 0.66, INK), dot(at, view.unit * 0.63, colour)]


def _pointer(view: View, mark: Mark, place: Point, target: Spot | None) -> list[Stamp]:
    """Joins a badge that had to stand aside to its spot, or to the rim of the disc that lies there."""
    spot = view.pixel(target or mark.at)
    distance = math.dist(spot, place)
    if distance < 1:
        return []
    if target:
        return [line(place, between(spot, place, min(1, view.unit * RADIUS / distance)), 7, INK)]
    return [line(place, spot, 5, INK), dot(spot, 9, INK), dot(spot, 6, tokens.TONE_COLOURS[mark.tone])]


def _reach(view: View, centre: Point, radius: float) -> list[Stamp]:
    left, top, right, bottom = (round(side) for side in view.lines)
    left, top = max(left, round(centre[0] - radius)), max(top, round(centre[1] - radius))
    right, bottom = min(right, round(centre[0] + radius)), min(bottom, round(centre[1] + radius))
    light = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(light).circle((centre[0] - left, centre[1] - top), radius, _LIGHT)
    count = round(math.tau * radius / (view.unit / 4))
    edge = (polar(centre, radius, 360 * step / count) for step in range(count))
    beads = [
        dot(point, view.unit * 0.05, WHITE)
        for point in edge
        if _is_on(light, point[0] - left, point[1] - top)
    ]
    return [Stamp(light, left, top, PAPER), *beads]


def _is_on(image: Image.Image, x: float, y: float) -> bool:
    return -1 <= x <= image.width + 1 and -1 <= y <= image.height + 1


def _ball_zone(view: View, position: Position) -> list[Stamp]:
    """Where the ball's centre may go: ahead of the placer's team, inside the lines and clear of the goal."""
    field, team = view.field, position.turn
    if not any(piece.at for piece in position.team(team)):
        return []
    near = view.pixel(field.spot(team, RADIUS, least_ball_depth(position)))
    far = view.pixel(field.spot(team, field.width - RADIUS, field.length - RADIUS))
    if (near[1] - far[1]) * team.forward <= 0:
        return []
    top, bottom = sorted((round(near[1]), round(far[1])))
    light = Image.new("L", (round(far[0] - near[0]), bottom - top), _LIGHT)
    draw = ImageDraw.Draw(light)
    for x, y in map(view.pixel, position.discs()):
        draw.circle((x - near[0], y - top), view.unit, 0)
    edge = dots(near, (far[0], near[1]), view.unit / 4, view.unit * 0.05, WHITE)
    return [Stamp(light, round(near[0]), top, PAPER), *edge]
