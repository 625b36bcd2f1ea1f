"""Where an interaction comes from: who, where, on which message, and what may be done there."""

from functools import cached_property
from typing import Any, cast

import discord

from bugbox.bot.chat import permissions
from bugbox.bot.chat.layout import drawing_of
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import is_visible, one_line
from bugbox.data.records import NO_GUILD, Place, Player


def player_of(user: discord.User | discord.Member) -> Player:
    return _player(user.id, user.display_name, user.name)


def chosen_person(interaction: discord.Interaction, user_id: str) -> Player | None:
    """From a menu of people. None for a bot."""
    user, member = (_resolved(interaction, kind, user_id) for kind in ("users", "members"))
    if not user or user.get("bot"):
        return None
    return _player(int(user["id"]), member.get("nick") or user.get("global_name") or "", user["username"])


def chosen_moderates(interaction: discord.Interaction, user_id: str) -> bool:
    """Whether the person chosen from a menu moderates this channel, or by a role the whole server."""
    member, guild = _resolved(interaction, "members", user_id), interaction.guild
    roles = (guild and guild.get_role(int(role_id)) for role_id in member.get("roles", ()))
    granted = [discord.Permissions(int(member.get("permissions", 0))), *(role.permissions for role in roles if role)]
    return any(one.manage_messages or one.manage_guild or one.administrator for one in granted)


def _resolved(interaction: discord.Interaction, kind: str, key: str) -> dict[str, Any]:
    return dict(cast("dict[str, Any]", interaction.data or {}).get("resolved", {}).get(kind, {}).get(key, {}))


def _player(user_id: int, display_name: str, username: str) -> Player:
    name = one_line(display_name)
    return Player(user_id, name if is_visible(name) else username, username)


def shared_place_of(interaction: discord.Interaction) -> Place:
    """The channel, as everyone in it sees it."""
    channel_id, channel = interaction.channel_id or 0, interaction.channel
    home_id = channel.parent_id if isinstance(channel, discord.Thread) else channel_id
    if interaction.guild_id is None:
        return Place(NO_GUILD, channel_id, home_id, has_bot=not interaction.context.private_channel)
    # A server can have installed the commands alone, so who authorised the interaction doesn't tell.
    has_bot = interaction.client.get_guild(interaction.guild_id) is not None
    return Place(interaction.guild_id, channel_id, home_id, has_bot)


def place_of(interaction: discord.Interaction) -> Place:
    shared, message = shared_place_of(interaction), interaction.message
    if message and not message.flags.ephemeral:
        return shared
    is_on_private_board = message is not None and drawing_of(message) is not None
    return (
        Place.private_to(interaction.user.id)
        if is_on_private_board or _is_kept_private(interaction, shared)
        else shared
    )


def _is_kept_private(interaction: discord.Interaction, shared: Place) -> bool:
    """Discord makes every new message private if a person's own app may not speak in a server."""
    if shared.has_bot or not shared.is_server or interaction.is_guild_integration():
        return False
    granted = interaction.permissions
    may_send = granted.send_messages_in_threads if shared.is_thread else granted.send_messages
    return not (granted.use_external_apps and may_send)


class Origin:
    def __init__(self, interaction: discord.Interaction, language: str) -> None:
        self.interaction, self.language = interaction, language
        self.user = player_of(interaction.user)
        self.place = place_of(interaction)
        self.tapped_id = interaction.message.id if interaction.message else None

    @property
    def is_muted(self) -> bool:
        """Whether this person has tapped a board that others see, but Discord would keep any new answer private."""
        return self.place.has_company and _is_kept_private(self.interaction, self.place)

    @property
    def may_speak(self) -> bool:
        """Whether this person can post for others to see. The bot shares nothing for someone who can't."""
        place, granted = self.place, self.interaction.permissions
        may_send = granted.send_messages_in_threads if place.is_thread else granted.send_messages
        return place.has_company and not self.is_muted and (may_send or not place.is_server)

    def sees_channel(self, channel_id: int) -> bool | None:
        """None if we can't tell. We know their roles only in this server, and never a private thread's members."""
        member, guild = self.interaction.user, self.interaction.guild
        if channel_id == self.place.channel_id:
            return True
        if not (guild and isinstance(member, discord.Member) and (channel := guild.get_channel_or_thread(channel_id))):
            return None
        if isinstance(channel, discord.Thread):
            sees_parent = self.sees_channel(channel.parent_id)
            return None if sees_parent and channel.is_private() else sees_parent
        return channel.permissions_for(member).view_channel

    @property
    def is_command(self) -> bool:
        return self.interaction.message is None

    @property
    def is_from_private_message(self) -> bool:
        """A private question or menu, which an answer may replace. A private board is not one, since it must stay."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral and self.tapped_drawing is None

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

    def is_from_board_of(self, session_id: int) -> bool:
        """False for Rematch, whose tap opens this session from the board of another."""
        return self.is_from_public_message and self.tapped_session_id == session_id

    @property
    def is_moderator(self) -> bool:
        if self.place.is_server:
            return self.interaction.permissions.manage_messages
        channel = self.interaction.channel
        return isinstance(channel, discord.GroupChannel) and channel.owner_id == self.user.user_id

    @property
    def manages_events(self) -> bool:
        return self.place.is_server and self.interaction.permissions.manage_events

    @property
    def may_plan(self) -> bool:
        """Whether they may plan a contest. Other people's need Manage Events, as with Discord's events."""
        return self.manages_events or (self.place.is_server and self.interaction.permissions.create_events)

    @cached_property
    def missing_permissions(self) -> list[str]:
        """What the bot lacks to post here by itself. Nothing, where there is no bot to give it to."""
        granted, place = self.interaction.app_permissions, self.place
        if not (place.is_server and place.has_bot) or (granted >= permissions.NEEDED and not self._is_in_voice):
            return []
        return permissions.missing(granted, in_thread=place.is_thread, in_voice=self._is_in_voice)

    @property
    def bot_can_post(self) -> bool:
        """By itself, with no interaction to answer."""
        return self.place.has_bot and not self.missing_permissions

    @property
    def bot_sees_channel(self) -> bool:
        granted = self.interaction.app_permissions
        may_see = not self.place.is_server or (granted.view_channel and (granted.connect or not self._is_in_voice))
        return self.place.has_bot and may_see

    @property
    def _is_in_voice(self) -> bool:
        return isinstance(self.interaction.channel, discord.VoiceChannel | discord.StageChannel)
