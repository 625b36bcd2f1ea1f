"""What can be done in a drive, besides what it shares with a cup, and what comes of it."""

from bugbox.games import contest
from bugbox.games.beetle.call import MakeCall, PlayOn
from bugbox.games.beetle.drawing import AskForSurprises, PickStyle
from bugbox.games.beetle.drive.state import Drive
from bugbox.games.beetle.parts import PartTable
from bugbox.games.common import Value


class Join(contest.Action, frozen=True, tag="join"):
    look: int
    colour: int
    surprise: int | None = None
    """The seed of their surprises, unless they keep to their species."""


class Restyle(contest.Action, frozen=True, tag="restyle"):
    look: int
    colour: int


class AddComputer(contest.Action, frozen=True, tag="add_computer"):
    guardian: int | None = None
    """The seat that brings it, or None for a moderator who is not playing."""
    surprise: int | None = None


class AddGuest(contest.Action, frozen=True, tag="add_guest"):
    look: int
    colour: int
    old_seat: int | None = None
    """The seat to reuse: the guest's own with its points, or one that was given up."""
    surprise: int | None = None


class SetRules(contest.Action, frozen=True, tag="set_rules"):
    table: PartTable
    rounds: int


class Throw(contest.Action, frozen=True, tag="roll"):
    """Roll for oneself and one's guests. Between rounds, ask for the next round."""

    at: float


class Close(contest.Action, frozen=True, tag="close"):
    """Wait no longer for the others: the rest of the lap is rolled for them, or the next round begins."""

    at: float


Drawing = Restyle | PickStyle | AskForSurprises
Action = contest.Shared | Drawing | Join | AddComputer | AddGuest | SetRules | Throw | Close | MakeCall | PlayOn


class Rolled(Value, frozen=True, tag="rolled"):
    seat: int
    face: int


class RoundClosed(Value, frozen=True, tag="round_closed"):
    """Someone finished a beetle, which ended the round. `drive` has the final sheets and the new totals."""

    drive: Drive


Event = Rolled | RoundClosed
