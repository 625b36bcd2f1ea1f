"""Why an action is not allowed."""

from enum import Enum, auto

from bugbox.games.common import Refused


class Reason(Enum):
    GAME_OVER = auto()
    WRONG_PHASE = auto()
    NOT_IN_POOL = auto()
    NOT_YOURS = auto()
    INCOMPLETE_LINE_UP = auto()
    OFF_THE_FIELD = auto()
    ON_A_DISC = auto()
    NOT_CHAINED = auto()
    BALL_NOT_IN_FRONT = auto()
    BALL_IN_GOAL = auto()
    RETURN_FIRST = auto()
    NOT_RETURNING = auto()
    SIDE_FULL = auto()
    ALREADY_MOVED = auto()
    FLIP_COUNT = auto()
    ON_A_BOX = auto()
    OVER_THE_EDGE = auto()
    NO_TACKLE = auto()
    NO_KICK = auto()


class Illegal(Refused):
    """`who` is the character at fault, `flip` counts from 1, and `limit` is the most flips allowed."""

    def __init__(self, reason: Reason, *, who: str = "", flip: int = 0, limit: int = 0) -> None:
        super().__init__(reason)
        self.reason, self.who, self.flip, self.limit = reason, who, flip, limit
