"""The rules of a drive: a state, an action and chance give a new state and what happened."""

from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.beetle.drive import seating
from bugbox.games.beetle.drive.actions import Action, AddComputer, AddGuest, Close, Event, Join, Restyle, Roll, SetRules
from bugbox.games.beetle.drive.laps import Laps
from bugbox.games.beetle.drive.state import MIN_PLAYERS, PATIENCE_SECONDS, Drive, Seat, Stage
from bugbox.games.beetle.match import Kind
from bugbox.games.chance import Chance
from bugbox.games.contest import Ending, Lapse, Leave, Miss, NotAllowed, Reason, Remove, Schedule, Start, Stop


class Step(NamedTuple):
    drive: Drive
    events: tuple[Event, ...]


def play(drive: Drive, seat: int | None, action: Action, chance: Chance) -> Step:
    """Play a seat's action, or raise `NotAllowed`. Seat None is the clock or a moderator."""
    if drive.stage is Stage.OVER:
        raise NotAllowed(Reason.OVER)
    laps = Laps(chance)
    match action:
        case Join(look, colour) if seat is not None:
            drive = seating.sit(drive, Seat(seat, Kind.PERSON, look, colour))
        case Restyle(look, colour):
            drive = seating.restyle(drive, seat, look, colour)
        case Remove(number):
            drive = _carry_on(seating.remove(drive, seat, number), laps)
        case Start() | Stop() | SetRules() | Schedule() | AddComputer():
            if seat not in (None, drive.host):
                raise NotAllowed(Reason.NOT_THE_HOST)
            drive = _host_acts(drive, action, laps)
        case Lapse() if seat is None:
            drive = _lapse(drive, laps)
        case Miss() if seat is None:
            drive = _ended(drive, Ending.MISSED)
        case _ if seat is None or not drive.is_playing(seat):
            raise NotAllowed(Reason.NOT_A_PLAYER)
        case _:
            drive = _player_acts(drive, seat, action, laps)
    return Step(drive, tuple(laps.events))


def may_roll(drive: Drive, roller: int) -> bool:
    if drive.stage is Stage.BETWEEN:
        return roller not in drive.ready
    return any(seat.roller == roller for seat in drive.yet_to_roll)


def may_close(drive: Drive, roller: int, at: float) -> bool:
    """Someone who waits for the next round may close a lap too, so that absent players can't keep them out."""
    # In either direction, since a clock can be set back.
    has_waited = drive.since is not None and abs(at - drive.since) >= PATIENCE_SECONDS
    return has_waited and (drive.stage is Stage.BETWEEN or not may_roll(drive, roller))


def _host_acts(drive: Drive, action: Start | Stop | SetRules | Schedule | AddComputer, laps: Laps) -> Drive:
    match action:
        case Stop():
            return _ended(drive, Ending.STOPPED)
        case AddComputer():
            return seating.sit(drive, Seat(seating.free_number(drive), Kind.COMPUTER, *seating.rarest_beetle(drive)))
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
        case AddGuest(look, colour, old_seat):
            return seating.sit(drive, Seat(old_seat or len(drive.seats), Kind.GUEST, look, colour, guardian=seat))
        case Leave():
            return _carry_on(seating.get_up(drive, seat), laps)
        case _ if drive.stage is Stage.LOBBY:
            raise NotAllowed(Reason.NOT_BEGUN)
        case Roll(at) if may_roll(drive, seat):
            if drive.stage is Stage.ROLLING:
                return _roll(drive, (seat,), at, laps)
            drive = replace(drive, ready=(*drive.ready, seat))
            return _next_round(drive, at, laps) if all(one.number in drive.ready for one in drive.people) else drive
        case Close(at) if may_close(drive, seat, at):
            if drive.stage is Stage.ROLLING:
                return laps.roll(drive, drive.yet_to_roll, at)
            return _next_round(drive, at, laps)
    raise NotAllowed(Reason.OUT_OF_ORDER)


def _roll(drive: Drive, rollers: tuple[int, ...], at: float | None, laps: Laps) -> Drive:
    """The computers roll with the first person."""
    rolling = [seat for seat in drive.yet_to_roll if seat.roller in rollers or seat.kind is Kind.COMPUTER]
    return laps.roll(drive, rolling, at)


def _next_round(drive: Drive, at: float, laps: Laps) -> Drive:
    """Those who asked for it have their first roll."""
    begun = laps.begin_round(drive)
    return _roll(begun, drive.ready, at, laps) if drive.ready else begun


def _carry_on(drive: Drive, laps: Laps) -> Drive:
    """After someone has gone, whom a lap may have been waiting for."""
    if drive.stage is not Stage.ROLLING:
        return drive
    if not any(seat.kind is Kind.PERSON for seat in drive.racing):
        # Only people who wait for the next round are left, and nobody would roll in this one.
        while drive.stage is Stage.ROLLING:
            drive = laps.roll(drive, drive.yet_to_roll, drive.since)
        return drive
    return drive if drive.yet_to_roll else laps.roll(drive, (), drive.since)


def _lapse(drive: Drive, laps: Laps) -> Drive:
    """Begin at the set time; close a lap that someone has rolled in; and otherwise give up."""
    if drive.stage is Stage.LOBBY and drive.plan:
        return laps.begin_round(drive) if _has_enough(drive) else _ended(drive, Ending.TOO_FEW)
    if drive.stage is Stage.ROLLING and drive.since is not None:
        return laps.roll(drive, drive.yet_to_roll, drive.since)
    if drive.stage is Stage.BETWEEN and drive.ready:
        return laps.begin_round(drive)
    return _ended(drive, Ending.EXPIRED)


def _has_enough(drive: Drive) -> bool:
    return len(drive.players) >= MIN_PLAYERS and bool(drive.people)


def _ended(drive: Drive, ending: Ending) -> Drive:
    return replace(drive, stage=Stage.OVER, ending=ending)
