"""Opening a drive, and seating people and their guests in it."""

from contextlib import suppress

from bugbox.data.records import Player
from bugbox.games.beetle.actions import MakeDrive
from bugbox.games.beetle.drive.actions import AddComputer, AddGuest, Join, Restyle
from bugbox.games.beetle.drive.seating import free_number, rarest_beetle
from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.games.beetle.match import Match, SeatKind
from bugbox.games.beetle.match import Seat as TableSeat
from bugbox.games.contest import MOST_BROUGHT, NotAllowed, Plan, Reason
from bugbox.sessions import contests, guests
from bugbox.sessions.beetle.drawing import new_seed, seed_for
from bugbox.sessions.beetle.seating import Worn, usual, wanted
from bugbox.sessions.errors import GuestSeated, GuestsOff
from bugbox.sessions.update import STRANGER, Opening, Snapshot, Update

KEY = "drive"


def opening(blank: Drive) -> Opening:
    return Opening(blank, join)


def join(update: Update[Drive], last_look: Worn | None = None) -> None:
    if update.seat == STRANGER:
        update.sit(len(update.state.seats))
    chosen, own = update.preferences.look, usual(update)
    is_taken = any((seat.look, seat.colour) == own for seat in update.state.players)
    look, colour = wanted(chosen, last_look or (rarest_beetle(update.state) if is_taken else own))
    update.act(Join(look, colour, seed_for(chosen)))


def add_guest(update: Update[Drive], name: str, last_look: Worn | None = None) -> None:
    """One who comes back has their old seat, and their points."""
    guests.check_allowed(update)
    check_may_bring(update)
    drive, old_seat = update.state, guests.seat_to_return_to(update, name, update.state.is_playing)
    seat = free_number(drive, SeatKind.GUEST) if old_seat is None else old_seat
    chosen = guests.look_of(update, name)
    look, colour = wanted(chosen, last_look or rarest_beetle(drive))
    update.act(AddGuest(look, colour, seat if seat < len(drive.seats) else None, seed_for(chosen)))
    guests.reserve(update, seat, name)


def add_computer(update: Update[Drive]) -> None:
    check_may_bring(update)
    guardian = update.seat if update.state.is_playing(update.seat) else None
    update.act_for(contests.authority(update), AddComputer(guardian, new_seed()))


def may_bring(update: Update[Drive]) -> bool:
    """Computers that were added by someone who was not playing count against whoever is in charge."""
    drive = update.state
    own = (update.seat, None) if contests.authority(update) in (None, drive.host) else (update.seat,)
    brought = sum(seat.kind is not SeatKind.PERSON and seat.guardian in own for seat in drive.players)
    return update.is_moderator or brought < MOST_BROUGHT


def check_may_bring(update: Update[Drive]) -> None:
    if not may_bring(update):
        raise NotAllowed(Reason.BROUGHT_ENOUGH)


def worn(drive: Drive, seat: int) -> Worn:
    return drive.seats[seat].look, drive.seats[seat].colour


def from_table(update: Update[Match], authority: int | None) -> None:
    """Close a table's lobby, and seat its players in a drive, with those who found it full."""
    contests.check_may_host(update.actor)
    table, players = update.state, update.session.players
    update.act_for(authority, MakeDrive())
    moving = [seat for seat in table.seats if seat.present or (seat.wants_drive and seat.number in players)]
    numbers = {seat.number: number for number, seat in enumerate(moving)}

    def guardian(seat: TableSeat) -> int | None:
        brought_by = table.host if seat.kind is SeatKind.COMPUTER else seat.guardian
        return None if brought_by is None else numbers[brought_by]

    seats = (
        Seat(new, seat.kind, seat.look, seat.shown_colour, guardian(seat), surprise=seat.surprise)
        for new, seat in enumerate(moving)
    )

    def reserve(first: Update[Drive]) -> None:
        for old in numbers.keys() & players.keys():
            first.reserve(numbers[old], players[old])

    update.hand_over(KEY, Opening(Drive(tuple(seats), numbers[table.host], table=table.variant.table), reserve))


def again(finished: Snapshot[Drive], asker: int, _argument: str) -> Opening:
    """The same rules, computers and own guests. Other people join by themselves."""
    old = finished.state

    def seat_the_asker(update: Update[Drive]) -> None:
        _join_with_guests(update, finished, asker)
        for seat in old.players:
            if seat.kind is SeatKind.COMPUTER and may_bring(update) and not update.state.is_full:
                add_computer(update)
                update.act_for(len(update.state.seats) - 1, Restyle(seat.look, seat.colour))

    return Opening(Drive(table=old.table, rounds=old.rounds, rematch_of=finished.session.id), seat_the_asker)


def join_again(update: Update[Drive], finished: Snapshot[Drive], asker: int, _argument: str) -> bool:
    if update.state.rematch_of != finished.session.id:
        return False
    if not update.state.is_playing(update.seat):
        _join_with_guests(update, finished, asker)
    return True


def next_week(old: Drive, plan: Plan, host: Player | None) -> Opening:
    seat = Seat(0, SeatKind.PERSON, 0, 0, present=False)
    blank = Drive((seat,), table=old.table, rounds=old.rounds, plan=plan, headline=old.headline)
    return Opening(blank, lambda first: contests.keep_host(first, host))


def _join_with_guests(update: Update[Drive], finished: Snapshot[Drive], guardian: int) -> None:
    old = finished.state
    # A host or a moderator who never joined has a seat, but no beetle.
    join(update, worn(old, guardian) if old.is_playing(guardian) else None)
    for seat in old.players:
        name = finished.guest_name(seat.number)
        if seat.guardian == guardian and name and may_bring(update) and not update.state.is_full:
            # A stored game can have one guest in two seats.
            with suppress(GuestSeated, GuestsOff):
                add_guest(update, name, worn(old, seat.number))
