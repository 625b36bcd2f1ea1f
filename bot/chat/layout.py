"""A screen with its pictures drawn, as Components V2."""

import io
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import discord
from discord import ComponentType as Kind
from discord import ui

from bugbox.bot.chat.emojis import Emojis
from bugbox.bot.chat.screen import Block, Button, Buttons, Download, Form, Icon, Menu, PeopleMenu, Picture
from bugbox.bot.chat.words import clipped, escaped, small
from bugbox.language import ENGLISH, _, speaking

Component = dict[str, Any]
ALT_LENGTH = 1024
OPTION_LENGTH = 100
TEXT_LENGTH = 4000
"""Of all the text in one message."""
_FIRST_FREE_ID = 1000
"""Discord numbers the other components from 1."""


class Image(NamedTuple):
    file: Download
    alt: str


class Drawn(NamedTuple):
    blocks: Sequence[Block | Image]
    mentions: Sequence[int] = ()
    """The only users whom this message may notify."""
    drawing: int | None = None
    """A number under 2³⁰, kept in the message, so that a tap tells which drawing of a board it was made on."""
    emojis: Emojis | None = None
    """Without them, icons are shown by their fallbacks."""
    language: str = ENGLISH

    @property
    def has_files(self) -> bool:
        return any(isinstance(block, Image | Download) for block in self.blocks)

    def sending(self) -> dict[str, Any]:
        """Arguments for one attempt to send it. A `discord.File` cannot be used twice."""
        return {"view": self._view(), "files": self._files(), "allowed_mentions": _allowing(self.mentions)}

    def editing(self) -> dict[str, Any]:
        return {"view": self._view(), "attachments": self._files(), "allowed_mentions": _allowing(self.mentions)}

    def without_controls(self) -> "Drawn":
        return self._replace(blocks=[block for block in self.blocks if not isinstance(block, Buttons | Menu)])

    def in_words(self) -> "Drawn":
        """For where Discord takes no files."""
        with speaking(self.language):
            cause = small(_("Discord has limited uploads in this server, so I can't send pictures or files."))
        blocks = [*(block for block in self.blocks if not isinstance(block, Download)), cause]
        room = TEXT_LENGTH - sum(len(block) for block in blocks if isinstance(block, str))
        each = room // max(1, sum(isinstance(block, Image | Picture) for block in blocks))
        told = [_described(block, each) if isinstance(block, Image | Picture) else block for block in blocks]
        return self._replace(blocks=told)

    def is_shown_by(self, message: discord.Message) -> bool:
        return drawing_of(message) in (None, self.drawing)

    def _files(self) -> list[discord.File]:
        files = (block.file if isinstance(block, Image) else block for block in self.blocks)
        return [_Upload(io.BytesIO(file.content), file.filename) for file in files if isinstance(file, Download)]

    def _view(self) -> ui.LayoutView:
        # No container: on a phone, its margins would take a tenth of the picture's width.
        components = [component for block in self.blocks for component in _components(block, self.emojis)]
        if self.drawing is not None:
            components[0]["id"] = _FIRST_FREE_ID + self.drawing
        return _Layout(components)


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py's ties the buffer to itself, so that the picture stays in memory until a rare collection."""


class _Layout(ui.LayoutView):
    """Components in the form that they are sent in. Taps are routed by their id, so none needs an object."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components
        # discord.py does not keep a stopped view in memory.
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


class Text(NamedTuple):
    """A message of plain text. Unlike a board, it is quoted in a phone's notification."""

    text: str
    mentions: Sequence[int] = ()
    link: str = ""
    """Follows the text, unless the server allows no links."""

    @property
    def content(self) -> str:
        return f"{self.text} {self.link}" if self.link else self.text

    def sending(self) -> dict[str, Any]:
        return {"content": self.content, "allowed_mentions": _allowing(self.mentions)}

    def editing(self) -> dict[str, Any]:
        return self.sending()

    def is_shown_by(self, message: discord.Message) -> bool:
        return message.content in (self.content, self.text)


def drawing_of(message: discord.Message) -> int | None:
    number = getattr(message.components[0], "id", None) if message.components else None
    return number - _FIRST_FREE_ID if number and number >= _FIRST_FREE_ID else None


def _allowing(user_ids: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids] or False
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


def modal(form: Form) -> ui.Modal:
    shown = ui.Modal(title=form.title, custom_id=form.tap.custom_id)
    for index, field in enumerate(form.fields):
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=str(index), default=field.text or None, max_length=field.longest
        )
        shown.add_item(ui.Label(text=field.label, description=field.hint, component=entry))
    shown.stop()
    return shown


def _components(block: Block | Image, emojis: Emojis | None) -> Iterator[Component]:
    match block:
        case str():
            yield {"type": Kind.text_display.value, "content": block}
        case Image(file, alt):
            item = {"media": {"url": f"attachment://{file.filename}"}, "description": clipped(alt, ALT_LENGTH)}
            yield {"type": Kind.media_gallery.value, "items": [item]}
        case Picture():
            # One that could not be drawn still says what it would have shown.
            yield from _components(_described(block, ALT_LENGTH), emojis)
        case Download():
            yield {"type": Kind.file.value, "file": {"url": f"attachment://{block.filename}"}}
        case Buttons():
            for buttons in discord.utils.as_chunks(filter(None, block.buttons), block.per_row):
                yield {"type": Kind.action_row.value, "components": [_button(one, emojis) for one in buttons]}
        case Menu():
            yield {"type": Kind.action_row.value, "components": [_select(block)]}
        case PeopleMenu(placeholder, tap):
            people = {"type": Kind.user_select.value, "custom_id": tap.custom_id, "placeholder": placeholder}
            # By its place alone, the demo's page would show it with the choice of the menu that stood there before.
            yield {"type": Kind.action_row.value, "components": [people | {"id": _FIRST_FREE_ID - 1}]}


def _described(picture: Picture | Image, length: int) -> str:
    return clipped(escaped(picture.alt), length)


def _button(button: Button, emojis: Emojis | None) -> Component:
    optional = {"label": button.label, "emoji": button.emoji and _emoji(button.emoji, emojis)}
    return {
        "type": Kind.button.value,
        "style": button.style.value,
        "custom_id": button.tap.custom_id,
        "disabled": not button.enabled,
    } | {name: value for name, value in optional.items() if value}


def _emoji(emoji: str | Icon, emojis: Emojis | None) -> Component:
    if isinstance(emoji, str):
        return {"name": emoji}
    return emojis.of(emoji) if emojis else {"name": emoji.fallback}


def _select(menu: Menu) -> Component:
    options = [
        {"label": clipped(option.label, OPTION_LENGTH), "value": option.value, "default": option.is_chosen}
        | ({"description": clipped(option.description, OPTION_LENGTH)} if option.description else {})
        for option in menu.options
    ]
    return {
        "type": Kind.select.value,
        "custom_id": menu.tap.custom_id,
        "placeholder": menu.placeholder,
        "options": options,
    }
