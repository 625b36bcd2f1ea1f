"""Handing a message to discord.py, and doing without the parts that Discord refuses or is slow to take."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import discord
from cachetools import TTLCache

from bugbox.bot.chat.failures import BLOCKED, INVALID_FORM, UPLOADS_LIMITED
from bugbox.bot.chat.layout import Drawn, Text

T = TypeVar("T")
SLOW_SECONDS = 1.5
SPELL_SECONDS = 60
"""How long after an upload that was slow, or refused, the next is expected to be so too."""


class Uploads:
    def __init__(self) -> None:
        self._slow_until = float("-inf")
        self._limited: TTLCache[int, None] = TTLCache(5000, SPELL_SECONDS, lambda: time.monotonic())
        """Channels that have refused a file. None is sent there for a spell, as refusals count toward Discord's ban."""

    async def send(
        self, channel_id: int, call: Callable[..., Awaitable[T]], message: Drawn | Text, **more: object
    ) -> T:
        return await self._falling_back(channel_id, lambda one: call(**one.sending(), **more), message)

    async def edit(
        self, channel_id: int, call: Callable[..., Awaitable[T]], message: Drawn | Text, **more: object
    ) -> T:
        return await self._falling_back(channel_id, lambda one: call(**one.editing(), **more), message)

    @property
    def are_slow(self) -> bool:
        return time.perf_counter() < self._slow_until

    @contextmanager
    def timing(self) -> Iterator[None]:
        started = time.perf_counter()
        try:
            yield
        finally:
            if (now := time.perf_counter()) - started > SLOW_SECONDS:
                self._slow_until = now + SPELL_SECONDS

    async def _falling_back(
        self, channel_id: int, call: Callable[[Drawn | Text], Awaitable[T]], message: Drawn | Text
    ) -> T:
        if isinstance(message, Drawn) and message.has_files and channel_id in self._limited:
            message = message.in_words()
        try:
            return await call(message)
        except discord.HTTPException as error:
            if isinstance(message, Text) and message.link and error.code in BLOCKED:
                message = message._replace(link="")
            elif isinstance(message, Text):
                raise
            elif message.emojis and error.code == INVALID_FORM and "emoji" in error.text.lower():
                message.emojis.set_aside()
                message = message._replace(emojis=None)
            elif message.has_files and error.code == UPLOADS_LIMITED:
                self._limited[channel_id] = None
            else:
                raise
        return await self._falling_back(channel_id, call, message)
