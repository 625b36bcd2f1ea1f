"""Rings of where the bug may crawl when a kick has stopped."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter

from bugbox.games.bugball.events import Stop
from bugbox.games.bugball.flipping import flip_ball
from bugbox.games.bugball.geometry import RADIUS, flip
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.position import Position
from bugbox.render.bugball.palette import DARK_GRASS
from bugbox.render.bugball.shapes import Dots
from bugbox.render.bugball.view import View
from bugbox.render.palette import GOLD, INK, WHITE
from bugbox.render.pen import CLEAR, Pen
from bugbox.render.stamps import Stamp, centred

_DOTS, _CORNERS = 32, 72


def crawl_ends(position: Position, start: Spot, count: int) -> list[tuple[Spot, bool]]:
    """Where the bug gets to in `count` directions, and whether that is a goal."""
    field, characters, ends = position.field, position.standing().values(), []
    for bearing, (dx, dy) in _steps(count):
        end, stop = Spot(start.x + dx, start.y + dy), Stop.FREE
        # Asking the rules is slow, and only near an edge can they stop the crawl short.
        if not (0.51 < end.x < field.width - 0.51 and 0.51 < end.y < field.length - 0.51):
            end, stop = flip_ball(field, start, bearing, characters)
        ends.append((end, stop is Stop.GOAL))
    return ends


def light_rings(view: View, position: Position, starts: Sequence[Spot]) -> list[Dots]:
    ends = [end for start in starts for end in crawl_ends(position, start, _DOTS)]
    plain, goals = ([view.pixel(end) for end, is_goal in ends if is_goal is wanted] for wanted in (False, True))
    unit = view.unit
    return [Dots(plain, unit * 0.026, DARK_GRASS), Dots(goals, unit * 0.075, INK), Dots(goals, unit * 0.055, GOLD)]


def strong_ring(view: View, position: Position, start: Spot) -> Stamp:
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
