"""Where an interaction comes from: who, where, on which message, and what may be done there."""

from functools import cached_property

import discord

from bugbox.bot.chat import permissions
from bugbox.bot.chat.layout import drawing_of
from bugbox.bot.chat.people import player_of
from bugbox.bot.chat.taps import Tap
from bugbox.data.records import NO_GUILD, Place


class Origin:
    def __init__(self, interaction: discord.Interaction, language: str) -> None:
        self.interaction, self.language = interaction, language
        self.user = player_of(interaction.user)
        channel_id, channel = interaction.channel_id or 0, interaction.channel
        home_id = channel.parent_id if isinstance(channel, discord.Thread) else channel_id
        self.place = Place(interaction.guild_id or NO_GUILD, channel_id, home_id)
        self.tapped_id = interaction.message.id if interaction.message else None

    @property
    def is_direct(self) -> bool:
        return self.place.guild_id == NO_GUILD

    @property
    def is_command(self) -> bool:
        return self.interaction.message is None

    @property
    def is_from_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def is_from_public_message(self) -> bool:
        return not (self.is_command or self.is_from_private_message)

    @property
    def tapped_drawing(self) -> int | None:
        return drawing_of(self.interaction.message) if self.interaction.message else None

    @property
    def tapped_session_id(self) -> int | None:
        custom_id = dict(self.interaction.data or {}).get("custom_id")
        return Tap.parse(str(custom_id)).session_id if custom_id else None

    @property
    def is_moderator(self) -> bool:
        return not self.is_direct and self.interaction.permissions.manage_messages

    @cached_property
    def missing_permissions(self) -> list[str]:
        """What the bot lacks to post here by itself."""
        if self.is_direct:
            return []
        return permissions.missing(
            self.interaction.app_permissions, in_thread=self.place.is_thread, in_voice=self._is_in_voice
        )

    @property
    def bot_sees_channel(self) -> bool:
        granted = self.interaction.app_permissions
        return self.is_direct or (granted.view_channel and (granted.connect or not self._is_in_voice))

    @property
    def _is_in_voice(self) -> bool:
        return isinstance(self.interaction.channel, discord.VoiceChannel | discord.StageChannel)
