"""Light on the grass: where the ball may be put, and how far the chosen one can get."""

import math

from PIL import Image, ImageDraw

from bugbox.games.bugball.geometry import RADIUS
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.render.bugball.palette import GRASS, lit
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
    light = Image.new("1", canvas.picture.size)
    draw, edge = ImageDraw.Draw(light), []
    if is_placing:
        edge += _ball_zone(draw, view, position)
    if reach_from is not None:
        edge += _reach(draw, view, view.pixel(reach_from), overlay.reach)
    left, top, right, bottom = map(round, view.lines)
    box = left, top, right, bottom
    if edge and not is_placing:
        # Only the box round the circle is looked at.
        xs, ys = ([round(at) for at in axis] for axis in zip(*edge, strict=True))
        box = max(left, min(xs) - 4), max(top, min(ys) - 4), min(right, max(xs) + 4), min(bottom, max(ys) + 4)
    if box[0] < box[2] and box[1] < box[3]:
        canvas.picture.paste(lit(canvas.picture.crop(box)), box, light.crop(box))
    bead = dot((0, 0), view.unit * 0.05, WHITE)
    canvas.paint_on(GRASS, [bead.placed((x, y), WHITE) for x, y in edge if left < x < right and top < y < bottom])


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
