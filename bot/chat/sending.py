"""Handing a message to one of discord.py's calls. If Discord rejects its emojis, it goes again with ordinary ones."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bugbox.bot.chat.layout import Drawn, Text

T = TypeVar("T")
_INVALID_FORM = 50035


async def send(call: Callable[..., Awaitable[T]], message: Drawn | Text, **options: object) -> T:
    return await _falling_back(lambda one: call(**one.sending(), **options), message)


async def edit(call: Callable[..., Awaitable[T]], message: Drawn | Text, **options: object) -> T:
    return await _falling_back(lambda one: call(**one.editing(), **options), message)


async def _falling_back(call: Callable[[Drawn | Text], Awaitable[T]], message: Drawn | Text) -> T:
    try:
        return await call(message)
    except discord.HTTPException as error:
        is_about_emoji = error.code == _INVALID_FORM and "emoji" in error.text.lower()
        if not (is_about_emoji and isinstance(message, Drawn) and message.emojis):
            raise
        message.emojis.set_aside()
        return await call(message._replace(emojis=None))
