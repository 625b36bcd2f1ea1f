"""What a player can do. As JSON, these are the actions of the case format."""

from enum import StrEnum

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.common import Value

Flips = tuple[float, ...]


class Side(StrEnum):
    """A side of the goal, as the picture shows it: left is the smaller x, for both teams."""

    LEFT = "left"
    RIGHT = "right"


class _Action(Value, frozen=True, tag_field="do"):
    pass


class Pick(_Action, frozen=True, tag="pick"):
    who: str


class LineUp(_Action, frozen=True, tag="line_up"):
    at: dict[str, Point]


class PlaceBall(_Action, frozen=True, tag="place_ball"):
    at: Point


class Return(_Action, frozen=True, tag="return"):
    who: str
    side: Side


class Move(_Action, frozen=True, tag="move"):
    who: str
    flips: Flips


class Tackle(_Action, frozen=True, tag="tackle"):
    whom: str
    flips: Flips


class Kick(_Action, frozen=True, tag="kick"):
    flips: Flips


class EndTurn(_Action, frozen=True, tag="end_turn"):
    pass


class Resign(_Action, frozen=True, tag="resign"):
    team: Team


class Forfeit(_Action, frozen=True, tag="forfeit"):
    """The team's player has left the cup, or been removed from it."""

    team: Team
    was_removed: bool = False
    """A removal changes no rating, since nobody has earned the win."""


class TimeOut(_Action, frozen=True, tag="time_out"):
    """The side that has the turn loses on time."""


class AgreeDraw(_Action, frozen=True, tag="agree_draw"):
    pass


class TurnLimit(_Action, frozen=True, tag="turn_limit"):
    """A cup match is drawn, because it has gone on too long."""


Action = (
    Pick
    | LineUp
    | PlaceBall
    | Return
    | Move
    | Tackle
    | Kick
    | EndTurn
    | Resign
    | Forfeit
    | TimeOut
    | AgreeDraw
    | TurnLimit
)
