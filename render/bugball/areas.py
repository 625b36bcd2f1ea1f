"""Light on the grass: where the ball may be put, and how far the chosen one can get."""

import math

from PIL import Image, ImageDraw

from bugbox.games.bugball.geometry import RADIUS
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.render.bugball.palette import lit
from bugbox.render.bugball.pitch import pitch
from bugbox.render.bugball.stamps import between, dot, paint
from bugbox.render.bugball.view import View
from bugbox.render.palette import WHITE
from bugbox.render.pen import Point, polar

_BEADS_A_DISC = 4


def lit_pitch(view: View, position: Position, overlay: Overlay) -> Image.Image:
    grass, light = pitch(view).copy(), Image.new("1", (view.width, view.height))
    draw, edge = ImageDraw.Draw(light), []
    if position.phase is Phase.PLACE_BALL:
        edge += _ball_zone(draw, view, position)
    if overlay.reach_from is not None and overlay.reach > 0:
        edge += _reach(draw, view, view.pixel(overlay.reach_from), overlay.reach)
    left, top, right, bottom = map(round, view.lines)
    if edge:
        lines = left, top, right, bottom
        grass.paste(lit(grass.crop(lines)), lines, light.crop(lines))
    picture = grass.convert("RGB")
    paint(
        picture,
        [dot((x, y), view.unit * 0.05, WHITE) for x, y in edge if left < x < right and top < y < bottom],
    )
    return picture


def _reach(draw: ImageDraw.ImageDraw, view: View, centre: Point, flips: int) -> list[Point]:
    draw.circle(centre, flips * view.unit, 1)
    count = round(math.tau * flips * _BEADS_A_DISC)
    return [polar(centre, flips * view.unit, 360 * step / count) for step in range(count)]


def _ball_zone(draw: ImageDraw.ImageDraw, view: View, position: Position) -> list[Point]:
    """Where the ball's centre may go: ahead of the placer's team, inside the lines and on nobody."""
    field, team = view.field, position.turn
    depth = max(RADIUS, least_ball_depth(position))
    if depth >= field.length - RADIUS:
        return []
    near_left, near_right, far_right, far_left = (
        view.pixel(field.spot(team, x, y))
        for x, y in (
            (RADIUS, depth),
            (field.width - RADIUS, depth),
            (field.width - RADIUS, field.length - RADIUS),
            (RADIUS, field.length - RADIUS),
        )
    )
    draw.polygon((near_left, near_right, far_right, far_left), 1)
    for centre in position.discs():
        draw.circle(view.pixel(centre), view.unit, 0)
    count = (field.width - 1) * _BEADS_A_DISC
    return [between(near_left, near_right, step / count) for step in range(count + 1)]
