"""The rules of a match: a state, an action and chance give a new state and what happened."""

from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.beetle import seating
from bugbox.games.beetle.actions import (
    Action,
    AddComputer,
    AddGuest,
    AskForDrive,
    Event,
    Finish,
    FreeSeat,
    Join,
    Lapse,
    Leave,
    MakeDrive,
    NotAllowed,
    Reason,
    Restyle,
    Rolled,
    RoundClosed,
    SetAuto,
    SetPace,
    SetRules,
    StartRound,
    Stop,
    Throw,
)
from bugbox.games.beetle.call import Call, MakeCall, PlayOn
from bugbox.games.beetle.drawing import AskForSurprises, PickStyle, dealt
from bugbox.games.beetle.match import MIN_PLAYERS, Ending, Match, Seat, SeatKind, Stage
from bugbox.games.beetle.odds import win_chances
from bugbox.games.beetle.round import Round, Sheet
from bugbox.games.chance import Chance, draw_lot
from bugbox.games.common import Result


class Effect(NamedTuple):
    match: Match
    events: tuple[Event, ...]


def play(match: Match, seat: int | None, action: Action, chance: Chance) -> Effect:
    """Play a seat's action, or raise `NotAllowed`. Seat None is the clock or a moderator."""
    if match.uncalled and _only_settles_the_call(match, action):
        return Effect(_called(match, seat, action), ())
    if match.stage is Stage.OVER:
        raise NotAllowed(Reason.MATCH_OVER)
    if isinstance(action, MakeCall | PlayOn):
        raise NotAllowed(Reason.NO_CALL)
    # These return early, so that a change of look neither ends a pause nor makes automatic seats roll.
    if isinstance(action, Restyle):
        return Effect(seating.restyle(match, seat, action.look, action.colour), ())
    if isinstance(action, PickStyle | AskForSurprises):
        return Effect(seating.redraw(match, seat, action), ())
    match = replace(match, call=Call.MISSED) if match.uncalled else match
    after = _house_acts(match, action, chance) if seat is None else _seat_acts(match, seat, action, chance)
    after = _roll_for_the_automatic(after, chance)
    if after.round is None or Stage.ROLLING not in (match.stage, after.stage):
        return Effect(after, ())
    already = len(match.round.rolls) if match.round and match.stage is Stage.ROLLING else 0
    rolled = tuple(Rolled(roll) for roll in after.round.rolls[already:])
    after = replace(after, fresh=len(rolled) or after.fresh).scored()
    if after.stage is Stage.ROLLING:
        return Effect(after, rolled)
    return Effect(replace(after, call=_call_due(after, seat)), (*rolled, RoundClosed(after)))


def _call_due(closed: Match, seat: int | None) -> Call:
    """Nobody is waited for who is not there to tap."""
    if (caller := closed.caller) is None or caller.kind is SeatKind.COMPUTER:
        return Call.MADE
    return Call.MISSED if seat is None or caller.is_away else Call.AWAITED


def _only_settles_the_call(match: Match, action: Action) -> bool:
    """A match that is decided has nothing left to leave or to stop."""
    is_over = match.stage is Stage.OVER
    return isinstance(action, MakeCall | PlayOn | Lapse) or (is_over and isinstance(action, Leave | Stop))


def _called(match: Match, seat: int | None, action: Action) -> Match:
    if isinstance(action, MakeCall):
        if match.caller is None or seat != match.caller.roller:
            raise NotAllowed(Reason.NOT_THE_CALLER)
        return replace(match, call=Call.MADE)
    if seat is not None and not match.is_playing(seat):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    return replace(match, call=Call.MISSED)


def results(match: Match) -> list[Result]:
    """How the people fared in the round just closed, for the leaderboard. A quitter lost it, and so did whoever
    left it or stopped it from behind and is not excused.

    The records are the winner's own rolls, and the wait for a six.
    """
    position = match.round
    if position is None or not position.rolls or match.is_against_computers:
        return []
    plain, contenders = position.variant.is_plain, match.contenders if match.round_counts else []
    winner = _conceded_to(match, position) if position.winner is None else position.winner
    settled = [sheet for sheet in contenders if winner is not None or _walked_away(match, position, sheet)]
    return [
        Result(
            sheet.seat,
            won=sheet.seat == winner,
            expected=1 / len(contenders if sheet in contenders else position.sheets),
            lowest=sheet.rolls if plain and sheet.beetle == position.variant.table.whole else None,
            highest=sheet.wait if plain else None,
        )
        for sheet in position.sheets
        if match.seats[sheet.seat].kind is SeatKind.PERSON and (sheet in settled or sheet.seat in match.quitters)
    ]


def _conceded_to(match: Match, position: Round) -> int | None:
    """Who wins a round that a player stopped from behind: their sole rival, just as if they had left."""
    stopper = match.stopped_by
    if stopper in match.quitters and match.is_playing(stopper) and stopper not in match.excused:
        return position.without(stopper).winner
    return None


def _walked_away(match: Match, position: Round, sheet: Sheet) -> bool:
    return not match.seats[sheet.seat].present or (sheet.seat == match.stopped_by and _has_fewer_parts(position, sheet))


def _has_fewer_parts(position: Round, sheet: Sheet) -> bool:
    return any(other.beetle.size > sheet.beetle.size for other in position.playing)


def _is_behind(position: Round, seat: int) -> bool:
    chances = win_chances(position)
    return _has_fewer_parts(position, position.sheet(seat)) or chances[seat] < max(chances.values())


def _stop(match: Match, by: int | None) -> Match:
    if by is not None and match.is_playing(by) and match.due and match.round:
        match = (match.lost_by(by) if _is_behind(match.round, by) else match).given_up_by(by)
    return replace(match, stage=Stage.OVER, ending=Ending.STOPPED, stopped_by=by)


def _house_acts(match: Match, action: Action, chance: Chance) -> Match:
    match action:
        case Lapse():
            return _lapse(match, chance)
        case FreeSeat(number):
            return seating.free_seat(match, None, number)
        case Stop(by):
            return _stop(match, by)
        case MakeDrive():
            if match.stage is not Stage.LOBBY:
                raise NotAllowed(Reason.RULES_FIXED)
            return replace(match, stage=Stage.OVER, ending=Ending.DRIVE)
    raise NotAllowed(Reason.NOT_A_PLAYER)


def _seat_acts(match: Match, seat: int, action: Action, chance: Chance) -> Match:
    if isinstance(action, Join):
        match = seating.sit(match, Seat(seat, SeatKind.PERSON, action.look, surprise=action.surprise))
        return match if action.colour is None else seating.restyle(match, seat, action.look, action.colour)
    if isinstance(action, AskForDrive):
        return seating.wait_for_drive(match, seat, action)
    if isinstance(action, Leave) and any(one.number == seat and one.wants_drive for one in match.seats):
        return match.with_seat(replace(match.seats[seat], wants_drive=False))
    if not match.is_playing(seat):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    was_missed = match.paused or any(other.missed for other in match.players if other.roller == seat)
    match = _attend(match, seat)
    new_seat = len(match.seats)
    match action:
        case Throw():
            return _throw(match, seat, chance, coming_back=was_missed)
        case StartRound():
            return _start_round(match, chance)
        case AddComputer(look, surprise):
            look = match.seats[-1].look if look is None else look
            return seating.sit(match, Seat(new_seat, SeatKind.COMPUTER, look, surprise=surprise))
        case AddGuest(old_seat, surprise):
            guest = Seat(old_seat or new_seat, SeatKind.GUEST, match.seats[seat].look, seat, surprise=surprise)
            return seating.sit(match, guest)
        case Leave():
            return seating.get_up(match, seat)
        case FreeSeat(number):
            return seating.free_seat(match, seat, number)
        case SetPace() | SetRules() | SetAuto():
            return _adjust(match, seat, action)
        case Finish():
            return _finish(match)
        case Stop() | MakeDrive() if seat == match.host:
            return _house_acts(match, Stop(seat) if isinstance(action, Stop) else action, chance)
    raise NotAllowed(Reason.NOT_THE_HOST)


def _attend(match: Match, roller: int) -> Match:
    """Mark a person and their guests as present, and end any pause. Any action of theirs does this."""
    for seat in match.players:
        if seat.missed and seat.roller == roller:
            match = match.with_seat(replace(seat, missed=0))
    return replace(match, unattended=0, paused=False)


def _adjust(match: Match, seat: int, action: SetPace | SetRules | SetAuto) -> Match:
    match action:
        case SetPace(pace):
            after = replace(match, pace=pace)
        case SetAuto(on):
            after = match.with_seat(replace(match.seats[seat], auto=on))
        case SetRules(variant, target):
            if match.stage is not Stage.LOBBY:
                raise NotAllowed(Reason.RULES_FIXED)
            if variant.score_by_parts and target is not None:
                raise NotAllowed(Reason.PARTS_NEED_OPEN_MATCH)
            after = replace(match, variant=variant, target=target)
    if after == match:
        raise NotAllowed(Reason.NO_CHANGE)
    return after


def _start_round(match: Match, chance: Chance) -> Match:
    if match.stage is Stage.ROLLING:
        raise NotAllowed(Reason.ROUND_IN_PROGRESS)
    numbers = [seat.number for seat in match.players]
    if len(numbers) < MIN_PLAYERS:
        raise NotAllowed(Reason.TOO_FEW)
    if match.round is None:
        first = draw_lot(numbers, chance)
    else:
        first = next((number for number in numbers if number > match.round.sheets[0].seat), numbers[0])
    order = sorted(numbers, key=lambda number: number < first)
    position = Round.begin(match.variant, order)
    number = match.round_number + 1
    seats = tuple(replace(seat, styled=dealt(seat.surprise, number, seat.shown_colour)) for seat in match.seats)
    match = replace(match, seats=seats, call=Call.MADE)
    return replace(match, stage=Stage.ROLLING, round=position, round_number=number, fresh=0, excused=(), quitters=())


def _finish(match: Match) -> Match:
    if match.stage is Stage.LOBBY or match.target is not None:
        raise NotAllowed(Reason.CANNOT_FINISH)
    if match.stage is Stage.ROLLING:
        raise NotAllowed(Reason.ROUND_IN_PROGRESS)
    return replace(match, stage=Stage.OVER, ending=Ending.FINISHED)


def _throw(match: Match, roller: int, chance: Chance, *, coming_back: bool) -> Match:
    if (due := match.due) is None:
        raise NotAllowed(Reason.NO_ROUND)
    if match.rolls_by_lap:
        return _roll_lap(match, chance)
    if due.roller == roller:
        return _roll(match, chance)
    if coming_back:
        return match
    raise NotAllowed(Reason.WRONG_TURN)


def _lapse(match: Match, chance: Chance) -> Match:
    """Roll for whoever is absent; when nobody at all answers, stop and ask; in the end, give up."""
    due = match.due
    if due is None or match.paused:
        return replace(match, stage=Stage.OVER, ending=Ending.EXPIRED)
    if match.is_unattended:
        return replace(match, paused=True)
    match = replace(match, unattended=match.unattended + 1)
    if match.rolls_by_lap:
        return _roll_lap(match, chance)
    return _roll_turn(match.with_seat(replace(due, missed=due.missed + 1)), due, chance)


def _roll(match: Match, chance: Chance) -> Match:
    return replace(match, round=match.round and match.round.roll(chance.die()))


def _roll_turn(match: Match, seat: Seat, chance: Chance) -> Match:
    while match.due and match.due.number == seat.number:
        match = _roll(match, chance)
    return match


def _roll_lap(match: Match, chance: Chance) -> Match:
    for _ in match.players:
        if match.due:
            match = _roll_turn(match, match.due, chance)
    return match


def _roll_for_the_automatic(match: Match, chance: Chance) -> Match:
    # This ends within a lap, since a table where nobody rolls by hand has `rolls_by_lap`.
    while (due := match.due) and due.is_automatic and not match.rolls_by_lap:
        match = _roll(match, chance)
    return match
