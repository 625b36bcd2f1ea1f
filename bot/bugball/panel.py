"""What goes with the field while someone chooses, and the buttons that several situations share."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bugbox.bot.bugball import words
from bugbox.bot.chat.screen import PLAIN, Block, Button, Buttons, row
from bugbox.bot.faces.view import View
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import Match
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of


class Panel(NamedTuple):
    prompt: str
    """To `{player}`."""
    controls: Sequence[Block | None] = ()
    overlay: Overlay = Overlay()
    planned: Sequence[Event] = ()
    """Drawn as if it had been played."""


def character_button(
    view: View[Match], verb: str, one: Character, style: ButtonStyle = PLAIN, badge: str = ""
) -> Button:
    label = f"{name_of(one.id)} {words.numbers(one)} {badge}".rstrip()
    return Button(label, view.choice(verb, one.id), style, words.face(one.id))


def column_buttons(view: View[Match], columns: Sequence[str]) -> Buttons:
    return Buttons([Button(column, view.choice("column", column)) for column in columns])


def back_button(view: View[Match]) -> Button:
    return Button(_("Back"), view.choice("back"))


def turn_buttons(view: View[Match], *first: Button | None) -> Buttons:
    return row(
        *first,
        Button(_("Undo"), view.choice("undo"), emoji="↩️") if view.state.checkpoints else None,
        Button(_("Hint"), view.choice("hint"), emoji="💡") if view.state.has_coach else None,
        Button(_("End turn"), view.choice("end_turn"), emoji="✅"),
    )
