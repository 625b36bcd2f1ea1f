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


class Image(NamedTuple):
    file: Download
    alt: str


class Drawn(NamedTuple):
    blocks: Sequence[Block | Image]
    mention: int | None = None
    """The one user whom this message may notify."""

    def sending(self) -> dict[str, Any]:
        """Arguments for one attempt to send it. A `discord.File` cannot be used twice."""
        return {"view": self._view(), "files": self._files(), "allowed_mentions": self._mentions()}

    def editing(self) -> dict[str, Any]:
        return {"view": self._view(), "attachments": self._files(), "allowed_mentions": self._mentions()}

    def _mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(self.mention)] if self.mention else False
        return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)

    def _files(self) -> list[discord.File]:
        files = (block.file if isinstance(block, Image) else block for block in self.blocks)
        return [discord.File(io.BytesIO(file.content), file.filename) for file in files if isinstance(file, Download)]

    def _view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        # No container: on a phone, its margins would take a tenth of the picture's width.
        for block in self.blocks:
            for item in _items(block):
                view.add_item(item)
        # Taps are routed by their id alone. discord.py does not keep a stopped view in memory.
        view.stop()
        return view


def modal(form: Form) -> ui.Modal:
    shown = ui.Modal(title=form.title, custom_id=form.tap.custom_id)
    for index, blank in enumerate(form.blanks):
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=str(index), default=blank.text or None, max_length=blank.longest
        )
        shown.add_item(ui.Label(text=blank.label, description=blank.hint, component=entry))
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
