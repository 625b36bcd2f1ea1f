"""Everything on the table at one moment."""

from enum import StrEnum

from msgspec.structs import replace

from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.common import Value


class Phase(StrEnum):
    DRAFT = "draft"
    LINE_UP = "line_up"
    PLACE_BALL = "place_ball"
    PLAY = "play"
    OVER = "over"


class Ending(StrEnum):
    GOAL = "goal"
    OWN_GOAL = "own_goal"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"
    AGREED = "agreed"
    NO_KICKS = "no_kicks"
    WALKOVER = "walkover"
    TURN_LIMIT = "turn_limit"


class Outcome(Value, frozen=True):
    ending: Ending
    winner: Team | None


class Piece(Character, frozen=True):
    """A character that plays for a team."""

    team: Team
    at: Point | None = None
    """None while it is off the table."""
    moved: bool = False
    """Whether it is done for this turn. One with no room to come back on the table is done from the start."""


class Contact(Value, frozen=True):
    """What the character that just moved landed on, and may still tackle or kick."""

    who: str
    opponents: tuple[str, ...] = ()
    ball: bool = False


class Position(Value, frozen=True):
    field: Field
    phase: Phase
    turn: Team
    starter: Team
    pieces: tuple[Piece, ...] = ()
    pool: tuple[Character, ...] = ()
    """Characters not yet drafted."""
    ball: Point | None = None
    contact: Contact | None = None
    turn_number: int = 1
    """Goes up by one with each side's turn."""
    last_kick_turn: int = 0
    outcome: Outcome | None = None

    def piece(self, who: str) -> Piece | None:
        return next((piece for piece in self.pieces if piece.id == who), None)

    def team(self, team: Team) -> list[Piece]:
        return [piece for piece in self.pieces if piece.team is team]

    def standing(self, but: str | None = None) -> dict[str, Point]:
        """Where the characters on the table are."""
        return {piece.id: piece.at for piece in self.pieces if piece.at is not None and piece.id != but}

    def discs(self, but: str | None = None) -> list[Point]:
        """The characters on the table, and the ball."""
        centres = list(self.standing(but).values())
        return centres if self.ball is None else [*centres, self.ball]

    @property
    def unmoved(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.team is self.turn and not piece.moved]

    @property
    def returning(self) -> list[Piece]:
        """Those that must come back before anything else happens this turn."""
        return [piece for piece in self.unmoved if piece.at is None] if self.phase is Phase.PLAY else []

    @property
    def turns_without_kick(self) -> int:
        return max(0, self.turn_number - self.last_kick_turn - 1)

    def with_piece(self, changed: Piece) -> "Position":
        return replace(self, pieces=tuple(changed if piece.id == changed.id else piece for piece in self.pieces))
