"""The route finder: from where a player wants a disc to go, the flips that take it there.

Each function gives the fewest flips whose last landing is `to`, or else as near as possible within
`slack`, or else None. `to` may lie on a disc.
"""

from bugbox.games.bugball.actions import Flips
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import Route, flips_of, point_of, spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.targets import Mouth, into_goal, near_spot, over_the_edge, to_spot
from bugbox.games.bugball.travellers import Traveller, ball_of, mover, pushed


def route_move(position: Position, who: str, to: Point, slack: float = 0.0) -> Flips | None:
    traveller = mover(position, who)
    return _flips(traveller and _toward(traveller, to, slack))


def route_push(position: Position, whom: str, to: Point, slack: float = 0.0) -> Flips | None:
    """If `to` is over an edge, any landing over that edge will do."""
    traveller = pushed(position, whom)
    if traveller and position.field.over_the_edge(to):
        return _flips(over_the_edge(*traveller, spot_of(to)) or _toward(traveller, to, slack))
    return _flips(traveller and _toward(traveller, to, slack))


def route_kick(position: Position, to: Point, slack: float = 0.0) -> Flips | None:
    """If `to` is in or behind a goal's mouth, the kick scores there, or else anywhere in that goal."""
    traveller = ball_of(position)
    if traveller is None:
        return None
    field, ground = position.field, traveller.ground
    if (owner := field.goal_touched(to)) is None:
        return _flips(_toward(traveller, to, slack))
    aim = ground.clamp(spot_of(to))
    mouth, just_there = Mouth(field, owner, ground.discs), Mouth(field, owner)
    just_there.openings = [(aim.real, aim.real) for left, right in mouth.openings if left <= aim.real <= right]
    scoring = into_goal(*traveller, just_there) or into_goal(*traveller, mouth)
    return _flips(scoring or _toward(traveller, point_of(aim), slack))


def _toward(traveller: Traveller, to: Point, slack: float) -> Route | None:
    end = spot_of(to)
    return to_spot(*traveller, end) or (near_spot(*traveller, end, slack) if slack else None)


def _flips(route: Route | None) -> Flips | None:
    return flips_of(route) if route else None
