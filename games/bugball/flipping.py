"""How discs travel: a character's flips, and the ball's."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bugbox.games.bugball.events import BallStop, Path
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, Point, flip, overlap
from bugbox.games.bugball.refusals import Illegal, Reason
from bugbox.games.bugball.sliding import slide_off


class Travel(NamedTuple):
    path: Path
    rest: Point | None
    """None if it went over the edge."""


def travel(field: Field, start: Point, flips: Iterable[float], discs: Sequence[Point]) -> Travel:
    """Flip a character until its flips run out, it lands on a disc, or it goes over the edge."""
    path = [start]
    for number, bearing in enumerate(flips, start=1):
        landing = flip(path[-1], bearing)
        path.append(landing)
        if field.over_the_edge(landing):
            return Travel(tuple(path), None)
        if field.on_a_box(landing):
            raise Illegal(Reason.ON_A_BOX, flip=number)
        if any(overlap(landing, disc) for disc in discs):
            return Travel(tuple(path), slide_off(field, path[-2], landing, discs))
    return Travel(tuple(path), path[-1])


def flip_ball(field: Field, start: Point, bearing: float, characters: Iterable[Point]) -> tuple[Point, BallStop]:
    """One flip of the ball, cut short along its direction at an edge."""
    end = flip(start, bearing)
    stop = BallStop.FREE
    if not field.holds(end):
        share = min(_share_inside(start.x, end.x, field.width), _share_inside(start.y, end.y, field.length))
        end, stop = flip(start, bearing, share), BallStop.EDGE
    at_goal = field.goal_touched(end) is not None
    if any(overlap(end, character) for character in characters):
        return end, BallStop.SAVE if at_goal else BallStop.CHARACTER
    return end, BallStop.GOAL if at_goal else stop


def roll_ball(field: Field, start: Point, flips: Iterable[float], characters: Sequence[Point]) -> tuple[Path, BallStop]:
    """A kick, before the bug crawls."""
    path, stop = [start], BallStop.FREE
    for bearing in flips:
        landing, stop = flip_ball(field, path[-1], bearing, characters)
        path.append(landing)
        if stop is not BallStop.FREE:
            break
    return tuple(path), stop


def _share_inside(start: float, end: float, size: float) -> float:
    """How much of a flip fits before the ball's rim meets a line, along one axis."""
    line = min(max(end, RADIUS), size - RADIUS)
    if abs(end - line) <= TOLERANCE:
        return 1.0
    return max(0.0, (line - start) / (end - start))
