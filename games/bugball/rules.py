"""The rules of play: a position, an action and chance give a new position and what happened."""

from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball import setting_up
from bugbox.games.bugball.actions import (
    Action,
    AgreeDraw,
    EndTurn,
    Flips,
    Forfeit,
    Kick,
    LineUp,
    Move,
    Pick,
    PlaceBall,
    Resign,
    Return,
    Side,
    Tackle,
    TimeOut,
    TurnLimit,
)
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.events import (
    BallPlaced,
    BallStop,
    Crawled,
    Ended,
    Event,
    Kicked,
    LinedUp,
    Moved,
    Picked,
    Pushed,
    Returned,
    TurnPassed,
)
from bugbox.games.bugball.flipping import flip_ball, roll_ball, travel
from bugbox.games.bugball.geometry import RADIUS, Point, overlap
from bugbox.games.bugball.position import Contact, Ending, Outcome, Phase, Position
from bugbox.games.bugball.refusals import Illegal, Reason
from bugbox.games.bugball.sliding import is_free
from bugbox.games.chance import Chance

TURNS_TO_A_DRAW = 20


class Effect(NamedTuple):
    position: Position
    events: tuple[Event, ...]


def play(position: Position, action: Action, chance: Chance) -> Effect:
    """Play one action for the side that has the turn, or raise `Illegal`."""
    turn = position.turn
    match position.phase, action:
        case Phase.OVER, _:
            raise Illegal(Reason.GAME_OVER)
        case _, Resign(team):
            return _end(position, Outcome(Ending.RESIGNED, team.other))
        case _, Forfeit(team):
            return _end(position, Outcome(Ending.WALKOVER, team.other))
        case _, TimeOut():
            return _end(position, Outcome(Ending.TIMED_OUT, turn.other))
        case _, AgreeDraw():
            return _end(position, Outcome(Ending.AGREED, None))
        case _, TurnLimit():
            return _end(position, Outcome(Ending.TURN_LIMIT, None))
        case Phase.DRAFT, Pick() as pick:
            return Effect(setting_up.pick(position, pick), (Picked(turn, pick.who),))
        case Phase.LINE_UP, LineUp() as line_up:
            return Effect(setting_up.line_up(position, line_up), (LinedUp(turn, line_up.at),))
        case Phase.PLACE_BALL, PlaceBall() as placing:
            return Effect(setting_up.place_ball(position, placing), (BallPlaced(placing.at),))
        case Phase.PLAY, Return() | Move() | Tackle() | Kick() | EndTurn() as deed:
            return _take_turn(position, deed, chance)
    raise Illegal(Reason.WRONG_PHASE)


def push_limit(tackler: Character, opponent: Character) -> int:
    if tackler.strength == opponent.strength:
        return 2
    return 3 if tackler.strength > opponent.strength else 1


def return_spot(position: Position, side: Side) -> Point | None:
    """Where a character of the side that has the turn would come back; None if that side is full."""
    field, discs = position.field, position.discs()
    outward = -1 if side is Side.LEFT else 1
    spots = (
        field.spot(position.turn, field.width / 2 + outward * (field.goal / 2 + RADIUS + further), -RADIUS)
        for further in range(field.wing + 1)
    )
    return next((spot for spot in spots if is_free(field, spot, discs)), None)


def bench_the_stranded(position: Position) -> Position:
    """Mark the characters that have no room to come back as moved, so that they sit the turn out."""
    if position.returning and not any(return_spot(position, side) for side in Side):
        for piece in position.returning:
            position = position.with_piece(replace(piece, moved=True))
    return position


def _take_turn(position: Position, action: Return | Move | Tackle | Kick | EndTurn, chance: Chance) -> Effect:
    if position.returning and not isinstance(action, Return):
        raise Illegal(Reason.RETURN_FIRST, who=position.returning[0].id)
    match action:
        case Return():
            return _come_back(position, action)
        case EndTurn():
            return _pass_turn(position)
        case Move():
            step = _move(position, action)
        case Tackle():
            step = _tackle(position, action)
        case Kick():
            step = _kick(position, action, chance)
    if step.position.outcome or step.position.contact or step.position.unmoved:
        return step
    passed = _pass_turn(step.position)
    return Effect(passed.position, step.events + passed.events)


def _come_back(position: Position, action: Return) -> Effect:
    piece = position.piece(action.who)
    if piece is None or piece not in position.returning:
        raise Illegal(Reason.NOT_RETURNING, who=action.who)
    spot = return_spot(position, action.side)
    if spot is None:
        raise Illegal(Reason.SIDE_FULL)
    return Effect(bench_the_stranded(position.with_piece(replace(piece, at=spot))), (Returned(piece.id, spot),))


def _move(position: Position, action: Move) -> Effect:
    piece = position.piece(action.who)
    if piece is None or piece.team is not position.turn:
        raise Illegal(Reason.NOT_YOURS, who=action.who)
    if piece.moved or piece.at is None:
        raise Illegal(Reason.ALREADY_MOVED, who=piece.id)
    _check_count(action.flips, piece.speed)
    path, rest = travel(position.field, piece.at, action.flips, position.discs(but=piece.id))
    if rest is None:
        raise Illegal(Reason.OVER_THE_EDGE, flip=len(path) - 1)
    hit = [other for other in position.pieces if other is not piece and other.at and overlap(path[-1], other.at)]
    opponents = tuple(other.id for other in hit if other.team is not piece.team)
    on_ball = position.ball is not None and overlap(path[-1], position.ball)
    contact = Contact(piece.id, opponents, on_ball) if opponents or on_ball else None
    after = replace(position.with_piece(replace(piece, at=rest, moved=True)), contact=contact)
    return Effect(after, (Moved(piece.id, path, rest, tuple(other.id for other in hit), on_ball),))


def _tackle(position: Position, action: Tackle) -> Effect:
    contact, opponent = position.contact, position.piece(action.whom)
    tackler = position.piece(contact.who) if contact else None
    if not (contact and tackler and opponent and opponent.at and opponent.id in contact.opponents):
        raise Illegal(Reason.NO_TACKLE, who=action.whom)
    _check_count(action.flips, push_limit(tackler, opponent))
    path, rest = travel(position.field, opponent.at, action.flips, position.discs(but=opponent.id))
    others = tuple(other for other in contact.opponents if other != opponent.id)
    after = position.with_piece(replace(opponent, at=rest))
    after = replace(after, contact=Contact(tackler.id, others) if others else None)
    return Effect(after, (Pushed(tackler.id, opponent.id, path, rest),))


def _kick(position: Position, action: Kick, chance: Chance) -> Effect:
    kicker = position.piece(position.contact.who) if position.contact and position.contact.ball else None
    if kicker is None or position.ball is None:
        raise Illegal(Reason.NO_KICK)
    _check_count(action.flips, kicker.kick)
    field, characters = position.field, list(position.standing().values())
    path, stop = roll_ball(field, position.ball, action.flips, characters)
    events: list[Event] = [Kicked(kicker.id, path, stop)]
    ball = path[-1]
    for crawls in count():
        if stop is BallStop.GOAL or (crawls and stop in (BallStop.FREE, BallStop.EDGE)):
            break
        arrow, start = chance.arrow(), ball
        ball, stop = flip_ball(field, start, arrow, characters)
        events.append(Crawled(arrow, (start, ball), stop))
    after = replace(position, ball=ball, contact=None, last_kick_turn=position.turn_number)
    if (loser := field.goal_touched(ball)) is None:
        return Effect(after, tuple(events))
    ended = _end(after, Outcome(Ending.OWN_GOAL if loser is position.turn else Ending.GOAL, loser.other))
    return Effect(ended.position, (*events, *ended.events))


def _pass_turn(position: Position) -> Effect:
    if position.turn_number - position.last_kick_turn >= TURNS_TO_A_DRAW:
        return _end(position, Outcome(Ending.NO_KICKS, None))
    passed = replace(
        position,
        pieces=tuple(replace(piece, moved=False) for piece in position.pieces),
        turn=position.turn.other,
        turn_number=position.turn_number + 1,
        contact=None,
    )
    return Effect(bench_the_stranded(passed), (TurnPassed(passed.turn),))


def _end(position: Position, outcome: Outcome) -> Effect:
    return Effect(replace(position, phase=Phase.OVER, outcome=outcome, contact=None), (Ended(outcome),))


def _check_count(flips: Flips, limit: int) -> None:
    if not 1 <= len(flips) <= limit:
        raise Illegal(Reason.FLIP_COUNT, flip=len(flips), limit=limit)
