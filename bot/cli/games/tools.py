"""What a game may add to the command line."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import click


class LevelChoice(click.Choice[str]):
    """Letter case, and spaces around the value, don't matter."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return super().normalize_choice(choice, ctx).strip().casefold()


class Ruling(NamedTuple):
    """The referee's answer to one case."""

    report: dict[str, object]
    draw: Callable[[], bytes]


class Extras(NamedTuple):
    """What the referee is asked to add to its reports."""

    advice: str | None = None
    """A level of the computer."""
    choices: bool = False


class GameTools(NamedTuple):
    referee: Callable[[dict[str, Any], Extras], Ruling]
    simulate: click.Command
    levels: Sequence[str] = ()
