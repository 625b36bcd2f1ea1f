"""What a game's own group of slash commands is built on."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.times import LONGEST_TIME
from bugbox.bot.chat.words import Notice
from bugbox.bot.faces.face import Step
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.moves import Moves
from bugbox.bot.interactions.opener import Opener
from bugbox.bot.interactions.planning import OPEN_AT, Planning, check_may_plan
from bugbox.data.errors import StorageError
from bugbox.data.records import Clock
from bugbox.games.contest import Plan
from bugbox.language import _, speaking
from bugbox.sessions.errors import Damaged
from bugbox.sessions.update import Opening, Snapshot

CLOCK_CHOICES = [
    app_commands.Choice(name="Live: minutes a turn", value=Clock.LIVE.value),
    app_commands.Choice(name="Slow: a day a turn", value=Clock.SLOW.value),
]
CLOCK_HELP = "How long a turn may take"
WHEN_HELP = "Start later, as in 19:30, fri 19:30 or 2h. Needs Create Events"
WEEKLY_HELP = "Again every week, at the same time"
When = app_commands.Range[str, 1, LONGEST_TIME]
_LONGEST_CHOICE, _MOST_CHOICES = 100, 25


class GameCommands(app_commands.Group):
    """The group's name is the game's key."""

    def __init__(self, answering: Answering, opener: Opener, moves: Moves, planning: Planning) -> None:
        super().__init__()
        self._answering, self._opener, self._moves, self._planning = answering, opener, moves, planning

    async def open(self, interaction: discord.Interaction, opening: Callable[[], Opening], clock: str | None) -> None:
        await self._answering.serve(
            interaction,
            lambda responder: self._opener.open(responder, self.name, opening(), Clock(clock) if clock else None),
            limits.PICTURES,
        )

    async def open_contest(
        self,
        interaction: discord.Interaction,
        key: str,
        opening: Callable[[Plan | None], Opening],
        clock: str | None,
        *,
        when: str | None,
        weekly: bool,
        written: Callable[[Any], str],
    ) -> None:
        """`written` puts the contest's own options into a button's id, for the `opening_from` of its `Contest`."""

        async def handler(responder: Responder) -> None:
            plan = None
            if when is not None:
                ask_with = OPEN_AT._replace(argument=f"{key}.{clock or ''}.{written(opening(None).state)}")
                plan = await self._planning.plan(responder, when, ask_with, is_weekly=weekly)
            elif weekly:
                check_may_plan(responder)
                raise Notice(_("To repeat every week, also say when the first one starts, as in `fri 19:30`."))
            await self._opener.open(responder, key, opening(plan), Clock(clock) if clock else None, in_thread=False)

        await self._answering.serve(interaction, handler, limits.PICTURES)

    async def play(self, interaction: discord.Interaction, step: Step, **in_others: Step) -> None:
        """`in_others` are for the other kinds of session that the command works in, by their keys."""
        steps = {self.name: step, **in_others}
        await self._answering.serve(
            interaction, lambda responder: self._moves.play_here(responder, steps), anywhere=True
        )

    def suggest(
        self, interaction: discord.Interaction, options: Callable[[], Mapping[str, str]]
    ) -> list[app_commands.Choice[str]]:
        """Autocomplete for an option. `options` maps values to their labels."""
        with speaking(self._answering.language_for(interaction)):
            fitting = [(label, value) for value, label in options().items() if 0 < len(value) <= _LONGEST_CHOICE]
        return [
            app_commands.Choice(name=name[:_LONGEST_CHOICE], value=value) for name, value in fitting[:_MOST_CHOICES]
        ]

    async def suggest_from_game(
        self, interaction: discord.Interaction, options: Callable[[Snapshot[Any]], Mapping[str, str]]
    ) -> list[app_commands.Choice[str]]:
        with suppress(Notice, Damaged, StorageError):
            here = await self._moves.sessions_here(Origin(interaction, self._answering.language_for(interaction)))
            if fitting := [one for one in here if one.session.game == self.name]:
                snapshot = self._moves.meant.to_look_at(fitting, interaction.user.id)
                return self.suggest(interaction, lambda: options(snapshot))
        return []

    async def suggest_times(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        with suppress(StorageError), speaking(self._answering.language_for(interaction)):
            readings = await self._planning.readings(interaction.guild_id or 0, typed)
            return self.suggest(interaction, lambda: readings)
        return []
