"""Choosing a guest: one who is remembered, or a new one by name."""

from collections.abc import Container, Sequence

from bugbox.bot.chat.screen import PRIMARY, Button, Buttons, Form, Screen, Suggestion, TextField, menu_button
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice, is_visible, isolated, one_line
from bugbox.data.records import Guest
from bugbox.language import _

LONGEST_GUEST_NAME = 24
_NEW, _ANY = "new", "any"


def chosen_guest(remembered: Sequence[Guest], tap: Tap, seated: Container[str | None] = ()) -> str | Screen | Form:
    """A name, or the private question that comes back as this tap again. Names stay off public buttons."""
    if tap.values:
        try:
            return guest_name(tap.value)
        except Notice as notice:
            raise Suggestion(str(notice), Button(_("Try again…"), tap_for(tap, _NEW), PRIMARY), menu_button()) from None
    _purpose, _dot, choice = tap.argument.partition(".")
    if choice in ("", _NEW) or not remembered:
        hint = _("Someone beside you, who plays on your phone.")
        return Form(_("Add a guest"), tap, [TextField(_("A nickname for them"), LONGEST_GUEST_NAME, hint=hint)])
    if name := next((guest.name for guest in remembered if str(guest.id) == choice), None):
        return name
    known = (
        Button(isolated(one.name), tap_for(tap, one.id), PRIMARY, enabled=one.name not in seated) for one in remembered
    )
    return Screen([_("Who plays on your phone?"), Buttons([*known, Button(_("Someone new…"), tap_for(tap, _NEW))])])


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
