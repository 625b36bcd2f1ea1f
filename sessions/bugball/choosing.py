"""A half-chosen move. It is stored beside the game, so it survives a restart, but it is not played."""

from enum import StrEnum, auto
from typing import Protocol

from bugbox.games.bugball.actions import EndTurn, Flips, Kick, Move, Tackle
from bugbox.games.bugball.events import Path
from bugbox.games.bugball.formations import Formation, arrange, ball_spots, safe_formations
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.common import Value
from bugbox.sessions.bugball.offers.kicks import kick_offers
from bugbox.sessions.bugball.offers.moves import move_offers
from bugbox.sessions.bugball.offers.offer import Offer
from bugbox.sessions.bugball.offers.pushes import push_offers
from bugbox.sessions.bugball.offers.shortlist import shortlist
from bugbox.sessions.bugball.offers.squares import square_offers
from bugbox.sessions.bugball.offers.subject import Deed, Subject, subjects_for

FinalAction = Move | Kick | Tackle | EndTurn
"""A turn can end with any of these."""


class Purpose(StrEnum):
    """What a hinted play is for. The values are stored."""

    SHOOT = auto()
    SET_UP = auto()
    START_A_RELAY = auto()
    PASS = auto()
    GAIN_GROUND = auto()
    CLEAR = auto()
    STOP = auto()
    COVER = auto()
    PUT_OUT = auto()
    OFF_THE_GOAL = auto()
    OFF_THE_BALL = auto()
    OUT_OF_THE_WAY = auto()
    PUSH_BACK = auto()
    FROM_THE_BALL = auto()
    GUARD = auto()
    BLOCK = auto()
    CHASE = auto()
    GO_UPFIELD = auto()
    SAFE = auto()
    NO_COVER = auto()


class Why(Value, frozen=True):
    purpose: Purpose
    who: str = ""
    chance: float = 0
    """Of the goal that it is about: one's own side's in this turn, or the other's in the next."""
    before: float = 0
    """For a play that defends, what that chance is without it."""


class Hint(Value, frozen=True):
    choice: int
    leads_to_a_goal: bool = False
    why: Why | None = None


class Picking(Value, frozen=True, tag="picking"):
    """Marked choices: a character's moves, or what it can do with whatever it landed on."""

    who: str
    choices: tuple[Offer, ...]
    column: str | None = None
    """If set, the choices are the squares of this column of the field."""
    hint: Hint | None = None


class Aiming(Value, frozen=True, tag="aiming"):
    """A column is being chosen, on the way to any square."""

    who: str
    subject: Subject


class Steering(Value, frozen=True, tag="steering"):
    subject: Subject
    flips: Flips = ()


class Danger(Value, frozen=True):
    """How the other side could score in its turn."""

    scorer: str
    shot: Path
    """The ball's way, from kicker to kicker and into the goal."""
    needs_help: bool = False
    """Only older versions set it."""
    passers: tuple[str, ...] = ()
    chance: float = 1.0
    undos: int = 0
    """How many actions must be taken back before the turn can be played much better."""


class Finishing(Value, frozen=True, tag="finishing"):
    """The end of the turn, shown before it is played."""

    actions: tuple[FinalAction, ...]
    danger: Danger | None = None
    is_pass: bool = False
    """End turn was tapped before anyone had moved, or before a team-mate had."""


class Arranging(Value, frozen=True, tag="arranging"):
    spots: dict[str, Point]
    formation: Formation | None = None
    swapping: str | None = None
    typed: tuple[str, ...] = ()
    """An own formation that was refused, kept so that it can be mended."""


class Placing(Value, frozen=True, tag="placing"):
    spots: tuple[Point, ...]
    """There are none while a column is being chosen."""
    column: str | None = None


class Reading(Value, frozen=True):
    """How a typed move was understood."""

    flips: Flips
    to: Point | None = None


Mode = Picking | Aiming | Steering | Finishing | Arranging | Placing | None


class Want(StrEnum):
    BOARD = "board"
    CHARACTER = "character"
    THE_REST = "the_rest"
    TO_BE_DONE = "to_be_done"


class Wish(Value, frozen=True):
    """What a tap asks for, should it have to wait for a team-mate."""

    seat: int
    want: Want
    who: str = ""


class Floor(Value, frozen=True):
    """Which of a side's people has the board."""

    played_at: float
    """When the turn began, or last got further than it had been. Choosing, or undoing and redoing, gets no further."""
    furthest: int = 0
    holder: int | None = None
    line: tuple[Wish, ...] = ()
    taker: int | None = None
    taken_at: float = 0
    """Who held the board last, and since when. Letting go of it and taking it again changes neither."""
    tapped_at: float = 0


class Controls(Value, frozen=True):
    mode: Mode = None
    reading: Reading | None = None
    passed_to: str | None = None
    """Whom the kick that was just played was meant for."""
    floor: Floor | None = None
    """Only a team game has one."""


class Playable(Protocol):
    """All that Bugball's controls need of what they play. A game's session has it, and so has a `PuzzleBoard`."""

    controls: Controls | None

    @property
    def state(self) -> Match: ...


def mode_of(controls: Controls | None) -> Mode:
    return controls.mode if controls else None


def fresh_mode(match: Match) -> Mode:
    """What a person is offered first in this position."""
    position = match.position
    if position is None or match.is_over or match.computer_is_due:
        return None
    if position.phase is Phase.LINE_UP:
        formation = safe_formations(position.field)[0]
        return Arranging(arrange(position, formation), formation)
    if position.phase is Phase.PLACE_BALL:
        return Placing(ball_spots(position))
    if position.contact:
        return picking_for(position, position.contact.who)
    # The last character needs no tap of its own.
    is_last = position.phase is Phase.PLAY and len(position.unmoved) == 1 and not position.returning
    return picking_for(position, position.unmoved[0].id) if is_last else None


def picking_for(position: Position, who: str) -> Picking:
    """Raises `Illegal` if that character can do nothing now."""
    offers = [offer for subject in subjects_for(position, who) for offer in offers_for(position, subject)]
    return Picking(who, tuple(shortlist(position, who, offers)))


def picking_in_column(position: Position, who: str, column: str, subject: Subject | None = None) -> Picking:
    """With no subject, it is the first that can get there."""
    each = (square_offers(position, one, column) for one in ([subject] if subject else subjects_for(position, who)))
    return Picking(who, tuple(next(filter(None, each), ())), column)


def offers_for(position: Position, subject: Subject) -> list[Offer]:
    """Raises `Illegal` if it can't be flipped now."""
    subject.limit(position)
    if subject.deed is Deed.KICK:
        return kick_offers(position)
    return (move_offers if subject.deed is Deed.MOVE else push_offers)(position, subject.who)
