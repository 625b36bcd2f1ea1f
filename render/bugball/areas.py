"""Light on the grass: where the ball may be put, and how far the chosen one can get."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from bugbox.games.bugball.geometry import RADIUS
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.render.bugball.palette import GRASS
from bugbox.render.bugball.pitch import lit_grass
from bugbox.render.bugball.shapes import between, dot
from bugbox.render.bugball.view import View
from bugbox.render.canvas import Canvas
from bugbox.render.palette import WHITE
from bugbox.render.pen import Point, polar

_BEADS_A_DISC = 4


def light_up(canvas: Canvas, view: View, position: Position, overlay: Overlay) -> None:
    """On the empty pitch, with beads along the light's edge."""
    is_placing = position.phase is Phase.PLACE_BALL
    reach_from = overlay.reach_from if overlay.reach > 0 else None
    if not is_placing and reach_from is None:
        return
    left, top, right, bottom = view.lines
    grass = lit_grass(view)
    light = Image.new("1", grass.size)
    draw, edge = ImageDraw.Draw(light), []
    if is_placing:
        edge += _ball_zone(draw, view, position)
    if reach_from is not None:
        x, y = view.pixel(reach_from)
        draw.circle((x - left, y - top), overlay.reach * view.unit, 1)
        edge += [(x + dx, y + dy) for dx, dy in _beads(overlay.reach, view.unit)]
    canvas.picture.paste(grass, (left, top), light)
    beads = [(x, y) for x, y in edge if left < x < right and top < y < bottom]
    canvas.scatter(GRASS, dot((0, 0), view.unit * 0.05, WHITE), beads)


@lru_cache(maxsize=32)
def _beads(flips: int, unit: int) -> list[Point]:
    count = round(math.tau * flips * _BEADS_A_DISC)
    return [polar((0, 0), flips * unit, 360 * step / count) for step in range(count)]


def _ball_zone(draw: ImageDraw.ImageDraw, view: View, position: Position) -> list[Point]:
    """Where the ball's centre may go: ahead of the placer's team, inside the lines and on nobody."""
    field, team = view.field, position.turn
    depth = max(RADIUS, least_ball_depth(position))
    if depth >= field.length - RADIUS:
        return []
    corners = [
        view.pixel(field.spot(team, x, y))
        for x, y in (
            (RADIUS, depth),
            (field.width - RADIUS, depth),
            (field.width - RADIUS, field.length - RADIUS),
            (RADIUS, field.length - RADIUS),
        )
    ]
    left, top, _right, _bottom = view.lines
    draw.polygon([(x - left, y - top) for x, y in corners], 1)
    for x, y in map(view.pixel, position.discs()):
        draw.circle((x - left, y - top), view.unit, 0)
    count = (field.width - 1) * _BEADS_A_DISC
    return [between(corners[0], corners[1], step / count) for step in range(count + 1)]
