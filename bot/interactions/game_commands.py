"""What a game's own group of slash commands is built on."""

from collections.abc import Callable

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.faces.face import Step
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.autocomplete import Autocomplete
from bugbox.bot.interactions.moves import Moves
from bugbox.bot.interactions.opener import Opener
from bugbox.data.records import Clock
from bugbox.sessions.rulebook import Opening

CLOCK_CHOICES = [
    app_commands.Choice(name="Live: minutes a turn", value=Clock.LIVE.value),
    app_commands.Choice(name="Slow: a day a turn", value=Clock.SLOW.value),
]
CLOCK_HELP = "How long a turn may take"


class GameCommands(app_commands.Group):
    """The group's name is the game's key."""

    def __init__(self, answering: Answering, opener: Opener, moves: Moves, autocomplete: Autocomplete) -> None:
        super().__init__()
        self._answering, self._opener, self._moves = answering, opener, moves
        self.autocomplete = autocomplete

    async def open(self, interaction: discord.Interaction, opening: Callable[[], Opening], clock: str | None) -> None:
        await self._answering.serve(
            interaction,
            lambda responder: self._opener.open(responder, self.name, opening(), Clock(clock) if clock else None),
            limits.PICTURES,
        )

    async def play(self, interaction: discord.Interaction, step: Step) -> None:
        await self._answering.serve(interaction, lambda responder: self._moves.play_here(responder, self.name, step))
