"""Opening a table, and seating people and their guests at it."""

import hashlib
from contextlib import suppress
from typing import Any

from bugbox.data.records import Look
from bugbox.games.beetle.actions import AddComputer, AddGuest, AskForDrive, Join, Restyle, StartRound
from bugbox.games.beetle.match import LOOKS, MIN_PLAYERS, Match, SeatKind, Stage
from bugbox.sessions import guests
from bugbox.sessions.beetle.drawing import new_seed, seed_for
from bugbox.sessions.errors import GuestSeated, GuestsOff, TooManySeats
from bugbox.sessions.update import STRANGER, Opening, Snapshot, Update

MOST_SEATS_EVER = 60
"""After this many have come and gone, a table takes no more guests or computers."""

Worn = tuple[int, int]
"""A seat's species and colour. With surprises, only the colour shows."""


def favourite_look(user_id: int) -> int:
    """Until they choose one, a person gets the same colour in every game, where it is free."""
    return hashlib.sha256(str(user_id).encode()).digest()[0] % LOOKS


def wanted(chosen: Look, otherwise: Worn) -> Worn:
    """What someone has chosen, with the rest filled in."""
    species, colour = otherwise
    return species if chosen.species is None else chosen.species, colour if chosen.colour is None else chosen.colour


def usual(update: Update[Any]) -> Worn:
    look = favourite_look(update.user.user_id) if update.user else 0
    return look, look


def worn(match: Match, seat: int) -> Worn:
    return match.seats[seat].look, match.seats[seat].shown_colour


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
        add_computer(update)
    update.act(StartRound())


def rematch(finished: Snapshot[Match], asker: int, _argument: str) -> Opening:
    """Open a table with the same rules and computers, and the asker's guests. Other people join by themselves."""
    old = finished.state

    def seat_the_asker(update: Update[Match]) -> None:
        join(update, worn(old, asker))
        for seat in old.players:
            if seat.kind is SeatKind.COMPUTER and not update.state.is_full:
                update.act(AddComputer(seat.look, new_seed()))
        _bring_guests(update, finished, asker)

    blank = Match(variant=old.variant, pace=old.pace, target=old.target, rematch_of=finished.session.id)
    return Opening(blank, seat_the_asker)


def join_rematch(update: Update[Match], finished: Snapshot[Match], asker: int, _argument: str) -> bool:
    if update.state.rematch_of != finished.session.id:
        return False
    if not update.state.is_playing(update.seat):
        join(update, worn(finished.state, asker))
        _bring_guests(update, finished, asker)
    return True


def _bring_guests(update: Update[Match], finished: Snapshot[Match], guardian: int) -> None:
    old = finished.state
    for seat in old.players:
        if seat.guardian == guardian and not update.state.is_full and (name := finished.guest_name(seat.number)):
            # An older stored game can have one guest in two seats. Seat them once.
            with suppress(GuestSeated, GuestsOff):
                add_guest(update, name, worn(old, seat.number))


def join(update: Update[Match], last_look: Worn | None = None) -> None:
    if update.seat == STRANGER:
        update.sit(len(update.state.seats))
    chosen = update.preferences.look
    look, colour = wanted(chosen, last_look or usual(update))
    update.act(Join(look, colour if last_look or chosen != Look() else None, seed_for(chosen)))


def ask_for_drive(update: Update[Match]) -> None:
    if update.seat == STRANGER:
        update.sit(len(update.state.seats))
    chosen = update.preferences.look
    update.act(AskForDrive(*wanted(chosen, usual(update)), seed_for(chosen)))


def has_room(match: Match, seat: int) -> bool:
    return not (match.stage is Stage.ROLLING or match.is_full or match.is_playing(seat))


def add_guest(update: Update[Match], name: str, last_look: Worn | None = None) -> None:
    """Seat a guest. One who comes back gets their old seat and their points."""
    guests.check_allowed(update)
    match = update.state
    old_seat = guests.seat_to_return_to(update, name, match.is_playing) or _given_up(match)
    seat = old_seat or _new_seat(match)
    chosen = guests.look_of(update, name)
    update.act(AddGuest(old_seat, seed_for(chosen)))
    guests.reserve(update, seat, name)
    given = worn(update.state, seat)
    if (look := wanted(chosen, last_look or given)) != given:
        update.act_for(seat, Restyle(*look))


def add_computer(update: Update[Match]) -> None:
    _new_seat(update.state)
    update.act(AddComputer(surprise=new_seed()))


def _new_seat(match: Match) -> int:
    if len(match.seats) >= MOST_SEATS_EVER:
        raise TooManySeats
    return len(match.seats)


def _given_up(match: Match) -> int | None:
    """The seat of a guest who left the lobby. Once play has begun none is reused, since replays need the name."""
    spare = (seat.number for seat in match.seats if seat.kind is SeatKind.GUEST and not seat.present)
    return None if match.round else next(spare, None)
