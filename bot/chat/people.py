"""Discord's users as players."""

from typing import Any, cast

import discord

from bugbox.bot.chat.words import is_visible, one_line
from bugbox.data.records import Player


def player_of(user: discord.User | discord.Member) -> Player:
    return _player(user.id, user.display_name, user.name)


def chosen_person(interaction: discord.Interaction, user_id: str) -> Player | None:
    """From a menu of people. None for a bot."""
    resolved = cast("dict[str, Any]", interaction.data or {}).get("resolved", {})
    user, member = (resolved.get(kind, {}).get(user_id, {}) for kind in ("users", "members"))
    if not user or user.get("bot"):
        return None
    return _player(int(user["id"]), member.get("nick") or user.get("global_name") or "", user["username"])


def _player(user_id: int, display_name: str, username: str) -> Player:
    name = one_line(display_name)
    return Player(user_id, name if is_visible(name) else username, username)
