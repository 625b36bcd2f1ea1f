"""What a player sees while choosing: lit areas, marked options, ghosts, threats, and where the bug may crawl."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from PIL import Image, ImageDraw

from bugbox.games.bugball.events import BallStop
from bugbox.games.bugball.flipping import flip_ball
from bugbox.games.bugball.geometry import RADIUS, flip
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.marks import Overlay, Tone
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.render.bugball import tokens
from bugbox.render.bugball.badges import disc_under
from bugbox.render.bugball.billing import Owners
from bugbox.render.bugball.discs import Guise, ball, disc_at
from bugbox.render.bugball.palette import DARK_GRASS, GRASS
from bugbox.render.bugball.pitch import lit_grass
from bugbox.render.bugball.shapes import Dots, along, between, dot, line
from bugbox.render.bugball.trace import kick_route, route
from bugbox.render.bugball.view import FieldView
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, INK, WHITE
from bugbox.render.pen import CLEAR, Pen, Point, polar
from bugbox.render.stamps import Stamp, centred

_MOST_PATHS = 4
"""With more marks than this, their paths would be a tangle."""
_DOTS, _CORNERS = 32, 72
_BEADS_A_DISC = 4


def dotted(view: FieldView, position: Position, overlay: Overlay) -> list[Dots]:
    """Dots for where each of several kicks may crawl, or else for the marks' paths. A lone path is bold."""
    if len(overlay.crawls) > 1:
        return light_rings(view, position, overlay.crawls)
    paths = [mark.path for mark in overlay.marks] if len(overlay.marks) <= _MOST_PATHS else []
    points = [point for path in paths for point in along(list(map(view.pixel, path)), view.unit / 5)]
    if len(paths) == 1:
        return [Dots(points, view.unit * 0.06, tokens.PUSH_COLOUR if overlay.marks[0].tone is Tone.TACKLE else INK)]
    return [Dots(points, view.unit * 0.035, DARK_GRASS)]


def under_discs(view: FieldView, position: Position, overlay: Overlay) -> list[Stamp]:
    stamps, unit, discs = [], view.unit, position.discs()
    for ghost in overlay.ghosts:
        if len(ghost.path) > 1:
            stamps += route(view, ghost.path, INK) if ghost.who else kick_route(view, ghost.path)
    for mark in overlay.marks:
        if target := disc_under(mark, discs):
            stamps.append(centred(tokens.halo(round(unit * 1.3), tokens.TONE_COLOURS[mark.tone]), view.pixel(target)))
    places = {ghost.who: ghost.at for ghost in overlay.ghosts} | position.standing()
    if overlay.chosen and (chosen := places.get(overlay.chosen)):
        stamps.append(centred(tokens.spotlight(round(unit * 1.44)), view.pixel(chosen)))
    return stamps


def ghosts(view: FieldView, position: Position, overlay: Overlay, owners: Owners) -> list[Stamp]:
    stamps = []
    for ghost in sorted(overlay.ghosts, key=lambda ghost: ghost.at.y):
        if ghost.who is None:
            stamps.append(centred(ball(view.unit, Guise.GHOST), view.pixel(ghost.at)))
        elif piece := position.piece(ghost.who):
            is_swapping = piece.at is None and piece.id == overlay.chosen
            guise = Guise.CHOSEN if is_swapping else Guise.GHOST
            others = [other.at for other in overlay.ghosts]
            stamps += disc_at(view, piece, ghost.at, guise, others, owner=owners.get(piece.id))
    return stamps


def what_comes_next(view: FieldView, position: Position, overlay: Overlay) -> list[Stamp]:
    """Where a chosen kick may crawl, and the way of the next flip."""
    stamps, unit = [], view.unit
    if len(overlay.crawls) == 1:
        stamps.append(strong_ring(view, position, overlay.crawls[0]))
    if overlay.ghosts and overlay.heading is not None:
        start, end = (view.pixel(flip(overlay.ghosts[0].at, overlay.heading, far)) for far in (RADIUS, 1.08))
        stamps += [
            line(start, end, unit * 0.2, INK, unit * 0.4, 1),
            line(between(start, end, 0.06), between(start, end, 0.9), unit * 0.12, WHITE, unit * 0.28, 1),
        ]
    return stamps


def warnings(view: FieldView, position: Position, overlay: Overlay) -> list[Stamp]:
    """A triangle beside each threat, between its numbers and its name."""
    standing, unit = position.standing(), view.unit
    centres = (view.pixel(standing[who]) for who in overlay.threats if who in standing)
    sign, aside = tokens.warning(round(unit * 0.46)), unit * 0.41
    return [
        centred(sign, (x + aside if x < view.width - unit * 0.64 else x - aside, y - unit * 0.06)) for x, y in centres
    ]


def crawl_ends(position: Position, start: Spot, count: int) -> list[tuple[Spot, bool]]:
    """Where the bug gets to in `count` directions, and whether that is a goal."""
    field, characters, ends = position.field, position.standing().values(), []
    for bearing, (dx, dy) in _steps(count):
        end, stop = Spot(start.x + dx, start.y + dy), BallStop.FREE
        # Asking the rules is slow, and only near an edge can they stop the crawl short.
        if not (0.51 < end.x < field.width - 0.51 and 0.51 < end.y < field.length - 0.51):
            end, stop = flip_ball(field, start, bearing, characters)
        ends.append((end, stop is BallStop.GOAL))
    return ends


def light_rings(view: FieldView, position: Position, starts: Sequence[Spot]) -> list[Dots]:
    ends = [end for start in starts for end in crawl_ends(position, start, _DOTS)]
    plain, goals = ([view.pixel(end) for end, is_goal in ends if is_goal is wanted] for wanted in (False, True))
    unit = view.unit
    return [Dots(plain, unit * 0.026, DARK_GRASS), Dots(goals, unit * 0.075, INK), Dots(goals, unit * 0.055, GOLD)]


def strong_ring(view: FieldView, position: Position, start: Spot) -> Stamp:
    """A bold ring of where the bug may crawl. The directions that score make a gold slice."""
    ends = [((end.x - start.x, start.y - end.y), is_goal) for end, is_goal in crawl_ends(position, start, _CORNERS)]
    ends.append(ends[0])
    ring = [end for end, _is_goal in ends]
    goals = [[end for end, _is_goal in run] for is_goal, run in groupby(ends, itemgetter(1)) if is_goal]
    pen = Pen((-1.15, -1.15, 1.15, 1.15), view.unit, oversample=2)
    for run in goals:
        pen.fill([(0, 0), *run], GOLD)
    # Clear the middle, so that the ghost of the ball shows through.
    pen.dot((0, 0), RADIUS, CLEAR)
    pen.line(ring, 0.12)
    pen.line(ring, 0.06, WHITE)
    for width, colour in ((0.24, INK), (0.16, GOLD)):
        for run in goals:
            pen.line(run, width, colour)
    return centred(pen.sprite(), view.pixel(start))


@cache
def _steps(count: int) -> list[tuple[float, Spot]]:
    return [(bearing, flip(Spot(0, 0), bearing)) for bearing in (360 * step / count for step in range(count))]


def light_up(canvas: Canvas, view: FieldView, position: Position, overlay: Overlay) -> None:
    """Light up where the ball may be put and how far the chosen one can get, with beads along the edge."""
    if position.phase is Phase.PLACE_BALL:
        _light_ball_zone(canvas, view, position)
    if overlay.reach_from is not None and overlay.reach > 0:
        _light_reach(canvas, view, view.pixel(overlay.reach_from), overlay.reach)


def _light_reach(canvas: Canvas, view: FieldView, centre: Point, flips: int) -> None:
    (x, y), radius, (left, top, right, bottom) = map(round, centre), flips * view.unit, view.lines
    box = max(left, x - radius), max(top, y - radius), min(right, x + radius), min(bottom, y + radius)
    light = Image.new("1", (max(0, box[2] - box[0]), max(0, box[3] - box[1])))
    ImageDraw.Draw(light).circle((x - box[0], y - box[1]), radius, 1)
    _shine(canvas, view, light, box[:2], [(x + dx, y + dy) for dx, dy in _beads(flips, view.unit)])


def _shine(canvas: Canvas, view: FieldView, light: Image.Image, corner: tuple[int, int], edge: list[Point]) -> None:
    left, top, right, bottom = view.lines
    x, y = corner[0] - left, corner[1] - top
    canvas.picture.paste(lit_grass(view).crop((x, y, x + light.width, y + light.height)), corner, light)
    beads = [(x, y) for x, y in edge if left < x < right and top < y < bottom]
    canvas.scatter(GRASS, dot((0, 0), view.unit * 0.05, WHITE), beads)


@lru_cache(maxsize=32)
def _beads(flips: int, unit: int) -> list[Point]:
    count = round(math.tau * flips * _BEADS_A_DISC)
    return [polar((0, 0), flips * unit, 360 * step / count) for step in range(count)]


def _light_ball_zone(canvas: Canvas, view: FieldView, position: Position) -> None:
    """Where the ball's centre may go: ahead of the placer's team, inside the lines and on nobody."""
    field, team = view.field, position.turn
    depth = max(RADIUS, least_ball_depth(position))
    if depth >= field.length - RADIUS:
        return
    corners = [
        view.pixel(field.spot(team, x, y))
        for x, y in (
            (RADIUS, depth),
            (field.width - RADIUS, depth),
            (field.width - RADIUS, field.length - RADIUS),
            (RADIUS, field.length - RADIUS),
        )
    ]
    left, top, right, bottom = view.lines
    light = Image.new("1", (right - left, bottom - top))
    draw = ImageDraw.Draw(light)
    draw.polygon([(x - left, y - top) for x, y in corners], 1)
    for x, y in map(view.pixel, position.discs()):
        draw.circle((x - left, y - top), view.unit, 0)
    _shine(canvas, view, light, (left, top), along(corners[:2], view.unit / _BEADS_A_DISC))
