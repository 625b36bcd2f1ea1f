"""Suggestions for a command's option, from the game that the channel is playing."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import Choice

from bugbox.bot.chat.origin import place_of
from bugbox.bot.chat.words import Notice
from bugbox.bot.interactions.session_meant import SessionMeant
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.language import speaking
from bugbox.sessions.errors import Damaged
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Snapshot

_LONGEST, _MOST = 100, 25


class Autocomplete:
    def __init__(
        self,
        database: Database,
        service: SessionService,
        meant: SessionMeant,
        language_for: Callable[[discord.Interaction], str],
    ) -> None:
        self._database, self._service, self._meant, self._language_for = database, service, meant, language_for

    def fixed(self, interaction: discord.Interaction, options: Callable[[], Mapping[str, str]]) -> list[Choice[str]]:
        """`options` maps values to their labels."""
        with speaking(self._language_for(interaction)):
            fitting = [(label, value) for value, label in options().items() if 0 < len(value) <= _LONGEST]
        return [Choice(name=label[:_LONGEST], value=value) for label, value in fitting[:_MOST]]

    async def in_game(
        self, interaction: discord.Interaction, game: str, options: Callable[[Snapshot[Any]], Mapping[str, str]]
    ) -> list[Choice[str]]:
        with suppress(Notice, Damaged, StorageError):
            here = await sessions.all_live_in(self._database, place_of(interaction).channel_id)
            if fitting := [await self._service.read(session) for session in here if session.game == game]:
                snapshot = self._meant.to_look_at(fitting, interaction.user.id)
                return self.fixed(interaction, lambda: options(snapshot))
        return []
