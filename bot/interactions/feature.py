"""A feature: slash commands and controls that belong to no game's board."""

from collections.abc import Sequence
from typing import Any, ClassVar

from discord import app_commands

from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap, UnknownTap

Command = app_commands.Command[Any, ..., None] | app_commands.Group


class Feature:
    topic: ClassVar[str | None] = None
    """What the ids of its controls begin with."""
    works_anywhere: ClassVar[bool] = False
    """Whether its controls work outside a server's chosen channels, and for someone who is barred."""

    def commands(self) -> Sequence[Command]:
        return ()

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        raise UnknownTap


def command(name: str, description: str, callback: Any) -> Command:
    """A feature's method as a slash command."""
    return app_commands.Command(name=name, description=description, callback=callback)
