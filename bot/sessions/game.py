"""Everything that shared code needs from a game. Shared code never asks which game it has."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from discord import app_commands
from PIL.Image import Image

from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.chat.taps import Tap
from bugbox.bot.sessions.table import Play, PlayStep, Reply, Table
from bugbox.data.records import RoundResults, Status
from bugbox.data.standings import Profile, Tally
from bugbox.games.chance import Chance
from bugbox.games.common import Refused

S = TypeVar("S")


class Wait(NamedTuple):
    """The clock runs on for as long as the game gives an equal `Wait`."""

    occasion: Hashable
    time: timedelta


class Thought(NamedTuple):
    """A computer player's turn. `think` runs in another process, and gives the seat's actions."""

    seat: int
    think: Callable[[], Sequence[object]]


class Opening(NamedTuple):
    """A new session: its blank state, and the step that seats its first player."""

    state: Any
    step: PlayStep[Any]


class Chapter(NamedTuple):
    """A page of /rules."""

    title: str
    text: str
    picture: Picture


class Column(NamedTuple):
    heading: str
    cell: Callable[[Tally], str]


@dataclass(frozen=True, kw_only=True)
class Standings:
    is_rated: bool
    columns: Callable[[], Sequence[Column]]
    footnote: Callable[[], str]
    facts: Callable[[Profile], Sequence[tuple[str, str]]]
    """For /stats: labels and values."""


@dataclass(frozen=True, kw_only=True)
class Replays(Generic[S]):
    """All but `summary` are also given the events of the session's log."""

    summary: Callable[[Table[S]], str]
    encore: Callable[[Table[S], Sequence[Any]], Screen | None]
    """What is posted by itself when a game ends."""
    whole: Callable[[Table[S], Sequence[Any]], Picture | None]
    export: Callable[[Table[S], Sequence[Any]], object]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    key: str
    title: Callable[[], str]
    pitch: Callable[[], str]
    """A few lines for /help."""

    state_type: Any
    action_type: Any
    event_type: Any
    controls_type: Any = None
    rules: Callable[[S, int | None, Any, Chance], tuple[S, Sequence[Any]]]
    status: Callable[[S], Status]
    results: Callable[[S, Sequence[Any]], Sequence[RoundResults]]
    """The rounds that these events finished."""

    commands: app_commands.Group
    tap: Callable[[Play[S], Tap], Reply]
    """Besides its own verbs, a game knows `join`, `leave` and `end`."""
    after_action: Callable[[Play[S], S], None]
    """Given the state before: reposts, notifies, keeps a result, or resets the controls."""
    rematch: Callable[[Table[S], int], Opening]
    explain: Callable[[Refused, Table[S]], str]
    board: Callable[[Table[S]], Screen]
    samples: Callable[[], Iterable[Callable[[], bytes]]]
    """Drawn at start-up, so that the first players don't wait for the art."""

    wait: Callable[[Table[S]], Wait]
    lapse: object
    """The action that a passed deadline plays."""
    thought: Callable[[S], Thought | None] = lambda _state: None
    computer_name: Callable[[S, int], str | None]

    chapters: Callable[[], Sequence[Chapter]]
    standings: Standings
    replays: Replays[S]
    mascot: Callable[[int, Table[S] | None], Image] | None = None
    """A person's own creature for /stats, given their user id and their latest game."""
