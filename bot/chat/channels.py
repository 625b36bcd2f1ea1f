"""What the bot does in channels by itself, with no interaction. Every call may raise `Undelivered`."""

import asyncio
import hashlib
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, Protocol, TypeVar

import discord

from bugbox.bot.chat.failures import Undelivered, calling_discord
from bugbox.bot.chat.internals import first_answer
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.chat.uploads import Uploads

T = TypeVar("T")
_WEEK_IN_MINUTES: Any = 10080
NONCE_SECONDS = 120
"""Discord remembers a nonce for "a few minutes". After this long, a post in doubt is taken to have arrived."""
NONCE_BYTES = 12


def nonce_for(*occasion: object) -> str:
    """The same for every try at one message."""
    return hashlib.sha256(repr(occasion).encode()).digest()[:NONCE_BYTES].hex()


class Directory(Protocol):
    """The little of a Discord client that finds channels."""

    def get_channel(self, id: int, /) -> object: ...  # noqa: A002

    def get_guild(self, id: int, /) -> discord.Guild | None: ...  # noqa: A002

    def fetch_guild(self, guild_id: int, /) -> Coroutine[Any, Any, discord.Guild]: ...

    def get_partial_messageable(self, id: int) -> discord.PartialMessageable: ...  # noqa: A002

    def create_dm(self, user: discord.abc.Snowflake) -> Awaitable[discord.DMChannel]: ...

    def webhook_of(self, token: str) -> discord.Webhook: ...


CALLS_A_WINDOW = 46
WINDOW_SECONDS = 1.2
"""Over a second, because calls that leave evenly arrive in clumps."""


class Pacer:
    def __init__(self) -> None:
        self._started: deque[float] = deque(maxlen=CALLS_A_WINDOW)
        self._urgent, self._spare = asyncio.Lock(), asyncio.Lock()
        self.share = 1.0
        """This process's part of the limit, which is the whole bot's."""

    @property
    def is_nearly_full(self) -> bool:
        return self._urgent.locked() or self._seconds_until_room(self.share * 2 / 3) > 0

    async def wait(self) -> None:
        async with self._urgent:
            await asyncio.sleep(self._seconds_until_room(self.share))
            self._started.append(time.perf_counter())

    async def wait_for_spare_room(self) -> None:
        """Half of the limit is always left for what is urgent."""
        async with self._spare:
            while True:
                # Behind every urgent call that is waiting.
                async with self._urgent:
                    if not (pause := self._seconds_until_room(self.share / 2)):
                        break
                await asyncio.sleep(pause)
            self._started.append(time.perf_counter())

    def _seconds_until_room(self, share: float) -> float:
        most = max(1, int(CALLS_A_WINDOW * share))
        if len(self._started) < most:
            return 0
        return max(0, self._started[-most] + WINDOW_SECONDS - time.perf_counter())


class Channels:
    def __init__(self, directory: Directory, pacer: Pacer) -> None:
        self._directory, self._pacer, self._uploads = directory, pacer, Uploads()
        self._calls: set[asyncio.Task[Any]] = set()

    @property
    def are_busy(self) -> bool:
        """Whether two thirds of Discord's limit is in use."""
        return self._pacer.is_nearly_full

    async def post(self, channel_id: int, message: Drawn | Text, nonce: str | None = None) -> int:
        """Returns the message's id.

        For a few minutes, Discord answers a repeated nonce with its first message, which is then brought up to date.
        """
        channel = self._directory.get_partial_messageable(channel_id)
        send = partial(self._uploads.send, channel_id, channel.send, message, nonce=nonce)
        try:
            sent = await self._call(send)
        except Undelivered as error:
            if not (nonce and error.was_cut_off) or error.never_left:
                raise
            sent = await self._call(send)
        if nonce and not message.is_shown_by(sent):
            await self.edit(channel_id, sent.id, message)
        return sent.id

    async def edit(self, channel_id: int, message_id: int, message: Drawn | Text) -> None:
        await self._call(lambda: self._uploads.edit(channel_id, self._message(channel_id, message_id).edit, message))

    async def edit_answer(self, channel_id: int, token: str, message_id: int | None, drawn: Drawn) -> int | None:
        """With an interaction's token alone. Returns the id of that message, or else of its public first answer."""
        webhook = self._directory.webhook_of(token)
        async with calling_discord():
            if message_id is None:
                first = await first_answer(webhook, token)
                if first.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
                    return None
                message_id = int(first["id"])
            await self._uploads.edit(channel_id, webhook.edit_message, drawn, message_id=message_id)
        return message_id

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._call(self._message(channel_id, message_id).delete, can_wait=True)

    async def send_direct(self, user_id: int, text: str) -> None:
        async def open_channel() -> discord.DMChannel:
            return await self._directory.create_dm(discord.Object(user_id))

        channel = await self._call(open_channel, can_wait=True)
        await self._call(lambda: channel.send(text), can_wait=True)

    async def open_thread(self, channel: discord.TextChannel, name: str) -> discord.Thread:
        """Never given up: discord.py may be waiting out a 429, and would then open a thread that nobody uses."""
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        return await self._call(
            lambda: channel.create_thread(name=name, type=kind, auto_archive_duration=_WEEK_IN_MINUTES),
            seconds=math.inf,
        )

    async def add_to_thread(self, thread: discord.Thread, user_id: int) -> None:
        await self._call(lambda: thread.add_user(discord.Object(user_id)))

    def find(self, channel_id: int) -> object:
        """None also while its server has not been heard from."""
        return self._directory.get_channel(channel_id)

    def server(self, guild_id: int) -> discord.Guild | None:
        """None unless Discord has told this process all about it."""
        guild = self._directory.get_guild(guild_id)
        return guild if guild and not guild.unavailable and guild.me else None

    async def set_role(self, guild_id: int, role_id: int, user_id: int, *, is_given: bool) -> None:
        """Changes nothing if the member is as they should be, or the role is gone."""
        guild = self.server(guild_id) or await self.in_spare_time(partial(self._directory.fetch_guild, guild_id))
        if role := guild.get_role(role_id):
            member = await self.in_spare_time(partial(guild.fetch_member, user_id))
            if (role in member.roles) != is_given:
                await self.in_spare_time(partial(member.add_roles if is_given else member.remove_roles, role))

    async def in_spare_time(self, call: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """For any call that boards should go before."""
        return await self._call(call, can_wait=True)

    def own_thread(self, channel_id: int) -> discord.Thread | None:
        """An active thread that the bot has opened."""
        thread = self._directory.get_channel(channel_id)
        return thread if isinstance(thread, discord.Thread) and thread.owner_id == thread.guild.me.id else None

    async def rename_thread(self, thread: discord.Thread, name: str) -> None:
        await self._call(lambda: thread.edit(name=name), can_wait=True)

    async def archive_thread(self, thread: discord.Thread) -> None:
        await self._call(lambda: thread.edit(archived=True), can_wait=True)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._directory.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _call(
        self, call: Callable[[], Coroutine[Any, Any, T]], *, can_wait: bool = False, seconds: float | None = None
    ) -> T:
        await (self._pacer.wait_for_spare_room() if can_wait else self._pacer.wait())
        # A slow call is given up, never cancelled: if it were sleeping out a global 429, all later calls would hang.
        task = asyncio.create_task(call())
        self._calls.add(task)
        task.add_done_callback(self._finished)
        async with calling_discord(seconds):
            return await asyncio.shield(task)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._calls.discard(task)
        if not task.cancelled():
            # Reading the error keeps asyncio from logging it, for a call that nobody waits for any more.
            task.exception()
