"""Opening a table, and seating people and their guests at it."""

import hashlib

from bugbox.data.records import Look
from bugbox.games.beetle.actions import AddComputer, AddGuest, AskForDrive, Join, Restyle, StartRound
from bugbox.games.beetle.match import LOOKS, MIN_PLAYERS, Kind, Match, Stage
from bugbox.sessions.rulebook import Opening
from bugbox.sessions.snapshot import STRANGER, Snapshot
from bugbox.sessions.update import Update


def favourite_look(user_id: int) -> int:
    """Until they choose one, a person gets the same beetle in every game, where it is free."""
    return hashlib.sha256(str(user_id).encode()).digest()[0] % LOOKS


def usual_look(user_id: int) -> Look:
    return Look(favourite_look(user_id), favourite_look(user_id))


def restyle(update: Update[Match]) -> None:
    for seat in update.state.players:
        if seat.roller == update.seat and seat.kind is not Kind.COMPUTER:
            _wear(update, seat.number, update.guest_name(seat.number))


def _wear(update: Update[Match], seat: int, guest: str | None) -> None:
    chosen = update.preferences
    look = chosen.look if seat == update.seat else next((one.look for one in chosen.guests if one.name == guest), None)
    if look and look != (update.state.seats[seat].look, update.state.seats[seat].colour):
        update.act_for(seat, Restyle(*look))


def opening(blank: Match, guest: str | None = None) -> Opening:
    def seat_the_starter(update: Update[Match]) -> None:
        join(update)
        if guest:
            add_guest(update, guest)

    return Opening(blank, seat_the_starter)


def against_the_computer() -> Opening:
    def begin(update: Update[Match]) -> None:
        join(update)
        race_the_computer(update)

    return Opening(Match(), begin)


def race_the_computer(update: Update[Match]) -> None:
    if len(update.state.players) < MIN_PLAYERS:
        update.act(AddComputer())
    update.act(StartRound())


def rematch(finished: Snapshot[Match], asker: int, _argument: str) -> Opening:
    """The same rules, computers and own guests. Other people join by themselves."""
    old = finished.state

    def seat_the_asker(update: Update[Match]) -> None:
        join(update)
        for seat in old.players:
            if seat.kind is Kind.COMPUTER and not update.state.is_full:
                update.act(AddComputer(seat.look))
        _bring_guests(update, finished, asker)

    blank = Match(variant=old.variant, pace=old.pace, target=old.target, rematch_of=finished.session.id)
    return Opening(blank, seat_the_asker)


def join_rematch(update: Update[Match], finished: Snapshot[Match], asker: int) -> bool:
    if update.state.rematch_of != finished.session.id:
        return False
    if not update.state.is_playing(update.seat):
        join(update)
        _bring_guests(update, finished, asker)
    return True


def _bring_guests(update: Update[Match], finished: Snapshot[Match], guardian: int) -> None:
    for seat in finished.state.players:
        if seat.guardian == guardian and not update.state.is_full and (name := finished.guest_name(seat.number)):
            add_guest(update, name)


def join(update: Update[Match]) -> None:
    if update.seat == STRANGER:
        update.sit(len(update.state.seats))
    look = update.preferences.look
    update.act(Join(*look) if look else Join(favourite_look(update.user.user_id) if update.user else 0))


def ask_for_drive(update: Update[Match]) -> None:
    if update.seat == STRANGER:
        update.sit(len(update.state.seats))
    update.act(AskForDrive(*(update.preferences.look or usual_look(update.user.user_id if update.user else 0))))


def has_room(match: Match, seat: int) -> bool:
    return not (match.stage is Stage.ROLLING or match.is_full or match.is_playing(seat))


def add_guest(update: Update[Match], name: str) -> None:
    """One who comes back has their old seat, and their points."""
    absent = (one.number for one in update.state.seats if one.guardian == update.seat and not one.present)
    old_seat = next((number for number in absent if update.guest_name(number) == name), None)
    seat = old_seat or len(update.state.seats)
    update.act(AddGuest(old_seat))
    if update.user:
        update.reserve(seat, update.user._replace(guest_name=name))
    _wear(update, seat, name)
