"""Seating a person's guests. A guest is known by their name, however its letters are cased."""

from collections.abc import Callable
from typing import Any

from bugbox.data.records import Look, folded
from bugbox.sessions.errors import Barred, GuestSeated, GuestsOff
from bugbox.sessions.update import Update


def check_allowed(update: Update[Any]) -> None:
    if (actor := update.actor) and actor.barred_until is not None:
        raise Barred(actor.barred_until)
    if actor and not actor.may_bring_guests:
        raise GuestsOff


def seat_to_return_to(update: Update[Any], name: str, is_playing: Callable[[int], bool]) -> int | None:
    """The seat that this guest of the acting person has had. Raises `GuestSeated` if they still have it."""
    user_id = update.user and update.user.user_id
    for seat, player in {**update.session.players, **update.seated}.items():
        if player.user_id == user_id and player.guest_name and folded(player.guest_name) == folded(name):
            if is_playing(seat):
                raise GuestSeated(player.guest_name)
            return seat
    return None


def seated(update: Update[Any], is_playing: Callable[[int], bool]) -> set[str | None]:
    """The names of the acting person's guests who are in this game."""
    user_id, players = update.user and update.user.user_id, update.session.players.items()
    return {player.guest_name for seat, player in players if player.user_id == user_id and is_playing(seat)}


def look_of(update: Update[Any], name: str | None) -> Look:
    """What the acting person has chosen for this guest."""
    return next((one.look for one in update.preferences.guests if name and folded(one.name) == folded(name)), Look())


def reserve(update: Update[Any], seat: int, name: str) -> None:
    if update.user:
        update.reserve(seat, update.user._replace(guest_name=name))
