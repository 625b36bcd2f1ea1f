"""The keypad behind Square: first a column, and then one of its squares."""

import math
from collections.abc import Sequence

from bugbox.bot.bugball.panel import Panel, PanelOptions, PlayableView, keypad_row, switch_button
from bugbox.bot.chat.screen import Button, Buttons
from bugbox.bot.chat.taps import Tap
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Position
from bugbox.language import _
from bugbox.sessions.bugball.choosing import Aiming
from bugbox.sessions.bugball.offers.squares import open_columns


def square_button(tap: Tap) -> Button:
    return Button(_("Square"), tap, emoji="🎯")


def panel(view: PlayableView, position: Position, aiming: Aiming, options: PanelOptions) -> Panel:
    subject = aiming.subject
    columns = open_columns(position, [subject])
    last_row = keypad_row(view.choice("back"), options, switch_button(view, "square", position, subject))
    overlay = Overlay(subject.who or aiming.who, subject.start(position), subject.limit(position))
    prompt = _("Which column?") if columns else _("No square is in reach.")
    return Panel(prompt, [column_keys(view, columns), last_row], overlay)


def column_keys(view: PlayableView, columns: Sequence[str]) -> Buttons:
    return Buttons([Button(column, view.choice("column", column)) for column in columns])


def square_keys(view: PlayableView, buttons: Sequence[Button], options: PanelOptions) -> list[Buttons]:
    """The squares take three rows at most. Back leads to the columns."""
    keys = Buttons(buttons, per_row=max(3, math.ceil(len(buttons) / 3)))
    return [keys, keypad_row(view.choice("back", "columns"), options)]


def square_prompt(column: str, *, is_open: bool = True) -> str:
    prompt = _("Which square in column {column}?") if is_open else _("The way to column {column} is blocked.")
    return prompt.format(column=column)
