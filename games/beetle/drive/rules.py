"""The rules of a drive: a state, an action and chance give a new state and what happened."""

from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.beetle.call import Call, MakeCall, PlayOn
from bugbox.games.beetle.drive import seating
from bugbox.games.beetle.drive.actions import (
    Action,
    AddComputer,
    AddGuest,
    Close,
    Drawing,
    Event,
    Join,
    SetRules,
    Throw,
)
from bugbox.games.beetle.drive.laps import Laps
from bugbox.games.beetle.drive.state import LAPS_UNTIL_AWAY, MIN_PLAYERS, PATIENCE_SECONDS, Drive, Seat, Stage
from bugbox.games.beetle.match import SeatKind
from bugbox.games.chance import Chance
from bugbox.games.contest import (
    Ending,
    Lapse,
    Leave,
    MissStart,
    NotAllowed,
    Reason,
    Remove,
    Schedule,
    SetHeadline,
    Start,
    Stop,
)


class Effect(NamedTuple):
    drive: Drive
    events: tuple[Event, ...]


def play(drive: Drive, seat: int | None, action: Action, chance: Chance) -> Effect:
    """Play a seat's action, or raise `NotAllowed`. Seat None is the clock or a moderator."""
    is_over = drive.stage is Stage.OVER
    # A drive that is decided has nothing left to leave or to stop.
    if drive.uncalled and (
        isinstance(action, MakeCall | PlayOn | Lapse) or (is_over and isinstance(action, Leave | Stop))
    ):
        return Effect(_called(drive, seat, action), ())
    # Next week's lobby opens only after the last call.
    if drive.uncalled and seat is None and drive.plan and action == Schedule(drive.plan.once):
        return Effect(replace(drive, plan=drive.plan.once), ())
    if is_over:
        raise NotAllowed(Reason.OVER)
    if isinstance(action, Drawing):
        return Effect(seating.redraw(drive, seat, action), ())
    if drive.uncalled and not isinstance(action, Join):
        drive = replace(drive, call=Call.MISSED)
    laps = Laps(chance)
    match action:
        case Join(look, colour, surprise) if seat is not None:
            drive = seating.sit(drive, Seat(seat, SeatKind.PERSON, look, colour, surprise=surprise))
        case Remove():
            drive = _carry_on(seating.remove(drive, seat, action), laps)
        case Start() | Stop() | SetRules() | Schedule() | AddComputer() | SetHeadline():
            if seat not in (None, drive.host):
                raise NotAllowed(Reason.NOT_THE_HOST)
            drive = _host_acts(drive, action, laps)
        case Lapse() if seat is None:
            drive = _lapse(drive, laps)
        case MissStart() if seat is None:
            drive = _ended(drive, Ending.MISSED)
        case _ if seat is None or not drive.is_playing(seat):
            raise NotAllowed(Reason.NOT_A_PLAYER)
        case _:
            drive = _player_acts(drive, seat, action, laps)
    if laps.events and drive.stage is not Stage.ROLLING and drive.may_call:
        is_anyone_there = not all(drive.is_away(drive.seats[number]) for number in drive.may_call)
        drive = replace(drive, call=Call.AWAITED if is_anyone_there else Call.MISSED)
    return Effect(drive, tuple(laps.events))


def _called(drive: Drive, seat: int | None, action: Action) -> Drive:
    if seat is not None and not drive.is_playing(seat):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    if not isinstance(action, MakeCall):
        return replace(drive, call=Call.MISSED)
    if seat not in drive.may_call:
        raise NotAllowed(Reason.OUT_OF_ORDER)
    return replace(drive, call=Call.MADE)


def may_roll(drive: Drive, roller: int) -> bool:
    if drive.stage is Stage.BETWEEN:
        return roller not in drive.ready
    return any(seat.roller == roller for seat in drive.yet_to_roll)


def may_nudge(drive: Drive, roller: int) -> bool:
    """Someone who waits for the next round starts a lap's wait, so that absent players can't keep them out."""
    return drive.stage is Stage.ROLLING and drive.since is None and drive.seats[roller].sheet is None


def may_close(drive: Drive, roller: int, at: float) -> bool:
    # Compare in both directions, since the system clock can be set back.
    has_waited = drive.since is not None and abs(at - drive.since) >= PATIENCE_SECONDS
    return has_waited and (bool(drive.ready) if drive.stage is Stage.BETWEEN else not may_roll(drive, roller))


def _host_acts(drive: Drive, action: Action, laps: Laps) -> Drive:
    match action:
        case Stop(by):
            return _ended(replace(drive, ended_by=by), Ending.STOPPED)
        case SetHeadline(headline):
            return replace(drive, headline=headline)
        case Schedule(plan) if drive.plan and plan == drive.plan.once:
            return replace(drive, plan=plan)
        case AddComputer(guardian, surprise):
            number, (look, colour) = seating.free_number(drive, SeatKind.COMPUTER), seating.rarest_beetle(drive)
            return seating.sit(drive, Seat(number, SeatKind.COMPUTER, look, colour, guardian, surprise=surprise))
        case _ if drive.stage is not Stage.LOBBY:
            raise NotAllowed(Reason.BEGUN)
        case SetRules(table, rounds):
            return replace(drive, table=table, rounds=rounds)
        case Schedule(plan):
            return replace(drive, plan=plan)
    if not _has_enough(drive):
        raise NotAllowed(Reason.TOO_FEW)
    return laps.begin_round(drive)


def _player_acts(drive: Drive, seat: int, action: Action, laps: Laps) -> Drive:
    match action:
        case AddGuest(look, colour, old_seat, surprise):
            number = old_seat or len(drive.seats)
            return seating.sit(drive, Seat(number, SeatKind.GUEST, look, colour, guardian=seat, surprise=surprise))
        case Leave():
            return _carry_on(seating.get_up(drive, seat), laps)
        case _ if drive.stage is Stage.LOBBY:
            raise NotAllowed(Reason.NOT_BEGUN)
        case Throw(at) if may_roll(drive, seat):
            if drive.stage is Stage.ROLLING:
                return _roll(drive, (seat,), at, laps)
            drive = drive.with_seat(replace(drive.seats[seat], missed=0))
            drive = replace(drive, ready=(*drive.ready, seat), since=drive.since if drive.ready else at)
            return drive if drive.awaited else _next_round(drive, at, laps)
        case Throw(at) if may_nudge(drive, seat):
            return replace(drive, since=at)
        case Close(at) if may_close(drive, seat, at):
            if drive.stage is Stage.BETWEEN:
                return _next_round(drive, at, laps)
            drive = _roll_for_the_rest(drive, at, laps)
            is_anyone_there = any(one.kind is SeatKind.PERSON and not drive.is_away(one) for one in drive.racing)
            return drive if is_anyone_there else _play_out(drive, laps)
    raise NotAllowed(Reason.OUT_OF_ORDER)


def _roll(drive: Drive, rollers: tuple[int, ...], at: float | None, laps: Laps) -> Drive:
    """The computers roll with the first person. Those who are away are rolled for with the last."""
    lap, seats = drive.lap, list(drive.seats)
    for seat in drive.racing:
        is_theirs = seat.roller in rollers or (seat.kind is SeatKind.COMPUTER and seat.guardian is None)
        if is_theirs and seat.sheet:
            sheet = replace(seat.sheet, first_tap=seat.sheet.first_tap or lap)
            seats[seat.number] = replace(seat, sheet=sheet, has_tapped=True, missed=0)
    drive = replace(drive, seats=tuple(seats))
    rolling = [seat for seat in drive.yet_to_roll if seat.roller in rollers or seat.kind is SeatKind.COMPUTER]
    drive = laps.roll(drive, rolling, at)
    is_open = drive.stage is Stage.ROLLING and drive.lap == lap
    return _roll_for_the_rest(drive, at, laps) if is_open and not drive.awaited else drive


def _roll_for_the_rest(drive: Drive, at: float | None, laps: Laps) -> Drive:
    for seat in drive.yet_to_roll:
        if seat.kind is SeatKind.PERSON and seat.missed < LAPS_UNTIL_AWAY:
            drive = drive.with_seat(replace(seat, missed=seat.missed + 1))
    return laps.roll(drive, drive.yet_to_roll, at)


def _next_round(drive: Drive, at: float | None, laps: Laps) -> Drive:
    """Those who asked for it have their first roll."""
    return _roll(laps.begin_round(drive), drive.ready, at, laps)


def _carry_on(drive: Drive, laps: Laps) -> Drive:
    """After someone has gone, whom a lap or the next round may have been waiting for."""
    if drive.stage is Stage.BETWEEN:
        drive = replace(drive, ready=tuple(filter(drive.is_playing, drive.ready)))
        return _next_round(drive, drive.since, laps) if drive.ready and not drive.awaited else drive
    if drive.stage is not Stage.ROLLING:
        return drive
    if not any(seat.kind is SeatKind.PERSON for seat in drive.racing):
        return _play_out(drive, laps)
    return drive if drive.awaited or drive.since is None else _roll_for_the_rest(drive, drive.since, laps)


def _play_out(drive: Drive, laps: Laps) -> Drive:
    """For people who wait for the next round, when nobody would roll in this one."""
    while drive.stage is Stage.ROLLING:
        if all(seat.is_idle for seat in drive.racing):
            # Nobody has tapped in this round, so no beetle could end it.
            return laps.end_round(drive, drive.since)
        drive = laps.roll(drive, drive.yet_to_roll, drive.since)
    return drive


def _lapse(drive: Drive, laps: Laps) -> Drive:
    """Begin at the set time; close a lap that someone has rolled in; and otherwise give up."""
    if drive.stage is Stage.LOBBY and drive.plan:
        return laps.begin_round(drive) if _has_enough(drive) else _ended(drive, Ending.TOO_FEW)
    if drive.stage is Stage.ROLLING and drive.since is not None:
        return _roll_for_the_rest(drive, drive.since, laps)
    if drive.stage is Stage.BETWEEN and drive.ready:
        return laps.begin_round(drive)
    return _ended(drive, Ending.EXPIRED)


def _has_enough(drive: Drive) -> bool:
    return len(drive.players) >= MIN_PLAYERS and bool(drive.people)


def _ended(drive: Drive, ending: Ending) -> Drive:
    return replace(drive, stage=Stage.OVER, ending=ending)
