"""A message as plain values: text, pictures and controls, from top to bottom."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice
from bugbox.language import _

ROW_LENGTH, MENU_LENGTH = 5, 25
CANCEL = Tap("question", "cancel")
MENU = Tap("play", "menu")
MORE_VERB = "more"
"""Opens a game's More… panel. A question leads back there if it came from a menu, or a button with this argument."""
PRIMARY, GO, PLAIN, DANGER = (
    ButtonStyle.primary,
    ButtonStyle.success,
    ButtonStyle.secondary,
    ButtonStyle.danger,
)


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    alt: str
    is_animated: bool = False
    can_wait: bool = False
    """Such pictures are drawn one at a time, which always leaves a thread for boards."""


class Download(NamedTuple):
    filename: str
    content: bytes


class Icon(NamedTuple):
    """One of the bot's own emojis, and the ordinary one that stands in for it."""

    name: str
    fallback: str


class Button(NamedTuple):
    label: str
    tap: Tap
    style: ButtonStyle = PLAIN
    emoji: str | Icon | None = None
    enabled: bool = True


class Link(NamedTuple):
    """A button that takes the person elsewhere. The bot never hears of its tap."""

    label: str
    url: str
    emoji: str | None = None


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None
    is_chosen: bool = False


class Menu(NamedTuple):
    placeholder: str
    tap: Tap
    options: Sequence[Option]


class PeopleMenu(NamedTuple):
    """Discord fills it with the people who are here."""

    placeholder: str
    tap: Tap


class RoleMenu(NamedTuple):
    """Discord fills it with the server's roles. Its tap has all that are then chosen, which may be none."""

    placeholder: str
    tap: Tap
    chosen: Sequence[int] = ()
    most: int = MENU_LENGTH


class ChannelMenu(NamedTuple):
    """The same, for the channels that can hold a game or its threads."""

    placeholder: str
    tap: Tap
    chosen: Sequence[int] = ()


class Buttons(NamedTuple):
    """Wrapped into rows of `per_row`. None stands for a button that isn't on offer."""

    buttons: Sequence[Button | Link | None]
    per_row: int = ROW_LENGTH

    @property
    def with_taps(self) -> list[Button]:
        return [one for one in self.buttons if isinstance(one, Button)]


Block = str | Picture | Download | Buttons | Menu | PeopleMenu | RoleMenu | ChannelMenu


class Screen(NamedTuple):
    blocks: Sequence[Block | None]

    def taps(self) -> list[Tap]:
        """Of the controls that can be used."""
        rows = (block.with_taps for block in self.blocks if isinstance(block, Buttons))
        buttons = [button.tap for buttons in rows for button in buttons if button.enabled]
        return buttons + [block.tap for block in self.blocks if isinstance(block, Menu)]

    def without_controls(self) -> "Screen":
        return self._replace(blocks=[block for block in self.blocks if not isinstance(block, Buttons | Menu)])


class TextField(NamedTuple):
    label: str
    longest: int
    text: str = ""
    hint: str | None = None
    is_required: bool = True


class Form(NamedTuple):
    title: str
    tap: Tap
    fields: Sequence[TextField]


class Done(NamedTuple):
    """What a tap did. It is said only in place of a private message, since under a board the board says it."""

    sentence: str


Reply = Screen | Form | Done | None
"""What a person gets in private."""


class Question(Exception):
    """Stops what was asked for until the person has confirmed it."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen


class Suggestion(Notice):
    """A notice with buttons for what the person can do instead."""

    def __init__(self, sentence: str, *buttons: Button | None) -> None:
        super().__init__(sentence)
        self.screen = Screen([sentence, Buttons(buttons, per_row=1)])


def row(*buttons: Button | None) -> Buttons:
    return Buttons(buttons)


def menu_button() -> Button:
    return Button(_("Menu"), MENU, emoji="🏠")


def back_button(to: Tap) -> Button:
    return Button(_("Back"), to, emoji="↩️")


def confirmation(question: str, label: str, tap: Tap, back: Tap = CANCEL) -> Screen:
    return Screen([question, row(Button(label, tap._replace(sure=True), DANGER), Button(_("Cancel"), back))])


def confirm(tap: Tap, question: str, label: str, terms: str = "") -> None:
    """Go on only if this tap is the answer to the question. It is asked again if its `terms` have changed since."""
    if not tap.sure or (terms and tap.argument not in ("", terms)):
        answer = tap._replace(argument=terms or tap.value, version=None, values=())
        is_from_more = tap.argument == MORE_VERB or bool(tap.values)
        back = Tap(tap.topic, MORE_VERB, session_id=tap.session_id) if is_from_more and tap.session_id else CANCEL
        raise Question(confirmation(question, label, answer, back))
