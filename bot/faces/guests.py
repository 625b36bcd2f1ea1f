"""Choosing a guest: one who is remembered, or a new one by name."""

from collections.abc import Container, Sequence
from typing import Any

from bugbox.bot.chat.screen import (
    CANCEL,
    PRIMARY,
    Button,
    Buttons,
    Form,
    Menu,
    Option,
    Screen,
    Suggestion,
    TextField,
    row,
)
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice, clipped, is_visible, isolated, one_line
from bugbox.bot.faces.doors import GUEST_LIST
from bugbox.bot.faces.view import View
from bugbox.data.records import Guest
from bugbox.language import _

LONGEST_GUEST_NAME = 24
_NEW, _ANY, _LISTED = "new", "any", "listed"
_MOST_BUTTONS = 4
_SHORT_NAME, _LONGEST_LABEL = 7, 16
"""Two short names fit side by side on a phone, and a longest one fills the row."""


def chosen_guest(
    remembered: Sequence[Guest], tap: Tap, seated: Container[str | None] = (), back: Button | None = None
) -> str | Screen | Form:
    """A name, or the private question that comes back as this tap again. Names stay off public buttons."""
    choice, back = tap.argument.partition(".")[2], back or Button(_("Cancel"), CANCEL)
    if choice == _LISTED:
        choice = tap.value
    elif tap.values:
        try:
            return guest_name(tap.value)
        except Notice as notice:
            raise Suggestion(str(notice), Button(_("Try again…"), tap_for(tap, _NEW), PRIMARY), back) from None
    if choice in ("", _NEW) or not remembered:
        hint = _("Someone beside you, who plays on your phone.")
        field = TextField(_("A nickname for them"), LONGEST_GUEST_NAME, hint=hint)
        return Form(_("Add a guest"), tap_for(tap, _NEW), [field])
    if name := next((guest.name for guest in remembered if str(guest.id) == choice), None):
        return name
    at_hand = _told_apart(remembered[:_MOST_BUTTONS])
    others = [
        Option(isolated(one.name), str(one.id)) for one in remembered if one not in at_hand and one.name not in seated
    ]
    return Screen(
        [
            _("Who plays on your phone?"),
            guest_buttons(at_hand, tap, "{name}", seated),
            Menu(_("Another guest…"), tap_for(tap, _LISTED), others) if others else None,
            row(Button(_("Someone new…"), tap_for(tap, _NEW)), back),
        ]
    )


def adding_button(view: View[Any], emoji: str | None = None, label: str = "", *, enabled: bool = True) -> Button | None:
    """None in a server that allows no guests."""
    button = Button(label or _("Add guest"), tap_for(view.tap("guest")), emoji=emoji, enabled=enabled)
    return button if view.session.allows_guests else None


def list_button(view: View[Any]) -> Button | None:
    has_guests = any(player.guest_name for player in view.session.players.values())
    return Button(_("Guests"), GUEST_LIST._replace(session_id=view.session.id), emoji="👤") if has_guests else None


def guest_buttons(guests: Sequence[Guest], tap: Tap, label: str, seated: Container[str | None] = ()) -> Buttons:
    """`label` has a place for the name."""
    buttons = [
        Button(label.format(name=_on_a_button(one)), tap_for(tap, one.id), PRIMARY, enabled=one.name not in seated)
        for one in _told_apart(guests)
    ]
    return Buttons(buttons, per_row=2 if all(len(one.name) <= _SHORT_NAME for one in guests) else 1)


def _told_apart(guests: Sequence[Guest]) -> list[Guest]:
    """Without those whose buttons would look alike."""
    labels = [_on_a_button(one) for one in guests]
    return [one for one, label in zip(guests, labels, strict=True) if labels.count(label) == 1]


def _on_a_button(guest: Guest) -> str:
    return isolated(clipped(guest.name, _LONGEST_LABEL))


def tap_for(tap: Tap, choice: int | str = _ANY) -> Tap:
    """Without a choice, it asks which guest."""
    return tap._replace(argument=f"{tap.argument.partition('.')[0]}.{choice}")


def guest_name(typed: str) -> str:
    name = one_line(typed)
    if not is_visible(name) or len(name) > LONGEST_GUEST_NAME:
        raise Notice(
            _("Nobody was added: a guest needs a nickname of 1 to {most} letters.").format(most=LONGEST_GUEST_NAME)
        )
    return name
