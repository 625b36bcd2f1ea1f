"""What happened. Events carry the resulting positions, so a replay needs no rules."""

from enum import StrEnum

from msgspec.structs import replace

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Outcome, Phase, Position
from bugbox.games.common import Value

Path = tuple[Point, ...]
"""Where a disc began, then where each flip landed."""


class BallStop(StrEnum):
    """Where a flip of the ball left it."""

    FREE = "free"
    EDGE = "edge"
    CHARACTER = "character"
    SAVE = "save"
    GOAL = "goal"


class Picked(Value, frozen=True, tag="picked"):
    team: Team
    who: str


class LinedUp(Value, frozen=True, tag="lined_up"):
    team: Team
    at: dict[str, Point]


class BallPlaced(Value, frozen=True, tag="ball_placed"):
    at: Point


class Returned(Value, frozen=True, tag="returned"):
    who: str
    at: Point


class Moved(Value, frozen=True, tag="moved"):
    who: str
    path: Path
    rest: Point
    """The last landing, or where it slid off to."""
    hit: tuple[str, ...] = ()
    hit_ball: bool = False


class Pushed(Value, frozen=True, tag="pushed"):
    who: str
    whom: str
    path: Path
    rest: Point | None
    """None if it went over the edge."""


class Kicked(Value, frozen=True, tag="kicked"):
    who: str
    path: Path
    stop: BallStop


class Crawled(Value, frozen=True, tag="crawled"):
    arrow: float
    path: Path
    stop: BallStop


class TurnPassed(Value, frozen=True, tag="turn_passed"):
    to: Team


class Ended(Value, frozen=True, tag="ended"):
    outcome: Outcome


Event = Picked | LinedUp | BallPlaced | Returned | Moved | Pushed | Kicked | Crawled | TurnPassed | Ended


def after_event(position: Position, event: Event) -> Position:
    """What a spectator sees after an event in play: discs, turn and outcome."""

    def placed(who: str, at: Point | None, *, moved: bool = False) -> Position:
        piece = position.piece(who)
        return position.with_piece(replace(piece, at=at, moved=moved)) if piece else position

    match event:
        case Returned():
            return placed(event.who, event.at)
        case Moved():
            return placed(event.who, event.rest, moved=True)
        case Pushed():
            return placed(event.whom, event.rest)
        case Kicked() | Crawled():
            return replace(position, ball=event.path[-1])
        case TurnPassed():
            rested = tuple(replace(piece, moved=False) for piece in position.pieces)
            return replace(position, pieces=rested, turn=event.to, turn_number=position.turn_number + 1)
        case Ended():
            return replace(position, phase=Phase.OVER, outcome=event.outcome)
    return position
