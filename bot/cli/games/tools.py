"""What a game may add to the command line."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import click


class Ruling(NamedTuple):
    """The referee's answer to one case."""

    report: dict[str, object]
    draw: Callable[[], bytes]


class GameTools(NamedTuple):
    referee: Callable[[dict[str, Any], str | None], Ruling]
    """Given a case, and the level to advise at."""
    simulate: click.Command
    levels: Sequence[str] = ()
