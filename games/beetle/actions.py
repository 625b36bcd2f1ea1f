"""What can be done in a match, what comes of it, and why it may be refused."""

from enum import Enum, auto

from bugbox.games.beetle.call import MakeCall, PlayOn
from bugbox.games.beetle.drawing import AskForSurprises, PickStyle
from bugbox.games.beetle.match import Match, Pace
from bugbox.games.beetle.round import Roll, Variant
from bugbox.games.common import Refused, Value


class _Action(Value, frozen=True, tag_field="do"):
    pass


class Join(_Action, frozen=True, tag="join"):
    look: int = 0
    """The species that this person gets, unless someone has it already."""
    colour: int | None = None
    """Set if they have chosen their beetle. They then get it even if someone else has the same."""
    surprise: int | None = None
    """The seed of their surprises, unless they keep to their species."""


class Restyle(_Action, frozen=True, tag="restyle"):
    look: int
    colour: int


class Leave(_Action, frozen=True, tag="leave"):
    pass


class AddComputer(_Action, frozen=True, tag="add_computer"):
    look: int | None = None
    surprise: int | None = None


class AddGuest(_Action, frozen=True, tag="add_guest"):
    old_seat: int | None = None
    """The seat of a guest who comes back, and keeps their points."""
    surprise: int | None = None


class FreeSeat(_Action, frozen=True, tag="free_seat"):
    seat: int


class SetPace(_Action, frozen=True, tag="set_pace"):
    pace: Pace


class SetRules(_Action, frozen=True, tag="set_rules"):
    variant: Variant
    target: int | None


class SetAuto(_Action, frozen=True, tag="set_auto"):
    on: bool


class StartRound(_Action, frozen=True, tag="start_round"):
    pass


class Throw(_Action, frozen=True, tag="throw"):
    """A tap on Roll: one's own roll, a guest's, or a lap of the table."""


class Finish(_Action, frozen=True, tag="finish"):
    pass


class Stop(_Action, frozen=True, tag="stop"):
    by: int | None = None
    """The seat of a moderator who is playing."""


class AskForDrive(_Action, frozen=True, tag="ask_for_drive"):
    """Someone who finds the lobby full asks for it to become a drive."""

    look: int
    colour: int
    surprise: int | None = None


class MakeDrive(_Action, frozen=True, tag="make_drive"):
    pass


class Lapse(_Action, frozen=True, tag="lapse"):
    """A deadline passed."""


Action = (
    Join
    | Restyle
    | PickStyle
    | AskForSurprises
    | Leave
    | AddComputer
    | AddGuest
    | FreeSeat
    | SetPace
    | SetRules
    | SetAuto
    | StartRound
    | Throw
    | MakeCall
    | PlayOn
    | Finish
    | Stop
    | AskForDrive
    | MakeDrive
    | Lapse
)


class Rolled(Value, frozen=True, tag="rolled"):
    roll: Roll


class RoundClosed(Value, frozen=True, tag="round_closed"):
    """A round was won, or the match ended in the middle of it."""

    match: Match


Event = Rolled | RoundClosed


class Reason(Enum):
    MATCH_OVER = auto()
    NOT_A_PLAYER = auto()
    NOT_THE_HOST = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    EMPTY_SEAT = auto()
    ROUND_IN_PROGRESS = auto()
    NO_ROUND = auto()
    TOO_FEW = auto()
    WRONG_TURN = auto()
    RULES_FIXED = auto()
    PARTS_NEED_OPEN_MATCH = auto()
    CANNOT_FINISH = auto()
    NO_CHANGE = auto()
    NOT_EARNED = auto()
    NO_CALL = auto()
    NOT_THE_CALLER = auto()


class NotAllowed(Refused):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
