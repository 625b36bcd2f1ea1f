"""What is being flipped: a character that moves, the ball, or an opponent that is pushed."""

from enum import StrEnum
from typing import NamedTuple

from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Flips, Kick, Move, Tackle
from bugbox.games.bugball.flipping import roll_ball, travel
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.marks import Ghost
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.refusals import Illegal, Reason
from bugbox.games.bugball.routes import route_kick, route_move, route_push
from bugbox.games.bugball.travellers import Traveller, ball_of, mover, pushed
from bugbox.games.chance import Script


class Deed(StrEnum):
    MOVE = "move"
    KICK = "kick"
    PUSH = "push"


class Subject(NamedTuple):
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

    def traveller(self, position: Position) -> Traveller | None:
        if self.deed is Deed.KICK:
            return ball_of(position)
        return (mover if self.deed is Deed.MOVE else pushed)(position, self.who)

    def route(self, position: Position, to: Point, slack: float) -> Flips | None:
        if self.deed is Deed.KICK:
            return route_kick(position, to, slack)
        return (route_move if self.deed is Deed.MOVE else route_push)(position, self.who, to, slack)


def subject_of(action: Move | Kick | Tackle) -> Subject:
    if isinstance(action, Kick):
        return Subject(Deed.KICK)
    return Subject(Deed.MOVE, action.who) if isinstance(action, Move) else Subject(Deed.PUSH, action.whom)


def open_subjects(position: Position) -> list[Subject]:
    """The ball and the opponents that the last move landed on, and that may still be kicked or pushed."""
    contact = position.contact
    if contact is None:
        return []
    return [Subject(Deed.KICK)] * contact.ball + [Subject(Deed.PUSH, whom) for whom in contact.opponents]


def subjects_for(position: Position, who: str) -> list[Subject]:
    """What a character can flip: whatever it has landed on, or else itself."""
    has_landed = position.contact is not None and position.contact.who == who
    return open_subjects(position) if has_landed else [Subject(Deed.MOVE, who)]
