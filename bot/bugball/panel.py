"""What goes with the field while someone chooses, and the buttons that several situations share."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from discord import ButtonStyle

from bugbox.bot.bugball import words
from bugbox.bot.chat.screen import PLAIN, Block, Button, Buttons, row
from bugbox.bot.chat.taps import Tap
from bugbox.games.bugball.actions import Action
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Position
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Playable
from bugbox.sessions.bugball.offers.subject import Deed, Subject, open_subjects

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
    last_row: Sequence[Button | None] = ()
    """The buttons that end the last row. A keypad has room for only the last of them."""
    spare: Button | None = None
    """Shown where there is a place left for it."""
    claim: Button | None = None
    """Shown on every screen, even at the cost of another button."""
    owners: Mapping[str, str] = {}
    """In a team game, the short name of each character's person."""


IN_A_GAME = PanelOptions()


class Panel(NamedTuple):
    prompt: str
    """One short line, and under it any small notes, the most important first. `{player}` is whoever has the turn."""
    controls: Sequence[Block | None] = ()
    overlay: Overlay = Overlay()
    planned: Sequence[Event] = ()
    """Drawn as if it had been played."""


def character_button(view: PlayableView, verb: str, one: Character, style: ButtonStyle = PLAIN) -> Button:
    return Button(name_of(one.id), view.choice(verb, one.id), style, words.face(one.id))


def back_button(view: PlayableView) -> Button:
    return Button(_("Back"), view.choice("back"))


def turn_row(view: PlayableView, options: PanelOptions) -> Buttons:
    """Undo is greyed and not left out, so that End turn never slides under a finger."""
    return row(
        options.claim or Button(_("Undo"), view.choice("undo"), enabled=bool(view.state.checkpoints)),
        Button(_("Hint"), view.choice("hint")) if view.state.has_coach else None,
        Button(end_label(options), view.choice("end_turn")) if options.is_game else None,
        *options.last_row,
    )


def end_label(options: PanelOptions) -> str:
    """In a team game, one person ends only their own part of the turn."""
    return _("Done") if options.owners else _("End turn")


def plain_row(options: PanelOptions, first: Button | None = None) -> Buttons:
    """The last row where there is no turn to end."""
    return row(first, options.claim or options.spare, *options.last_row)


def keypad_row(back: Tap, options: PanelOptions, switch: Button | None = None) -> Buttons:
    return row(Button(_("Back"), back), options.claim or switch, *options.last_row[-1:])


def switch_button(view: PlayableView, verb: str, position: Position, subject: Subject) -> Button | None:
    """Goes on to the next thing that can be kicked or pushed, if a character has landed on several."""
    subjects = open_subjects(position)
    if subject not in subjects or len(subjects) == 1:
        return None
    other = subjects[(subjects.index(subject) + 1) % len(subjects)]
    label = _("Kick") if other.deed is Deed.KICK else _("Push {name}").format(name=name_of(other.who))
    return Button(label, tap_about(view, verb, other))


def tap_about(view: PlayableView, verb: str, subject: Subject) -> Tap:
    return view.choice(verb, f"{subject.deed}.{subject.who}")
