"""The ways into the moderators' panels, and who may take each."""

import discord

from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.taps import Tap

PANEL, BARS, ROLE = Tap("moderation", "open"), Tap("bars", "open"), Tap("role", "open")
STANDINGS = Tap("standings", "open")


def may_rule(origin: Origin) -> bool:
    return origin.place.is_server and origin.interaction.permissions.manage_guild


def may_unlist(origin: Origin) -> bool:
    return may_rule(origin) or (origin.place.is_server and origin.is_moderator)


def may_bar(origin: Origin) -> bool:
    """A bar holds in the whole server, so Manage Messages in one channel is not enough."""
    return may_rule(origin) or (origin.place.is_server and _everywhere(origin).manage_messages)


def may_choose_role(origin: Origin) -> bool:
    return _everywhere(origin).manage_roles


def is_for(origin: Origin) -> bool:
    """Whether the panel has anything for this person."""
    return may_unlist(origin) or may_bar(origin) or may_choose_role(origin)


def _everywhere(origin: Origin) -> discord.Permissions:
    member = origin.interaction.user
    if origin.place.has_bot and isinstance(member, discord.Member):
        return member.guild_permissions
    return discord.Permissions.none()
