"""Discord's users as players."""

import discord

from bugbox.bot.chat.words import is_visible, one_line
from bugbox.data.records import Player


def player_of(user: discord.User | discord.Member) -> Player:
    name = one_line(user.display_name)
    return Player(user.id, name if is_visible(name) else user.name, user.name)
