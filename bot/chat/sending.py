"""Handing a message to one of discord.py's calls. If Discord refuses a part that it can do without, it goes again."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

import discord

from bugbox.bot.chat.failures import BLOCKED, INVALID_FORM, UPLOADS_LIMITED
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.chat.uploads import Uploads

T = TypeVar("T")


class Sender(NamedTuple):
    uploads: Uploads
    channel_id: int

    async def send(self, call: Callable[..., Awaitable[T]], message: Drawn | Text, **options: object) -> T:
        return await self._falling_back(lambda one: call(**one.sending(), **options), message)

    async def edit(self, call: Callable[..., Awaitable[T]], message: Drawn | Text, **options: object) -> T:
        return await self._falling_back(lambda one: call(**one.editing(), **options), message)

    async def _falling_back(self, call: Callable[[Drawn | Text], Awaitable[T]], message: Drawn | Text) -> T:
        if isinstance(message, Drawn) and message.has_files and self.uploads.are_limited_in(self.channel_id):
            message = message.in_words()
        try:
            return await call(message)
        except discord.HTTPException as error:
            if (plainer := self._without_what_was_refused(message, error)) is None:
                raise
        return await self._falling_back(call, plainer)

    def _without_what_was_refused(self, message: Drawn | Text, error: discord.HTTPException) -> Drawn | Text | None:
        if isinstance(message, Text):
            return message._replace(link="") if message.link and error.code in BLOCKED else None
        if message.emojis and error.code == INVALID_FORM and "emoji" in error.text.lower():
            message.emojis.set_aside()
            return message._replace(emojis=None)
        if message.has_files and error.code == UPLOADS_LIMITED:
            self.uploads.note_limit(self.channel_id)
            return message.in_words()
        return None
