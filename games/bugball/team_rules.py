"""Who may do what in a team game. A person's action is checked here, and then played as their side's."""

import math

from msgspec.structs import replace

from bugbox.games.bugball import actions, events, match_rules
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import (
    CHALLENGER,
    OPPONENT,
    Accept,
    Action,
    Closing,
    JoinSide,
    Lapse,
    Lateness,
    Leave,
    Match,
    NotAllowed,
    OfferDraw,
    OpenUp,
    Reason,
    SeatComputer,
    SetWins,
    Shuffle,
    Stay,
    Undo,
)
from bugbox.games.bugball.match_rules import Effect, check_turn
from bugbox.games.bugball.position import Ending, Phase, Position
from bugbox.games.bugball.sides import FEWEST_PEOPLE, MOST_A_SIDE, Member, Sides
from bugbox.games.chance import Chance
from bugbox.games.common import Result


def play(match: Match, seat: int | None, action: Action, chance: Chance) -> Effect:
    """As `match_rules.play`, for any game."""
    if (sides := match.sides) is None or match.is_over:
        return match_rules.play(match, seat, action, chance)
    if seat is None and isinstance(action, OpenUp):
        return Effect(replace(match, sides=replace(sides, is_open=True)))
    if seat is None and isinstance(action, Lapse) and _is_late_only_in_part(match, sides):
        effect = match_rules.play(match, match.due, actions.EndTurn(), chance)
    elif seat is None or seat in (CHALLENGER, OPPONENT):
        effect = match_rules.play(match, seat, action, chance)
    elif match.position is None and not match.is_break:
        effect = _in_the_lobby(match, sides, seat, action, chance)
    elif (team := sides.team_of(seat)) and seat in sides.people():
        effect = _member_acts(match, sides, Member(seat, team), action, chance)
    else:
        raise NotAllowed(Reason.ALREADY_STARTED if isinstance(action, JoinSide | Accept) else Reason.NOT_A_PLAYER)
    return _ending_a_finished_turn(_noted(effect, seat), chance)


def results(match: Match) -> list[Result]:
    """As `match_rules.results`, with a side's result given to each of its people."""
    found, outcome = match_rules.results(match), match.position.outcome if match.position else None
    if (sides := match.sides) is None or outcome is None:
        return found
    scorer, passer = (sides.kicker, sides.passer) if outcome.ending is Ending.GOAL else (None, None)
    stayed = [
        replace(result, seat=seat, side=match.team_of(seat), goals=int(seat == scorer), passes=int(seat == passer))
        for result in found
        for seat in sides.people(match.team_of(result.seat))
    ]
    left = (one for one in sides.members if one.has_lost)
    return stayed + [Result(one.seat, won=False, computer=match.computer, side=one.team) for one in left]


def _is_late_only_in_part(match: Match, sides: Sides) -> bool:
    """When a side's time is up and some of it have played, that costs the others their move and not the game."""
    position = match.position
    if match.lateness is not Lateness.REMINDED or position is None or position.phase is not Phase.PLAY:
        return False
    has_played = sides.done or any(isinstance(event, events.Moved) for event in match.this_turn)
    return bool(has_played) and len(sides.people(position.turn)) > 1 and not position.returning


def _in_the_lobby(match: Match, sides: Sides, seat: int, action: Action, chance: Chance) -> Effect:
    if isinstance(action, JoinSide):
        return Effect(_joined(match, sides, Member(seat, action.team)))
    if seat not in sides.people():
        raise NotAllowed(Reason.JOIN_FIRST)
    match action:
        case Leave():
            rest = tuple(one for one in sides.members if one.seat != seat)
            return Effect(replace(match, sides=Sides(rest), closing=None if rest else Closing.WITHDRAWN))
        case Shuffle() | Accept() if len(sides.members) < FEWEST_PEOPLE:
            raise NotAllowed(Reason.TOO_FEW)
        case Shuffle(ratings):
            return Effect(replace(match, computer=None, sides=sides.shuffled(ratings, chance)))
        case SeatComputer(level):
            if len(sides.members) > MOST_A_SIDE:
                raise NotAllowed(Reason.SIDE_FULL)
            together = tuple(Member(one.seat, match.challenger) for one in sides.members)
            return Effect(replace(match, computer=level, sides=Sides(together)))
        case Accept() if not (match.computer or all(map(sides.people, Team))):
            raise NotAllowed(Reason.TOO_FEW)
        case Accept():
            return match_rules.play(match, CHALLENGER if match.computer else OPPONENT, action, chance)
        case SetWins():
            return match_rules.play(match, CHALLENGER, action, chance)
    raise NotAllowed(Reason.NOT_STARTED)


def _joined(match: Match, sides: Sides, member: Member) -> Match:
    """Someone in the lobby changes sides so. Whoever joins the computer's side takes its place."""
    others = tuple(one for one in sides.members if one.seat != member.seat)
    if member in sides.members:
        raise NotAllowed(Reason.ALREADY_IN)
    if len(sides.people(member.team)) == MOST_A_SIDE:
        raise NotAllowed(Reason.SIDE_FULL)
    computer = match.computer if member.team is match.challenger else None
    return replace(match, computer=computer, sides=Sides((*others, member)))


def _member_acts(match: Match, sides: Sides, member: Member, action: Action, chance: Chance) -> Effect:
    side = match.seat_of(member.team)
    match action:
        case JoinSide() | Shuffle():
            raise NotAllowed(Reason.ALREADY_STARTED)
        case Leave():
            gone = replace(member, present=False, has_lost=match.would_lose(side))
            # Those who were done may now get characters that have yet to move.
            done = () if match.position and member.seat in sides.yet_to_move(match.position) else sides.done
            sides = replace(sides, members=tuple(gone if one == member else one for one in sides.members), done=done)
            is_for_the_side = not sides.people(member.team) or sides.is_majority(sides.resigning, member.team)
        case actions.Resign():
            sides, action = replace(sides, resigning=(*sides.resigning, member.seat)), Leave()
            is_for_the_side = sides.is_majority(sides.resigning, member.team)
        case OfferDraw():
            # Tried out first, so that nobody votes for a draw that can't be offered.
            match_rules.play(match, side, action, chance)
            sides = replace(sides, drawing=(*sides.drawing, member.seat))
            is_for_the_side = sides.is_majority(sides.drawing, member.team)
        case Stay():
            check_turn(match, side)
            sides, is_for_the_side = replace(sides, done=(*sides.done, member.seat)), False
        case _:
            return _played_for_the_side(match, sides, member, action, chance)
    match = replace(match, sides=sides)
    return match_rules.play(match, side, action, chance) if is_for_the_side else Effect(match)


def _played_for_the_side(match: Match, sides: Sides, member: Member, action: Action, chance: Chance) -> Effect:
    effect = match_rules.play(match, match.seat_of(member.team), action, chance)
    if match.position:
        _check_own(match, match.position, sides, member.seat, action)
    after = effect.match
    if isinstance(action, Undo):
        after = replace(after, sides=replace(sides, done=tuple(seat for seat in sides.done if seat != member.seat)))
    elif len(after.checkpoints) > len(match.checkpoints):
        after = replace(after, checkpoints=(*match.checkpoints, replace(after.checkpoints[-1], seat=member.seat)))
    return effect._replace(match=after)


def _check_own(match: Match, position: Position, sides: Sides, seat: int, action: Action) -> None:
    """Anyone may bring a character back, since nobody can move until that is done."""
    who = action.who if isinstance(action, actions.Move) else None
    if isinstance(action, actions.Kick | actions.Tackle) and position.contact:
        who = position.contact.who
    if who and not sides.may_use(seat, who):
        raise NotAllowed(Reason.NOT_YOUR_CHARACTER)
    if isinstance(action, actions.EndTurn) and not sides.is_open and set(sides.yet_to_move(position)) - {seat}:
        raise NotAllowed(Reason.OTHERS_TO_MOVE)
    if isinstance(action, Undo) and match.checkpoints[-1].seat != seat:
        raise NotAllowed(Reason.NOT_YOUR_MOVE)


def _noted(effect: Effect, seat: int | None) -> Effect:
    """Bring the sides up to date with what has happened on the field."""
    match = effect.match
    if (sides := match.sides) is None or (position := match.position) is None:
        return effect
    for event in effect.events:
        if isinstance(event, events.Kicked):
            sides = _after_a_kick(sides, seat, position)
        elif isinstance(event, events.TurnPassed):
            # A vote lasts until the end of its side's turn.
            resigning, drawing = (
                tuple(one for one in votes if sides.team_of(one) is event.to)
                for votes in (sides.resigning, sides.drawing)
            )
            sides = replace(sides, done=(), is_open=False, resigning=resigning, drawing=drawing)
    return effect._replace(match=replace(match, sides=sides if position.pool else sides.sharing_out(position)))


def _after_a_kick(sides: Sides, seat: int | None, position: Position) -> Sides:
    """Someone who was done is back in the turn if the ball has come within reach of a character of theirs."""
    near = {
        sides.owners.get(piece.id)
        for piece in position.unmoved
        if piece.at and position.ball and math.dist(piece.at, position.ball) < piece.speed + 1
    }
    sides = replace(sides, done=tuple(one for one in sides.done if one not in near))
    if seat == sides.kicker:
        return sides
    is_from_a_mate = sides.team_of(sides.kicker) is sides.team_of(seat)
    return replace(sides, kicker=seat, passer=sides.kicker if is_from_a_mate else None)


def _ending_a_finished_turn(effect: Effect, chance: Chance) -> Effect:
    """The turn passes once everyone on the side has moved, or is done."""
    match, position, sides = effect.match, effect.match.position, effect.match.sides
    if not (position and sides and sides.done) or position.phase is not Phase.PLAY or match.is_over:
        return effect
    is_in_contact = position.contact and sides.owners.get(position.contact.who) not in sides.done
    if is_in_contact or position.returning or sides.yet_to_move(position):
        return effect
    passed = _noted(match_rules.play(match, match.due, actions.EndTurn(), chance), None)
    return Effect(passed.match, effect.events + passed.events)
