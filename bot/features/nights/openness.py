"""Which channels' games may be made known to their whole server."""

import discord

from bugbox.bot.chat import permissions
from bugbox.bot.chat.channels import Channels
from bugbox.data import server_rules
from bugbox.data.database import Database


async def open_channel(
    database: Database, channels: Channels, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """None if it is private, or unknown."""
    channel = channels.find(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    chosen = (await server_rules.of(database, channel.guild.id)).channel_ids
    return channel if permissions.is_for_everyone(channel, chosen) else None
