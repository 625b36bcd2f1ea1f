"""Command options that every game's `start` has."""

from discord import app_commands

from bugbox.data.records import Clock

CLOCK_CHOICES = [
    app_commands.Choice(name="Live: minutes a turn", value=Clock.LIVE.value),
    app_commands.Choice(name="Slow: a day a turn", value=Clock.SLOW.value),
]
CLOCK_HELP = "How long a turn may take"


def clock_of(choice: str | None) -> Clock | None:
    return Clock(choice) if choice else None
