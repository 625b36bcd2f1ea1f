"""A half-chosen move. It is stored beside the game, so it survives a restart, but it is not played."""

from enum import StrEnum
from typing import NamedTuple

from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Flips, Kick, Move, Tackle
from bugbox.games.bugball.choices import Aim, Choice, kick_choices, move_choices, push_choices
from bugbox.games.bugball.flipping import roll_ball, travel
from bugbox.games.bugball.formations import Formation, arrange, ball_spots
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.marks import Ghost
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.refusals import Illegal, Reason
from bugbox.games.chance import Script
from bugbox.games.common import Value

MOST_CHOICES = 12
MOST_SPOTS = 3


class Deed(StrEnum):
    MOVE = "move"
    KICK = "kick"
    PUSH = "push"


class Subject(NamedTuple):
    """What is being flipped: a character that moves, the ball, or an opponent that is pushed."""

    deed: Deed
    who: str = ""

    def action(self, flips: Flips) -> Move | Kick | Tackle:
        if self.deed is Deed.KICK:
            return Kick(flips)
        return Move(self.who, flips) if self.deed is Deed.MOVE else Tackle(self.who, flips)

    def start(self, position: Position) -> Point:
        start = position.ball if self.deed is Deed.KICK else position.standing().get(self.who)
        if start is None:
            raise Illegal(Reason.NOT_YOURS, who=self.who)
        return start

    def limit(self, position: Position) -> int:
        """The most flips allowed. Raises `Illegal` if this can't be done at all."""
        try:
            rules.play(position, self.action(()), Script())
        except Illegal as refusal:
            if refusal.reason is Reason.FLIP_COUNT:
                return refusal.limit
            raise
        raise AssertionError("the rules allowed an action without flips")

    def ghost(self, position: Position, flips: Flips) -> Ghost:
        """Where the flips would leave it, before any crawl. Raises `Illegal` for a flip that may not be made."""
        start = self.start(position)
        if self.deed is Deed.KICK:
            path, _stop = roll_ball(position.field, start, flips, list(position.standing().values()))
            return Ghost(None, path[-1], path)
        path, rest = travel(position.field, start, flips, position.discs(but=self.who))
        if rest is None and self.deed is Deed.MOVE:
            raise Illegal(Reason.OVER_THE_EDGE, flip=len(path) - 1)
        return Ghost(self.who, rest or path[-1], path)


class Picking(Value, frozen=True, tag="picking"):
    """Marked choices: a character's moves, or what it can do with whatever it landed on."""

    who: str
    choices: tuple[Choice, ...]


class Steering(Value, frozen=True, tag="steering"):
    subject: Subject
    flips: Flips = ()


class Arranging(Value, frozen=True, tag="arranging"):
    spots: dict[str, Point]
    formation: Formation | None = None
    swapping: str | None = None
    typed: tuple[str, ...] = ()
    """An own formation that was refused, kept so that it can be mended."""


class Placing(Value, frozen=True, tag="placing"):
    spots: tuple[Point, ...]


class Reading(Value, frozen=True):
    """How a typed move was understood."""

    flips: Flips
    to: Point | None = None


Mode = Picking | Steering | Arranging | Placing | None


class Controls(Value, frozen=True):
    mode: Mode = None
    reading: Reading | None = None


def mode_of(controls: Controls | None) -> Mode:
    return controls.mode if controls else None


def fresh_mode(match: Match) -> Mode:
    """What a person is offered first in this position."""
    position = match.position
    if position is None or match.is_over or match.computer_is_due:
        return None
    if position.phase is Phase.LINE_UP:
        return Arranging(arrange(position, Formation.ARROW), Formation.ARROW)
    if position.phase is Phase.PLACE_BALL:
        return Placing(ball_spots(position))
    if position.contact is None:
        # The last character needs no tap of its own.
        is_last = position.phase is Phase.PLAY and len(position.unmoved) == 1 and not position.returning
        return moves_of(position, position.unmoved[0].id) if is_last else None
    groups = [choices_for(position, subject) for subject in open_subjects(position)]
    share = MOST_CHOICES // len(groups)
    return Picking(position.contact.who, tuple(choice for group in groups for choice in group[:share]))


def moves_of(position: Position, who: str) -> Picking:
    """Raises `Illegal` if that character can't move now."""
    subject = Subject(Deed.MOVE, who)
    subject.limit(position)
    return Picking(who, choices_for(position, subject))


def open_subjects(position: Position) -> list[Subject]:
    """The kick and the tackles that are open now."""
    contact = position.contact
    if contact is None:
        return []
    return [Subject(Deed.KICK)] * contact.ball + [Subject(Deed.PUSH, whom) for whom in contact.opponents]


def choices_for(position: Position, subject: Subject) -> tuple[Choice, ...]:
    """Every choice with a purpose, and a few bare spots, each on a square of its own."""
    if subject.deed is Deed.KICK:
        choices = kick_choices(position)
    else:
        choices = (move_choices if subject.deed is Deed.MOVE else push_choices)(position, subject.who)
    spots: dict[str, Choice] = {}
    for choice in choices:
        if choice.aim is Aim.SPOT:
            spots.setdefault(square_of(position.field, choice.at), choice)
    return (*(choice for choice in choices if choice.aim is not Aim.SPOT), *list(spots.values())[:MOST_SPOTS])
