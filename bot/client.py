"""The Discord client: its start and end, and the events it listens to."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec

import aiohttp
import discord
from discord import app_commands

from bugbox.bot.chat import installs, internals
from bugbox.bot.chat.channels import Channels, Pacer
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.translator import Translator
from bugbox.bot.chat.words import Notice
from bugbox.bot.registry import GAMES
from bugbox.bot.wiring import Parts
from bugbox.data.database import Database
from bugbox.data.forgotten import Forgotten
from bugbox.data.records import Shards
from bugbox.language import ENGLISH, _, language_of

log = logging.getLogger(__name__)

WIND_DOWN_SECONDS, FINISH_SECONDS = 3.0, 4.0
"""These and the second for leaving the gateway must fit in Docker's ten seconds between SIGTERM and SIGKILL."""
P = ParamSpec("P")


def _finished_before_stopping(
    listener: Callable[Concatenate["Bugbox", P], Awaitable[None]],
) -> Callable[Concatenate["Bugbox", P], Awaitable[None]]:
    """Makes a shutdown wait for this listener. discord.py would close the database and Discord under it."""

    @wraps(listener)
    async def listen(bot: "Bugbox", /, *arguments: P.args, **options: P.kwargs) -> None:
        with bot.parts.tasks.in_flight():
            await listener(bot, *arguments, **options)

    return listen


class Bugbox(discord.AutoShardedClient):
    def __init__(
        self,
        database: Path,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        connector: internals.ShortBuckets | None = None,
        http_trace: aiohttp.TraceConfig | None = None,
        forgotten: Forgotten | None = None,
        has_clocks: bool = True,
        language: str | None = None,
    ) -> None:
        """`language` overrides every player's own, and without clocks no deadline is ever set."""
        super().__init__(
            # No intent is privileged: messages arrive without their content, and are only counted.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            activity=discord.CustomActivity("/play"),
            max_ratelimit_timeout=30,
            connector=connector,
            http_trace=http_trace,  # type: ignore[arg-type]
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]
        )
        self.games, self.has_clocks, self._language = GAMES, has_clocks, language
        self.database = Database(database, is_shared=shard_ids is not None)
        self.pacer = Pacer()
        self.channels = Channels(self, self.pacer)
        self._loading: asyncio.Task[None] | None = None
        self._registering: asyncio.Task[None] | None = None
        self.parts = Parts(
            self.database,
            self.channels,
            now=self.now,
            own_shards=lambda: self.own_shards,
            language_for=self.language_for,
            language_in=self.language_in,
            has_clocks=has_clocks,
            forgotten=forgotten,
        )
        self.tree = app_commands.CommandTree[discord.Client](self)
        self.tree.error(self._on_command_error)
        for command in self.parts.commands:
            self.tree.add_command(command)

    @property
    def own_shards(self) -> Shards:
        total = self.shard_count or 1
        return Shards(total, self.shard_ids or range(total))

    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    def language_for(self, interaction: discord.Interaction) -> str:
        return self._language or language_of(interaction.locale.value)

    def language_in(self, guild: discord.Guild | None) -> str:
        return self._language or (language_of(guild.preferred_locale.value) if guild else ENGLISH)

    def webhook_of(self, token: str) -> discord.Webhook:
        """For editing the messages of an interaction of which only the token is left."""
        return discord.Webhook.partial(self.application_id or 0, token, client=self)

    def warm_up(self) -> None:
        """Begin drawing the games' art, so that the first players don't wait for it."""
        for game in self.games.values():
            self.parts.render_pool.warm_up(game.face.samples())

    def load_emojis(self) -> asyncio.Task[None]:
        """In the background, once logged in. Only one process uploads, so that none is uploaded twice."""
        self._loading = asyncio.create_task(self.parts.emojis.load(self, may_upload=0 in self.own_shards.ids))
        return self._loading

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.tree.set_translator(Translator())
        self.pacer.share = len(self.own_shards.ids) / self.own_shards.total
        for_people = bool(self.application and self.application.user_integration_config)
        if 0 in self.own_shards.ids:
            self._registering = await installs.register_commands(self.tree, for_people=for_people)
        installs.log_links(self.application_id or 0, for_people=for_people)

    async def close(self) -> None:
        await self._wind_down()
        # Leave the gateway first, so that no more taps arrive. Those that have arrived can still be answered.
        await asyncio.gather(*map(internals.disconnect, self.shards.values()))
        await self.finish_work()
        await super().close()
        await self.database.close()

    async def finish_work(self) -> None:
        await self._wind_down()
        await self.parts.tasks.finish(FINISH_SECONDS)
        for task in filter(None, [self._loading, self._registering]):
            task.cancel()
        self.parts.workers.close()
        self.parts.render_pool.close()

    @_finished_before_stopping
    async def on_shard_connect(self, shard_id: int) -> None:
        log.info("Shard %s is connected", shard_id)
        await self.parts.watcher.load(self.own_shards)
        # A server that had removed the bot may have invited it back while the bot was down.
        await self.parts.retention.member_of(guild.id for guild in self.guilds)
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.parts.uptime.connect(shard_id)
        if self.has_clocks and not self.parts.tasks.is_stopping:
            self.parts.ticker.start()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.parts.uptime.disconnect(shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.parts.router.on_interaction(interaction)

    @_finished_before_stopping
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self.parts.watcher.message_sent(message.channel.id, message.id)
            if message.author == self.user:
                self.parts.watcher.own_message_sent(message)
            elif self.user and not self.parts.tasks.is_stopping:
                await self.parts.welcome.message_sent(message, self.user.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.parts.watcher.messages_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.parts.watcher.messages_deleted(event.channel_id, event.message_ids)

    @_finished_before_stopping
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.parts.watcher.place_gone(event.guild_id, event.thread_id)

    @_finished_before_stopping
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.parts.watcher.place_gone(channel.guild.id, channel.id)

    @_finished_before_stopping
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.parts.retention.member_of([guild.id])

    @_finished_before_stopping
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.parts.retention.member_of([guild.id])
        await self.parts.welcome.joined(guild)

    @_finished_before_stopping
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """The server has removed the bot. discord.py does not call this for a server that is only unavailable."""
        await self.parts.retention.removed_from(guild.id)
        await self.parts.watcher.place_gone(guild.id, None)

    async def _wind_down(self) -> None:
        if not self.parts.tasks.is_stopping:
            self.parts.ticker.stop()
            await self.parts.tasks.wind_down(WIND_DOWN_SECONDS)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """For what fails before a command reaches its own code, such as an option from an outdated command list."""

        async def apologise(_responder: Responder) -> None:
            raise Notice(_("I couldn't read that command. Reload Discord and try again, or use `/play`."))

        log.warning("A command could not be run: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            await self.parts.answering.serve(interaction, apologise, anywhere=True)
