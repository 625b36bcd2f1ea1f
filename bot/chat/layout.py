"""A screen with its pictures drawn, as Components V2."""

import io
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import discord
from discord import ui

from bugbox.bot.chat.screen import Block, Button, Buttons, Download, Form, Menu, Picture
from bugbox.bot.chat.words import clipped

ALT_LENGTH = 1024
OPTION_LENGTH = 100
_FIRST_FREE_ID = 1000
"""Discord numbers the other components from 1."""


class Image(NamedTuple):
    file: Download
    alt: str


class Drawn(NamedTuple):
    blocks: Sequence[Block | Image]
    mentions: Sequence[int] = ()
    """The only users whom this message may notify."""
    revision: int | None = None
    """Kept in the message, so that a tap tells which drawing of a board it was made on."""

    def sending(self) -> dict[str, Any]:
        """Arguments for one attempt to send it. A `discord.File` cannot be used twice."""
        return {"view": self._view(), "files": self._files(), "allowed_mentions": _allowing(self.mentions)}

    def editing(self) -> dict[str, Any]:
        return {"view": self._view(), "attachments": self._files(), "allowed_mentions": _allowing(self.mentions)}

    def _files(self) -> list[discord.File]:
        files = (block.file if isinstance(block, Image) else block for block in self.blocks)
        return [discord.File(io.BytesIO(file.content), file.filename) for file in files if isinstance(file, Download)]

    def _view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        # No container: on a phone, its margins would take a tenth of the picture's width.
        for block in self.blocks:
            for item in _items(block):
                view.add_item(item)
        if self.revision is not None:
            view.children[0].id = _FIRST_FREE_ID + self.revision
        # Taps are routed by their id alone. discord.py does not keep a stopped view in memory.
        view.stop()
        return view


class Text(NamedTuple):
    """A message of plain text. Unlike a board, it is quoted in a phone's notification."""

    text: str
    mentions: Sequence[int] = ()

    def sending(self) -> dict[str, Any]:
        return {"content": self.text, "allowed_mentions": _allowing(self.mentions)}

    def editing(self) -> dict[str, Any]:
        return self.sending()


def revision_of(message: discord.Message) -> int | None:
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


def _items(block: Block | Image) -> Iterator[ui.Item[ui.LayoutView]]:
    match block:
        case str():
            yield ui.TextDisplay(block)
        case Image(file, alt):
            item = discord.MediaGalleryItem(f"attachment://{file.filename}", description=clipped(alt, ALT_LENGTH))
            yield ui.MediaGallery(item)
        case Picture():
            # One that could not be drawn still says what it would have shown.
            yield ui.TextDisplay(discord.utils.escape_markdown(clipped(block.alt, ALT_LENGTH)))
        case Download():
            yield ui.File(f"attachment://{block.filename}")
        case Buttons():
            for buttons in discord.utils.as_chunks(filter(None, block.buttons), block.per_row):
                yield ui.ActionRow(*map(_button, buttons))
        case Menu():
            yield ui.ActionRow(_select(block))


def _button(button: Button) -> ui.Button[ui.LayoutView]:
    return ui.Button(
        label=button.label or None,
        custom_id=button.tap.custom_id,
        style=button.style,
        emoji=button.emoji,
        disabled=not button.enabled,
    )


def _select(menu: Menu) -> ui.Select[ui.LayoutView]:
    options = [
        discord.SelectOption(
            label=clipped(option.label, OPTION_LENGTH),
            value=option.value,
            description=option.description and clipped(option.description, OPTION_LENGTH),
            default=option.is_chosen,
        )
        for option in menu.options
    ]
    return ui.Select(custom_id=menu.tap.custom_id, placeholder=menu.placeholder, options=options)
