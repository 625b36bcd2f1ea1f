"""The Discord client: its parts, its start and end, and the events it listens to."""

import logging
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bugbox.bot import router
from bugbox.bot.chat import permissions
from bugbox.bot.chat.easel import Easel
from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.failures import Undelivered, calling_discord
from bugbox.bot.chat.limits import Limits
from bugbox.bot.chat.translator import Translator
from bugbox.bot.chat.words import Notice
from bugbox.bot.features import forget, guide, leaderboard, session, settings, stats
from bugbox.bot.memory import Seen
from bugbox.bot.registry import GAMES
from bugbox.bot.sessions import desk
from bugbox.bot.sessions.chores import Chores
from bugbox.bot.sessions.dealer import Dealer
from bugbox.bot.sessions.lookout import Lookout
from bugbox.bot.sessions.presenter import Presenter
from bugbox.bot.sessions.thinker import Thinker
from bugbox.bot.sessions.timekeeper import Timekeeper
from bugbox.data.database import Database
from bugbox.data.records import Shards
from bugbox.language import _, language_of

log = logging.getLogger(__name__)

DRAIN_SECONDS = 8.0
"""Inside the ten seconds that Docker allows between SIGTERM and SIGKILL."""
COMMANDS: tuple[app_commands.Group | app_commands.Command[Any, ..., None], ...] = (
    *(game.commands for game in GAMES.values()),
    session.commands,
    leaderboard.leaderboard,
    stats.stats,
    guide.rules,
    guide.help_,
    settings.settings_,
    forget.forget_me,
)


class Bugbox(discord.AutoShardedClient):
    def __init__(
        self,
        database: Path,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        has_clocks: bool = True,
        language: str | None = None,
    ) -> None:
        """`language` overrides every player's own, and without clocks no deadline is ever set."""
        super().__init__(
            # None is privileged: messages arrive without their content, and are only counted.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]
        )
        self.games, self.has_clocks, self._language = GAMES, has_clocks, language
        self.database = Database(database)
        self.easel, self.limits, self.interactions_seen = Easel(), Limits(), Seen()
        self.dealer, self.presenter, self.lookout = Dealer(self), Presenter(self), Lookout(self)
        self.thinker, self.timekeeper, self.chores = Thinker(self), Timekeeper(self), Chores(self)
        self.tree = app_commands.CommandTree(
            self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False)
        )
        self.tree.error(self._on_command_error)
        for command in COMMANDS:
            self.tree.add_command(command)

    @property
    def own_shards(self) -> Shards:
        total = self.shard_count or 1
        return Shards(total, self.shard_ids or range(total))

    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    def language_for(self, interaction: discord.Interaction) -> str:
        return self._language or language_of(interaction.locale.value)

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.tree.set_translator(Translator())
        if 0 in self.own_shards.ids:
            await self._register_commands()
        log.info(
            "Invite the bot with %s",
            discord.utils.oauth_url(self.application_id or 0, permissions=permissions.NEEDED),
        )

    async def close(self) -> None:
        await self.finish_work()
        await super().close()
        await self.database.close()

    async def finish_work(self) -> None:
        self.timekeeper.stop()
        await self.chores.drain(DRAIN_SECONDS)
        self.thinker.close()
        self.easel.close()

    async def on_shard_connect(self, shard_id: int) -> None:
        log.info("Shard %s is connected", shard_id)
        await self.lookout.load()
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.timekeeper.connected.add(shard_id)
        if self.has_clocks and not self.chores.is_draining:
            self.timekeeper.start()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.timekeeper.shard_dropped(shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await router.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self.lookout.message_sent(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.lookout.messages_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.lookout.messages_deleted(event.channel_id, event.message_ids)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.lookout.place_gone(event.guild_id, event.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.lookout.place_gone(channel.guild.id, channel.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.lookout.place_gone(guild.id, None)

    async def _register_commands(self) -> None:
        try:
            async with calling_discord():
                log.info("Registered %s commands", len(await self.tree.sync()))
        except Undelivered as error:
            log.warning("Could not register the commands, so those from the last start stand: %s", error)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """For what fails before a command reaches the desk, such as an option from an outdated command list."""

        async def apologise(_bot: "Bugbox", _exchange: Exchange) -> None:
            raise Notice(_("I couldn't read that command. Reload Discord and try again, or see `/help`."))

        log.warning("A command could not be run: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            await desk.serve(interaction, apologise)
