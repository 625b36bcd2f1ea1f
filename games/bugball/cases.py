"""The case format: a position and actions in, the resulting position out."""

from collections import Counter
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from bugbox.games.bugball.actions import Action
from bugbox.games.bugball.characters import TEAM_SIZE, Character
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.rules import bench_the_stranded, play
from bugbox.games.bugball.sliding import is_free
from bugbox.games.chance import Script, ScriptRanOut
from bugbox.games.common import BadCase, Value

MAX_NUMBER = 9
MAX_ID_LENGTH = 32
MAX_ACTIONS = 20_000


class Case(Value, frozen=True, kw_only=True):
    format: int | None = None
    game: Literal["bugball"]
    name: Any = None
    field: Field
    phase: Literal["draft", "line_up", "place_ball", "play"]
    turn: Team
    pool: tuple[Character, ...] = ()
    characters: tuple[Piece, ...]
    ball: Point | None = None
    arrows: tuple[float, ...] = ()
    actions: Annotated[tuple[Action, ...], Meta(max_length=MAX_ACTIONS)] = ()
    stopped: bool = False
    """The game was ended after these actions, with no result."""
    expect: Any = None
    first_pick: Team | None = None
    """Who begins the draft, if not the starter."""


class Verdict(NamedTuple):
    position: Position
    events: tuple[Event, ...]
    refused: int | None
    arrows_used: int
    stopped: bool = False

    def report(self) -> dict[str, object]:
        position = self.position
        outcome = position.outcome
        return {
            "turn": None if outcome or self.stopped else position.turn,
            "winner": (outcome.winner or "draw") if outcome else None,
            "refused": self.refused,
            "arrows_used": self.arrows_used,
            "ball": position.ball,
            "at": {piece.id: piece.at for piece in position.pieces},
        }


def judge(case: Case) -> Verdict:
    position, arrows = opening(case), Script(case.arrows)
    events: list[Event] = []
    for index, action in enumerate(case.actions):
        try:
            position, happened = play(position, action, arrows)
        except Illegal:
            return Verdict(position, tuple(events), index, arrows.used)
        except ScriptRanOut:
            raise BadCase(f"too few arrows: action {index} needs more than the {len(case.arrows)} given") from None
        events += happened
    return Verdict(position, tuple(events), None, arrows.used, case.stopped)


def opening(case: Case) -> Position:
    phase = Phase(case.phase)
    starter = case.turn.other if phase is Phase.PLACE_BALL else case.turn
    if case.first_pick and phase is not Phase.DRAFT:
        raise BadCase("only a draft has a `first_pick`")
    position = Position(case.field, phase, case.first_pick or case.turn, starter, case.characters, case.pool, case.ball)
    _check_characters(position)
    _check_table(position)
    return bench_the_stranded(position)


def _check_characters(position: Position) -> None:
    everyone = (*position.pieces, *position.pool)
    for who, times in Counter(character.id for character in everyone).items():
        if not 1 <= len(who) <= MAX_ID_LENGTH:
            raise BadCase(f"a character's id has 1 to {MAX_ID_LENGTH} letters, not {len(who)}")
        if any("\ud800" <= letter <= "\udfff" for letter in who):
            raise BadCase(f"the id {who!a} holds only half of a character")
        if times > 1:
            raise BadCase(f"two characters have the id {who!r}")
    for character in everyone:
        for name in ("speed", "strength", "kick"):
            if not 1 <= (number := getattr(character, name)) <= MAX_NUMBER:
                raise BadCase(f"the {name} of {character.id!r} is {number}, and must be 1 to {MAX_NUMBER}")
    if position.phase is Phase.DRAFT:
        if position.pieces or not 2 <= len(position.pool) <= 2 * TEAM_SIZE:
            raise BadCase(f"a draft begins with no characters and a pool of 2 to {2 * TEAM_SIZE}")
    elif position.pool:
        raise BadCase("only a draft has a pool")
    else:
        for team in Team:
            if not 1 <= (size := len(position.team(team))) <= TEAM_SIZE:
                raise BadCase(f"{team} has {size} characters, and must have 1 to {TEAM_SIZE}")


def _check_table(position: Position) -> None:
    field, ball, standing = position.field, position.ball, position.standing()
    if (ball is None) == (position.phase is Phase.PLAY):
        raise BadCase("the ball is on the field in phase play, and null before it")
    if ball is not None and not field.holds(ball):
        raise BadCase(f"the ball at {list(ball)} is not wholly on the field")
    if position.phase is Phase.LINE_UP and standing:
        raise BadCase("in phase line_up every character's `at` is null")
    if position.phase is Phase.PLACE_BALL and len(standing) < len(position.pieces):
        raise BadCase("in phase place_ball every character is on the table")
    for who, at in standing.items():
        if not is_free(field, at, ()):
            raise BadCase(f"{who!r} at {list(at)} is over the edge or on a goal box")
