"""A game between two seats: the challenge, the position, and what can still be taken back."""

from enum import Enum, IntEnum, StrEnum, auto

from bugbox.games.bugball import actions, events
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.series import Series
from bugbox.games.bugball.sides import Sides
from bugbox.games.common import Refused, Value

CHALLENGER, OPPONENT = 0, 1
MOST_HINTS = 3
"""With more, a win against the computer is the coach's as much as the player's."""
_TURNS_UNTIL_GIVING_UP_COUNTS = 4


class SetUp(StrEnum):
    QUICK = "quick"
    FULL = "full"


class Closing(StrEnum):
    """Ways to end without a result."""

    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    STOPPED = "stopped"
    TEAMS = "teams"
    """The challenge has given way to a team game's lobby."""


class Lateness(IntEnum):
    ON_TIME = 0
    REMINDED = 1
    CLAIMABLE = 2


class Checkpoint(Value, frozen=True):
    position: Position
    events: int
    """How many events this turn had at the time."""
    seat: int | None = None
    """In a team game, who made the move."""


class Cause(StrEnum):
    """Why a cup cut one of its games short."""

    CUP_ENDED = "cup_ended"
    REMOVAL = "removal"


class CupMatch(Value, frozen=True):
    """What sets a cup's game apart. Running out of time loses it, with no claim."""

    rounds_to_go: int
    """How many rounds follow this one, so 0 in the final."""
    turn_limit: int
    better_seed: int
    """The seat that goes through after two draws."""
    is_replay: bool = False
    starter: Team | None = None
    """The team that starts, if that is not left to a coin toss."""
    cut_short: Cause | None = None


class Match(Value, frozen=True):
    field: Field
    challenger: Team
    invited: bool = False
    """Whether the challenge names its opponent."""
    computer: str | None = None
    """The level of the computer, when it is the opponent."""
    set_up: SetUp | None = None
    position: Position | None = None
    last_turn: tuple[events.Event, ...] = ()
    this_turn: tuple[events.Event, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    draw_offer: Team | None = None
    lateness: Lateness = Lateness.ON_TIME
    closing: Closing | None = None
    offered_mid_turn: bool = False
    """The draw was offered during the other side's present turn, which therefore doesn't use it up."""
    is_uncounted: bool = False
    """It ended early without a goal, or by a removal, so nobody gains from it."""
    rematch_of: int | None = None
    coach_is_off: bool = False
    has_guest: bool = False
    """The opponent sits beside the challenger, and they pass one phone."""
    cup: CupMatch | None = None
    loss_counts: bool = False
    """The game is uncounted for the winner, but the loser had moved before giving up, so their loss counts."""
    series: Series | None = None
    """The series that this game belongs to, as it stood before it."""
    is_break: bool = False
    """It is a series' next game, and has yet to be kicked off. Both have agreed to play, so either may do that."""
    sides: Sides | None = None
    """Only a team game has them."""
    is_asked_for_teams: bool = False
    """A third person would like a team game: in place of this challenge, or after this game."""
    hints: int = 0
    """How many the coach has given."""

    @property
    def wins(self) -> int:
        return self.series.wins if self.series else 1

    @property
    def series_now(self) -> Series | None:
        """With this game in it, once that has an outcome."""
        return self.series.after(self.position, self.this_turn) if self.series and self.position else self.series

    @property
    def has_next_game(self) -> bool:
        """Whether it has ended, and its series goes on."""
        series = self.series_now if self.position and self.position.outcome else None
        return series is not None and not series.is_over

    @property
    def is_over(self) -> bool:
        return bool(self.closing or (self.position and self.position.outcome))

    @property
    def is_open(self) -> bool:
        """Whether it is a challenge that anyone may accept, or a team game's lobby that anyone may join."""
        return not (self.position or self.closing or self.invited or self.is_solo or self.is_break or self.rematch_of)

    @property
    def has_run_out(self) -> bool:
        """Whether it was a challenge to anyone, and nobody accepted it in time."""
        return self.closing is Closing.EXPIRED and not (self.invited or self.is_solo or self.sides)

    @property
    def is_early(self) -> bool:
        """Whether a side has yet to play two whole turns. Until then, only a goal counts for the winner."""
        return self.position is None or self.position.turn_number <= _TURNS_UNTIL_GIVING_UP_COUNTS

    @property
    def due(self) -> int | None:
        """The seat that has the turn."""
        return self.seat_of(self.position.turn) if self.position and not self.is_over else None

    @property
    def computer_is_due(self) -> bool:
        return self.computer is not None and self.due == OPPONENT

    @property
    def is_solo(self) -> bool:
        """Whether only the challenger, or their side, has controls. Such a game is unrated."""
        return self.computer is not None or self.has_guest

    @property
    def has_coach(self) -> bool:
        return self.is_solo and not self.coach_is_off

    @property
    def was_won_by_hints(self) -> bool:
        """Whether one person has beaten the computer with too many hints for it to count."""
        has_won = bool(self.position and self.position.outcome and self.position.outcome.winner is self.challenger)
        return has_won and self.hints > MOST_HINTS and self.computer is not None and self.sides is None

    @property
    def counts_for_nobody(self) -> bool:
        return self.is_uncounted and not self.loss_counts

    def would_lose(self, seat: int) -> bool:
        """Whether giving up now would count against this seat: from its own first move on.

        A game with a guest can be ended with no result at any time, so it counts for both or for neither.
        """
        if not self.is_early:
            return True
        if (position := self.position) is None or self.has_guest:
            return False
        first_turn = 1 if self.team_of(seat) is position.starter else 2
        has_moved = any(isinstance(event, events.Moved) for event in self.this_turn)
        return position.turn_number + has_moved > first_turn

    def side_of(self, seat: int) -> int:
        """The seat that stands for a person's side. That is their own, except in a team game."""
        team = self.sides.team_of(seat) if self.sides and seat in self.sides.people() else None
        return self.seat_of(team) if team else seat

    def people_of(self, side: int) -> list[int]:
        return self.sides.people(self.team_of(side)) if self.sides else [side]

    def team_of(self, seat: int) -> Team:
        if self.sides and (team := self.sides.team_of(seat)):
            return team
        return self.challenger if seat == CHALLENGER else self.challenger.other

    def seat_of(self, team: Team) -> int:
        return CHALLENGER if team is self.challenger else OPPONENT


class _Action(Value, frozen=True, tag_field="do"):
    pass


class Accept(_Action, frozen=True, tag="accept"):
    set_up: SetUp


class SeatComputer(_Action, frozen=True, tag="seat_computer"):
    level: str


class SeatGuest(_Action, frozen=True, tag="seat_guest"):
    pass


class SetWins(_Action, frozen=True, tag="set_wins"):
    """Make a challenge a single game, or a series."""

    wins: int


class AskForTeams(_Action, frozen=True, tag="ask_for_teams"):
    """If the challenger asks, before the game has begun, that decides it."""


class JoinSide(_Action, frozen=True, tag="join_side"):
    team: Team


class Shuffle(_Action, frozen=True, tag="shuffle"):
    ratings: dict[int, int]
    """By seat."""


class Stay(_Action, frozen=True, tag="stay"):
    """One person of a side is done for this turn."""


class OpenUp(_Action, frozen=True, tag="open_up"):
    """A side has waited long enough for one of its people."""


class Leave(_Action, frozen=True, tag="leave"):
    """Withdraw or decline a challenge, or resign a game. In a team game, the rest of the side plays on."""


class Undo(_Action, frozen=True, tag="undo"):
    pass


class OfferDraw(_Action, frozen=True, tag="offer_draw"):
    """Offer a draw, or accept the one on offer."""


class Claim(_Action, frozen=True, tag="claim"):
    pass


class SetCoach(_Action, frozen=True, tag="set_coach"):
    is_on: bool


class TakeHint(_Action, frozen=True, tag="take_hint"):
    pass


class Stop(_Action, frozen=True, tag="stop"):
    pass


class CutShort(_Action, frozen=True, tag="cut_short"):
    """The game's cup ends it early. If one of its players, `by`, caused that, they have resigned."""

    cause: Cause
    by: int | None = None


class Lapse(_Action, frozen=True, tag="lapse"):
    """A deadline passed."""


Action = (
    actions.Action
    | Accept
    | SeatComputer
    | SeatGuest
    | SetWins
    | AskForTeams
    | JoinSide
    | Shuffle
    | Stay
    | OpenUp
    | Leave
    | Undo
    | OfferDraw
    | Claim
    | SetCoach
    | TakeHint
    | Stop
    | CutShort
    | Lapse
)


class Began(Value, frozen=True, tag="began"):
    position: Position


class Played(Value, frozen=True, tag="played"):
    """An action was played on the field. The events that it caused follow this one."""

    action: actions.Action


class Undone(Value, frozen=True, tag="undone"):
    """The last action played was taken back."""


Event = events.Event | Began | Played | Undone


class Reason(Enum):
    OVER = auto()
    NOT_A_PLAYER = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    OWN_CHALLENGE = auto()
    NOT_INVITED = auto()
    NOT_THE_CHALLENGER = auto()
    WINS_ARE_SET = auto()
    WRONG_TURN = auto()
    NOTHING_TO_UNDO = auto()
    ALREADY_OFFERED = auto()
    COMPUTER_PLAYS_ON = auto()
    NOT_CLAIMABLE = auto()
    JOIN_FIRST = auto()
    ALREADY_IN = auto()
    SIDE_FULL = auto()
    TOO_FEW = auto()
    NOT_YOUR_CHARACTER = auto()
    NOT_YOUR_MOVE = auto()
    OTHERS_TO_MOVE = auto()
    MATE_IS_MOVING = auto()


class NotAllowed(Refused):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
