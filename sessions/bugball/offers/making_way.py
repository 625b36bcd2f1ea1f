"""When a team-mate is near enough to score, what matters most is who stands in the way."""

from collections.abc import Callable

from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import ball_spot, could_shoot
from bugbox.games.bugball.targets import Mouth

IN_THE_WAY = 2.0
"""Someone with less room than this may block the run to the ball, or the shot."""

Room = Callable[[complex], float]


def room_for_a_goal(position: Position, helper: str) -> Room | None:
    """How much longer the run to the ball, or the shot, is by way of a spot. None if only `helper` could score."""
    scorers = [
        spot_of(one.at) for one in position.unmoved if one.at and one.id != helper and could_shoot(position, one)
    ]
    if not scorers:
        return None
    ball, goal = ball_spot(position), Mouth(position.field, position.turn.other)

    def room(spot: complex) -> float:
        runs = (abs(spot - scorer) - abs(ball - scorer) for scorer in scorers)
        return abs(spot - ball) + min(goal.gap(spot) - goal.gap(ball), *runs)

    return room
