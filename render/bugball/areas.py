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
from bugbox.render.bugball.shapes import along, dot
from bugbox.render.bugball.view import View
from bugbox.render.canvas import Canvas
from bugbox.render.palette import WHITE
from bugbox.render.pen import Point, polar

_BEADS_A_DISC = 4


def light_up(canvas: Canvas, view: View, position: Position, overlay: Overlay) -> None:
    """Light those areas on the empty pitch, with beads along their edge."""
    if position.phase is Phase.PLACE_BALL:
        _light_ball_zone(canvas, view, position)
    if overlay.reach_from is not None and overlay.reach > 0:
        _light_reach(canvas, view, view.pixel(overlay.reach_from), overlay.reach)


def _light_reach(canvas: Canvas, view: View, centre: Point, flips: int) -> None:
    (x, y), radius, (left, top, right, bottom) = map(round, centre), flips * view.unit, view.lines
    box = max(left, x - radius), max(top, y - radius), min(right, x + radius), min(bottom, y + radius)
    light = Image.new("1", (max(0, box[2] - box[0]), max(0, box[3] - box[1])))
    ImageDraw.Draw(light).circle((x - box[0], y - box[1]), radius, 1)
    _shine(canvas, view, light, box[:2], [(x + dx, y + dy) for dx, dy in _beads(flips, view.unit)])


def _shine(canvas: Canvas, view: View, light: Image.Image, corner: tuple[int, int], edge: list[Point]) -> None:
    left, top, right, bottom = view.lines
    x, y = corner[0] - left, corner[1] - top
    canvas.picture.paste(lit_grass(view).crop((x, y, x + light.width, y + light.height)), corner, light)
    beads = [(x, y) for x, y in edge if left < x < right and top < y < bottom]
    canvas.scatter(GRASS, dot((0, 0), view.unit * 0.05, WHITE), beads)


@lru_cache(maxsize=32)
def _beads(flips: int, unit: int) -> list[Point]:
    count = round(math.tau * flips * _BEADS_A_DISC)
    return [polar((0, 0), flips * unit, 360 * step / count) for step in range(count)]


def _light_ball_zone(canvas: Canvas, view: View, position: Position) -> None:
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
