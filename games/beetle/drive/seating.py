"""Joining a drive, and leaving it."""

from collections import Counter

from msgspec.structs import replace

from bugbox.games.beetle.drive.state import Drive, Seat, Stage
from bugbox.games.beetle.match import COLOURS, LOOKS, Kind
from bugbox.games.contest import Ending, NotAllowed, Reason


def sit(drive: Drive, seat: Seat) -> Drive:
    """Take a new seat, or one's old seat with its points. Either begins with the next round."""
    if drive.is_playing(seat.number):
        raise NotAllowed(Reason.ALREADY_IN)
    old = drive.seats[seat.number] if seat.number < len(drive.seats) else seat
    if not old.points and drive.is_last_round:
        raise NotAllowed(Reason.LAST_ROUND)
    if not old.points and drive.is_full:
        raise NotAllowed(Reason.FULL)
    looks = {"look": seat.look % LOOKS, "colour": seat.colour % COLOURS}
    return drive.with_seat(replace(seat, **looks, points=old.points, calls=old.calls))


def rarest_beetle(drive: Drive) -> tuple[int, int]:
    """A look and a colour for someone who has chosen none."""
    looks, colours = Counter(seat.look for seat in drive.players), Counter(seat.colour for seat in drive.players)
    pairs = Counter((seat.look, seat.colour) for seat in drive.players)
    every = [(look, (look + shift) % COLOURS) for shift in range(COLOURS) for look in range(LOOKS)]
    return min(every, key=lambda pair: (pairs[pair], looks[pair[0]], colours[pair[1]]))


def restyle(drive: Drive, number: int | None, look: int, colour: int) -> Drive:
    if number is None or not drive.is_playing(number):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    return drive.with_seat(replace(drive.seats[number], look=look % LOOKS, colour=colour % COLOURS))


def get_up(drive: Drive, number: int) -> Drive:
    """Leave with one's guests, and without the beetles that are being drawn."""
    for seat in drive.players:
        if number in (seat.number, seat.guardian):
            drive = drive.with_seat(replace(seat, present=False, sheet=None))
    if drive.plan and drive.stage is Stage.LOBBY:
        # Others may come before its time.
        return drive
    if not drive.people:
        return replace(drive, stage=Stage.OVER, ending=Ending.DESERTED)
    return replace(drive, host=drive.people[0].number) if drive.host == number and not drive.plan else drive


def remove(drive: Drive, by: int | None, number: int) -> Drive:
    if not drive.is_playing(number):
        raise NotAllowed(Reason.EMPTY_SEAT)
    if by not in (None, drive.host, drive.seats[number].guardian):
        raise NotAllowed(Reason.NOT_THE_HOST)
    drive = get_up(drive, number)
    return drive.with_seat(replace(drive.seats[number], was_removed=True))


def free_number(drive: Drive) -> int:
    """For a computer. One that left with nothing gives up its seat, so that the list can't grow without end."""
    spare = (one.number for one in drive.seats if one.kind is Kind.COMPUTER and not (one.present or one.points))
    return next(spare, len(drive.seats))
