"""Joining a drive, choosing a beetle there, and leaving it."""

from collections import Counter

from msgspec.structs import replace

from bugbox.games.beetle.drawing import AskForSurprises, dealt, picked
from bugbox.games.beetle.drive.actions import Drawing, Restyle
from bugbox.games.beetle.drive.state import Drive, Seat, Stage
from bugbox.games.beetle.match import COLOURS, LOOKS, SeatKind
from bugbox.games.contest import Ending, NotAllowed, Reason, Remove


def sit(drive: Drive, seat: Seat) -> Drive:
    """Take a new seat, or one's old seat with its points. Either begins with the next round."""
    if reason := kept_out(drive, seat.number):
        raise NotAllowed(reason)
    old = drive.seats[seat.number] if seat.number < len(drive.seats) else seat
    seat = replace(seat, look=seat.look % LOOKS, colour=seat.colour % COLOURS)
    drive = drive.with_seat(replace(seat, points=old.points, calls=old.calls, has_tapped=old.has_tapped))
    # Bring back their guests and computers that have points, or rejoining would shake off a rival.
    for brought in drive.seats:
        if brought.guardian == seat.number and brought.points and not brought.was_removed:
            drive = drive.with_seat(replace(brought, present=True))
    return drive


def kept_out(drive: Drive, number: int) -> Reason | None:
    """Why this seat, old or new, can't be taken."""
    old = drive.seats[number] if 0 <= number < len(drive.seats) else None
    if old and old.present:
        return Reason.ALREADY_IN
    if old and old.was_removed:
        return Reason.REMOVED
    if old and old.points:
        return None
    return Reason.LAST_ROUND if drive.is_last_round else Reason.FULL if drive.is_full else None


def rarest_beetle(drive: Drive) -> tuple[int, int]:
    """The species and colour that are least used here, for someone who has chosen none."""
    looks, colours = Counter(seat.look for seat in drive.players), Counter(seat.colour for seat in drive.players)
    pairs = Counter((seat.look, seat.colour) for seat in drive.players)
    every = [(look, (look + shift) % COLOURS) for shift in range(COLOURS) for look in range(LOOKS)]
    return min(every, key=lambda pair: (pairs[pair], looks[pair[0]], colours[pair[1]]))


def redraw(drive: Drive, number: int | None, change: Drawing) -> Drive:
    if number is None or not drive.is_playing(number):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    seat, styled = drive.seats[number], drive.seats[number].styled
    if isinstance(change, Restyle):
        colour = change.colour % COLOURS
        styled = replace(styled, colour=colour) if styled and drive.allows_drawing else styled
        return drive.with_seat(replace(seat, look=change.look % LOOKS, colour=colour, styled=styled))
    if not drive.allows_drawing:
        raise NotAllowed(Reason.OUT_OF_ORDER)
    if isinstance(change, AskForSurprises):
        styled = dealt(change.seed, drive.round_number, seat.colour) if seat.sheet else None
        return drive.with_seat(replace(seat, surprise=change.seed, styled=styled))
    if (styled := picked(seat.design, drive.earned(number), change)) is None:
        raise NotAllowed(Reason.OUT_OF_ORDER)
    return drive.with_seat(replace(seat, styled=styled))


def get_up(drive: Drive, number: int) -> Drive:
    """Leave with one's guests and computers. Their unfinished beetles are discarded."""
    for seat in drive.players:
        if number in (seat.number, seat.guardian):
            drive = drive.with_seat(replace(seat, present=False, sheet=None))
    if drive.plan and drive.stage is Stage.LOBBY:
        # A scheduled lobby stays open even when empty, since others may come before its time.
        return drive
    if not drive.people:
        return replace(drive, stage=Stage.OVER, ending=Ending.DESERTED)
    return replace(drive, host=drive.people[0].number) if drive.host == number and not drive.plan else drive


def remove(drive: Drive, authority: int | None, removal: Remove) -> Drive:
    number, by = removal.seat, removal.by
    if not drive.is_playing(number):
        raise NotAllowed(Reason.EMPTY_SEAT)
    seat = drive.seats[number]
    if authority not in (None, drive.host, seat.guardian):
        raise NotAllowed(Reason.NOT_THE_HOST)
    drive = get_up(drive, number)
    if not seat.has_played and (seat.kind is SeatKind.COMPUTER or (by is not None and by == seat.guardian)):
        # Don't mark this as a removal: the seat never played, and there is nobody to keep from rejoining.
        return drive
    if drive.has_begun and by == len(drive.seats):
        # The remover is a moderator with no seat. Give them an empty one, so that the board can name them.
        drive = drive.with_seat(Seat(by, SeatKind.PERSON, 0, 0, present=False))
    return drive.with_seat(replace(drive.seats[number], was_removed=True, removed_by=by if drive.has_begun else None))


def free_number(drive: Drive, kind: SeatKind) -> int:
    """A seat number for a guest or a computer. Seats left unplayed are reused, so the list can't grow for ever."""
    spare = (one for one in drive.seats if one.kind is kind and not (one.present or one.has_played or one.was_removed))
    return next((one.number for one in spare), len(drive.seats))
