"""The two times that the bot speaks first: on joining a server, and when it is mentioned."""

import time
from collections.abc import Callable
from contextlib import suppress

import discord
from cachetools import TTLCache

from bugbox.bot.chat import permissions
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import best_effort
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.screen import Screen, row
from bugbox.bot.faces.doors import play_button
from bugbox.bot.features.menu.first_screen import banner
from bugbox.data import chats, server_rules, settings
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import NO_GUILD, Place
from bugbox.language import _, speaking

QUIET_SECONDS = 30
"""After answering a mention, the bot ignores that channel's mentions for this long."""


class Welcome:
    def __init__(
        self,
        database: Database,
        channels: Channels,
        render_pool: RenderPool,
        language_in: Callable[[discord.Guild | None], str],
    ) -> None:
        self._database, self._channels, self._render_pool = database, channels, render_pool
        self._language_in = language_in
        self._answered: TTLCache[int, None] = TTLCache(5000, QUIET_SECONDS, lambda: time.monotonic())

    async def joined(self, guild: discord.Guild) -> None:
        open_to_all = (one for one in guild.text_channels if one.permissions_for(guild.default_role).send_messages)
        channel = next(filter(_may_post, filter(None, [guild.system_channel, *open_to_all])), None)
        with suppress(StorageError):
            # Store the welcome before posting it: after a crash, none is better than two.
            if channel and await chats.claim_welcome(self._database, guild.id):
                await self._post(guild, Place(guild.id, channel.id, channel.id), _welcome)

    async def message_sent(self, message: discord.Message, bot_id: int) -> None:
        """Answer a message that mentions the bot. Discord lists the mentions, so the text is never read."""
        channel, guild = message.channel, message.guild
        if message.author.bot or not _calls(message, bot_id) or channel.id in self._answered:
            return
        if guild and not (isinstance(channel, discord.abc.GuildChannel | discord.Thread) and _may_post(channel)):
            return
        home_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
        with suppress(StorageError):
            now = message.created_at.timestamp()
            if guild and (await server_rules.of(self._database, guild.id, message.author.id, now)).barred_until:
                return
            self._answered[channel.id] = None
            await self._post(guild, Place(guild.id if guild else NO_GUILD, channel.id, home_id), _answer)

    async def _post(self, guild: discord.Guild | None, place: Place, screen: Callable[[], Screen]) -> None:
        with speaking((await settings.in_force(self._database, place)).get("language", self._language_in(guild))):
            drawn = await self._render_pool.draw(screen())
        async with best_effort("say hello"):
            await self._channels.post(place.channel_id, drawn)


def _welcome() -> Screen:
    text = _("Hello! I bring two tabletop games: **Beetle** and **Bugball**. Tap Play, or type `/play` in any channel.")
    return Screen([banner(), text, row(play_button())])


def _answer() -> Screen:
    return Screen([_("Shall we play? Tap the button, or type `/play`."), row(play_button())])


def _calls(message: discord.Message, bot_id: int) -> bool:
    if message.type is not discord.MessageType.default:
        # Discord counts a reply to the bot's own message as a mention, but it is no call for help.
        replied_to = message.reference and message.reference.resolved
        if not isinstance(replied_to, discord.Message) or replied_to.author.id == bot_id:
            return False
    # People often pick the bot's role by mistake, since Discord suggests it under the bot's name.
    by_role = any(role.tags and role.tags.bot_id == bot_id for role in message.role_mentions)
    return by_role or any(user.id == bot_id for user in message.mentions)


def _may_post(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    in_thread, in_voice = isinstance(channel, discord.Thread), isinstance(channel, discord.VoiceChannel)
    return not permissions.missing(channel.permissions_for(channel.guild.me), in_thread=in_thread, in_voice=in_voice)
