"""A screen with its pictures drawn, as Components V2."""

import io
import itertools
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

import discord
from discord import MediaGalleryItem, ui

from bugbox.bot.chat.emojis import Emojis
from bugbox.bot.chat.internals import Upload
from bugbox.bot.chat.screen import (
    MENU_LENGTH,
    Block,
    Button,
    Buttons,
    ChannelMenu,
    Download,
    Form,
    Icon,
    Link,
    Menu,
    Option,
    PeopleMenu,
    Picture,
    RoleMenu,
)
from bugbox.bot.chat.words import clipped, escaped, small
from bugbox.language import ENGLISH, _, speaking

ALT_LENGTH = 1024
OPTION_LENGTH = 100
TEXT_LENGTH = 4000
"""Of all the text in one message."""
_FIRST_FREE_ID = 1000
"""Discord numbers the other components from 1."""
_MENU_IDS = itertools.cycle(range(100, _FIRST_FREE_ID))
"""The demo's page remembers a choice by its menu's id, and would show it in the next menu that stands there."""
_PLAYABLE = [
    *(discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum),
    *(discord.ChannelType.voice, discord.ChannelType.stage_voice),
]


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
        return [Upload(io.BytesIO(file.content), file.filename) for file in files if isinstance(file, Download)]

    def _view(self) -> ui.LayoutView:
        # No container: on a phone, its margins would take a tenth of the picture's width.
        items = [
            item for block in self.blocks for item in _items(block, self.emojis, is_board=self.drawing is not None)
        ]
        if self.drawing is not None:
            items[0].id = _FIRST_FREE_ID + self.drawing
        view = reduce(ui.LayoutView.add_item, items, ui.LayoutView(timeout=None))
        # Taps are routed by their ids, and discord.py keeps no stopped view in memory.
        view.stop()
        return view


class Text(NamedTuple):
    """A message of plain text. Unlike a board, it is quoted in a phone's notification."""

    text: str
    mentions: Sequence[int] = ()
    link: str = ""
    """Follows the text, unless the server allows no links."""
    buttons: Sequence[Button] = ()

    @property
    def content(self) -> str:
        return f"{self.text} {self.link}" if self.link else self.text

    def sending(self) -> dict[str, Any]:
        message = {"content": self.content, "allowed_mentions": _allowing(self.mentions)}
        if not self.buttons:
            return message
        view = reduce(ui.View.add_item, (_button(one, None) for one in self.buttons), ui.View(timeout=None))
        view.stop()
        return message | {"view": view}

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
            custom_id=str(index), default=field.text or None, max_length=field.longest, required=field.is_required
        )
        shown.add_item(ui.Label(text=field.label, description=field.hint, component=entry))
    shown.stop()
    return shown


def _items(block: Block | Image, emojis: Emojis | None, *, is_board: bool) -> Iterator[ui.Item[Any]]:
    match block:
        case str():
            yield ui.TextDisplay(block)
        case Image(file, alt):
            yield ui.MediaGallery(
                MediaGalleryItem(f"attachment://{file.filename}", description=clipped(alt, ALT_LENGTH))
            )
        case Picture():
            # One that could not be drawn still says what it would have shown.
            yield ui.TextDisplay(_described(block, ALT_LENGTH))
        case Download():
            yield ui.File(f"attachment://{block.filename}")
        case Buttons():
            for buttons in discord.utils.as_chunks(filter(None, block.buttons), block.per_row):
                yield ui.ActionRow(*(_button(one, emojis) for one in buttons))
        case Menu(placeholder, tap, options):
            # A board's menus keep their ids, since someone may have one open while it is drawn again.
            number, shown = None if is_board else next(_MENU_IDS), [*map(_option, options)]
            yield ui.ActionRow(ui.Select(custom_id=tap.custom_id, placeholder=placeholder, options=shown, id=number))
        case PeopleMenu(placeholder, tap):
            yield ui.ActionRow(ui.UserSelect(custom_id=tap.custom_id, placeholder=placeholder, id=next(_MENU_IDS)))
        case RoleMenu(placeholder, tap, chosen, most):
            yield ui.ActionRow(ui.RoleSelect(**_several(placeholder, tap.custom_id, chosen, most)))
        case ChannelMenu(placeholder, tap, chosen):
            several = _several(placeholder, tap.custom_id, chosen, MENU_LENGTH)
            yield ui.ActionRow(ui.ChannelSelect(channel_types=_PLAYABLE, **several))


def _several(placeholder: str, custom_id: str, chosen: Sequence[int], most: int) -> dict[str, Any]:
    return {
        "custom_id": custom_id,
        "placeholder": placeholder,
        "id": next(_MENU_IDS),
        "min_values": 0,
        "max_values": most,
        "default_values": [*map(discord.Object, chosen)],
    }


def _described(picture: Picture | Image, length: int) -> str:
    return clipped(escaped(picture.alt), length)


def _button(button: Button | Link, emojis: Emojis | None) -> ui.Button[Any]:
    if isinstance(button, Link):
        return ui.Button(label=button.label, url=button.url, emoji=button.emoji)
    label, tap, style, icon, is_enabled = button
    emoji = (emojis.of(icon) if emojis else icon.fallback) if isinstance(icon, Icon) else icon
    return ui.Button(style=style, label=label or None, disabled=not is_enabled, custom_id=tap.custom_id, emoji=emoji)


def _option(option: Option) -> discord.SelectOption:
    label, description = clipped(option.label, OPTION_LENGTH), clipped(option.description or "", OPTION_LENGTH) or None
    return discord.SelectOption(label=label, value=option.value, description=description, default=option.is_chosen)
