"""Opening a drive, and seating people and their guests in it."""

from bugbox.data.records import Look, Player
from bugbox.games.beetle.actions import MakeDrive
from bugbox.games.beetle.drive.actions import AddComputer, AddGuest, Join, Restyle
from bugbox.games.beetle.drive.seating import rarest_beetle
from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.games.beetle.match import Kind, Match
from bugbox.games.contest import Plan
from bugbox.sessions import contests
from bugbox.sessions.beetle.seating import usual_look
from bugbox.sessions.rulebook import Opening
from bugbox.sessions.snapshot import STRANGER, Snapshot
from bugbox.sessions.update import Update

KEY = "drive"


def opening(blank: Drive) -> Opening:
    return Opening(blank, join)


def join(update: Update[Drive]) -> None:
    if update.seat == STRANGER:
        update.sit(len(update.state.seats))
    usual = usual_look(update.user.user_id if update.user else 0)
    is_taken = any((seat.look, seat.colour) == usual for seat in update.state.players)
    update.act(Join(*(update.preferences.look or (rarest_beetle(update.state) if is_taken else usual))))


def add_guest(update: Update[Drive], name: str) -> None:
    """One who comes back has their old seat, and their points."""
    absent = (one.number for one in update.state.seats if one.guardian == update.seat and not one.present)
    old_seat = next((number for number in absent if update.guest_name(number) == name), None)
    seat, (look, colour) = old_seat or len(update.state.seats), _chosen_for(update, name) or rarest_beetle(update.state)
    update.act(AddGuest(look, colour, old_seat))
    if update.user:
        update.reserve(seat, update.user._replace(guest_name=name))


def restyle(update: Update[Drive]) -> None:
    for seat in update.state.players:
        if seat.roller == update.seat:
            is_own = seat.guardian is None
            look = update.preferences.look if is_own else _chosen_for(update, update.guest_name(seat.number))
            if look and look != (seat.look, seat.colour):
                update.act_for(seat.number, Restyle(*look))


def from_table(update: Update[Match], authority: int | None) -> None:
    """Close a table's lobby, and seat its players in a drive, with those who found it full."""
    table, players = update.state, update.session.players
    update.act_for(authority, MakeDrive())
    moving = [seat for seat in table.seats if seat.present or (seat.wants_drive and seat.number in players)]
    numbers = {seat.number: number for number, seat in enumerate(moving)}
    seats = (
        Seat(number, seat.kind, seat.look, seat.shown_colour, None if seat.guardian is None else numbers[seat.guardian])
        for number, seat in enumerate(moving)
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
            if seat.kind is Kind.COMPUTER and not update.state.is_full:
                update.act(AddComputer())

    return Opening(Drive(table=old.table, rounds=old.rounds, rematch_of=finished.session.id), seat_the_asker)


def join_again(update: Update[Drive], finished: Snapshot[Drive], asker: int) -> bool:
    if update.state.rematch_of != finished.session.id:
        return False
    if not update.state.is_playing(update.seat):
        _join_with_guests(update, finished, asker)
    return True


def next_week(old: Drive, plan: Plan, host: Player | None) -> Opening:
    seat = Seat(0, Kind.PERSON, 0, 0, present=False)
    blank = Drive((seat,), table=old.table, rounds=old.rounds, plan=plan)
    return Opening(blank, lambda first: contests.keep_host(first, host))


def _join_with_guests(update: Update[Drive], finished: Snapshot[Drive], guardian: int) -> None:
    join(update)
    for seat in finished.state.players:
        if seat.guardian == guardian and not update.state.is_full and (name := finished.guest_name(seat.number)):
            add_guest(update, name)


def _chosen_for(update: Update[Drive], guest: str | None) -> Look | None:
    return next((one.look for one in update.preferences.guests if one.name == guest), None)
