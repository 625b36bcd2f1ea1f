"""What goes with the field while someone chooses, and the buttons that several situations share."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from discord import ButtonStyle

from bugbox.bot.bugball import words
from bugbox.bot.chat.screen import PLAIN, Block, Button, Buttons, row
from bugbox.bot.chat.taps import Tap
from bugbox.games.bugball.actions import Action
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.marks import Overlay
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Playable

LOCK = "🔒"


class PlayableView(Playable, Protocol):
    """A game or puzzle that can also give its controls their ids."""

    def choice(self, verb: str, argument: object = "") -> Tap: ...


class PanelOptions(NamedTuple):
    """What a puzzle asks of a panel. The defaults are a game's."""

    is_game: bool = True
    """A puzzle lasts one turn, so it has no way to end the turn, and tells nothing of the next."""
    has_shortcuts: bool = True
    """Buttons that take a character straight to the ball."""
    suggested: str | None = None
    """The character whose button stands out."""
    locked: Collection[Action] = ()
    """Actions that can't be undone. Their buttons show `LOCK`."""


IN_A_GAME = PanelOptions()


class Panel(NamedTuple):
    prompt: str
    """Holds `{player}` where the name of whoever has the turn goes."""
    controls: Sequence[Block | None] = ()
    overlay: Overlay = Overlay()
    planned: Sequence[Event] = ()
    """Drawn as if it had been played."""


def character_button(
    view: PlayableView, verb: str, one: Character, style: ButtonStyle = PLAIN, badge: str = ""
) -> Button:
    label = f"{name_of(one.id)} {words.numbers(one)} {badge}".rstrip()
    return Button(label, view.choice(verb, one.id), style, words.face(one.id))


def column_buttons(view: PlayableView, columns: Sequence[str]) -> Buttons:
    return Buttons([Button(column, view.choice("column", column)) for column in columns])


def back_button(view: PlayableView) -> Button:
    return Button(_("Back"), view.choice("back"))


def turn_buttons(view: PlayableView, options: PanelOptions, *first: Button | None) -> Buttons:
    return row(
        *first,
        Button(_("Undo"), view.choice("undo"), emoji="↩️") if view.state.checkpoints else None,
        Button(_("Hint"), view.choice("hint"), emoji="💡") if view.state.has_coach else None,
        Button(_("End turn"), view.choice("end_turn"), emoji="✅") if options.is_game else None,
    )
