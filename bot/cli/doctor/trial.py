"""`bugbox doctor --channel`: doing in a real channel what a game does, and tidying up afterwards."""

import asyncio
import secrets
import time
from functools import partial

import discord

from bugbox.bot.chat.channels import NONCE_BYTES, Channels
from bugbox.bot.chat.failures import TOO_MANY_THREADS, UPLOADS_LIMITED, Undelivered, calling_discord
from bugbox.bot.chat.layout import Drawn, Image
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.cli.doctor.application import lacking_in, named
from bugbox.bot.cli.doctor.report import Report
from bugbox.bot.cli.doctor.specimens import specimens
from bugbox.bot.cli.doctor.timings import Timings
from bugbox.data.records import Place

THREADS = 3
TRYING_SECONDS, TIDYING_SECONDS = 30, 20
_TOPIC = "Channel"
_REMEDIES = {
    TOO_MANY_THREADS: "close some of the server's threads: it has as many as Discord allows.",
    50001: "let the bot see the channel.",
    50013: "give the bot its permissions in this channel.",
}
_REPORT_IT = "try again. If it stays so, please send us this report."


class Trial:
    def __init__(self, report: Report, channels: Channels, render_pool: RenderPool, timings: Timings) -> None:
        self._report, self._channels, self._render_pool, self._timings = report, channels, render_pool, timings
        self._messages: list[int] = []
        self._threads: list[discord.Thread] = []

    async def run(self, bot: discord.Client, channel_id: int) -> None:
        if (found := await self._channel(bot, channel_id)) is None:
            return
        channel, granted = found
        if (lacking := lacking_in(granted)).value:
            self._report.fault(_TOPIC, f"The bot lacks: {named(lacking)}.", _REMEDIES[50013])
        try:
            async with asyncio.timeout(TRYING_SECONDS):
                if granted.send_messages and granted.attach_files:
                    await self._post_boards(Place(channel.guild.id, channel.id, channel.id))
                if granted.create_public_threads:
                    await self._open_threads(channel)
        except TimeoutError:
            self._report.fault(_TOPIC, f"It was not done in {TRYING_SECONDS} s.", "check the machine's connection.")
        finally:
            await self._tidy(channel, granted)

    async def _channel(
        self, bot: discord.Client, channel_id: int
    ) -> tuple[discord.TextChannel, discord.Permissions] | None:
        remedy = "turn on Developer Mode in Discord, and use Copy Channel ID on a text channel that the bot can see."
        try:
            channel = await bot.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden, discord.InvalidData):
            channel = None
        if not (isinstance(channel, discord.TextChannel) and bot.user):
            self._report.fault(_TOPIC, "That is no text channel, or the bot can't see it.", remedy)
            return None
        # Working out permissions takes the server's roles, which a channel comes without.
        channel.guild = await bot.fetch_guild(channel.guild.id)
        return channel, channel.permissions_for(await channel.guild.fetch_member(bot.user.id))

    async def _post_boards(self, place: Place) -> None:
        for name, screen in specimens(place).items():
            started = time.perf_counter()
            drawn = await self._render_pool.draw(screen())
            if not (size := sum(len(block.file.content) for block in drawn.blocks if isinstance(block, Image))):
                self._report.fault(_TOPIC, f"{name} could not be drawn.", _REPORT_IT)
                continue
            drawing = time.perf_counter() - started
            try:
                await self._post_and_edit(place.channel_id, drawn)
            except Undelivered as error:
                self._refused(f"{name} was not shown", error)
                return
            if UPLOADS_LIMITED in self._timings.codes:
                self._report.fault(
                    _TOPIC, "Discord has limited this server's uploads.", "its owner can ask Discord why."
                )
                return
            self._report.ok(_TOPIC, f"{name}: {size // 1000} KB, made in {drawing:.2f} s, posted and edited.")

    async def _post_and_edit(self, channel_id: int, drawn: Drawn) -> None:
        self._messages.append(await self._channels.post(channel_id, drawn, secrets.token_hex(NONCE_BYTES)))
        await self._channels.edit(channel_id, self._messages[-1], drawn)

    async def _open_threads(self, channel: discord.TextChannel) -> None:
        try:
            for number in range(1, THREADS + 1):
                self._threads.append(await self._channels.open_thread(channel, f"Bugbox doctor {number}"))
        except Undelivered as error:
            self._refused("A thread was not opened", error)
        else:
            self._report.ok(_TOPIC, f"Opened {THREADS} threads.")

    def _refused(self, what: str, error: Undelivered) -> None:
        # Discord's own words for it can quote what was sent, so only the number is told.
        cause = f"Discord's error {error.code}" if error.code else "Discord didn't answer, or asked us to wait"
        self._report.fault(_TOPIC, f"{what}: {cause}.", _REMEDIES.get(error.code, _REPORT_IT))

    async def _tidy(self, channel: discord.TextChannel, granted: discord.Permissions) -> None:
        """A call that Discord would forbid is not made."""
        notices = await self._notices_of_threads(channel) if granted.read_message_history else []
        removals = [partial(self._channels.delete, channel.id, one) for one in (*self._messages, *notices)]
        for thread in self._threads:
            delete, archive = partial(self._channels.in_spare_time, thread.delete), self._channels.archive_thread
            removals.append(delete if granted.manage_threads else partial(archive, thread))
        left = len(removals)
        for remove in removals:
            try:
                async with calling_discord(TIDYING_SECONDS / 2):
                    await remove()
            except Undelivered as error:
                self._refused(f"{left} of its messages and threads were left in the channel", error)
                return
            left -= 1
        if self._threads and not (granted.manage_threads and notices):
            leftover = "archived threads" if not granted.manage_threads else "Discord's notices of the threads"
            self._report.note(_TOPIC, f"Its boards are gone. The bot may not remove {leftover}: delete those by hand.")
        elif removals:
            self._report.ok(_TOPIC, "Removed all that it made.")

    async def _notices_of_threads(self, channel: discord.TextChannel) -> list[int]:
        """The lines in which Discord says that the bot has started a thread."""
        own = {thread.id for thread in self._threads}
        try:
            async with calling_discord():
                recent = [one async for one in channel.history(limit=30)] if own else []
        except Undelivered:
            return []
        notices = (one for one in recent if one.type is discord.MessageType.thread_created)
        return [one.id for one in notices if one.reference and one.reference.channel_id in own]
