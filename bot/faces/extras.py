"""What a game gives the shared commands: its rules to read, its standings and its replays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from PIL.Image import Image

from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.faces.view import View
from bugbox.data.standings import Profile, Tally
from bugbox.sessions.snapshot import Snapshot

S = TypeVar("S")


class Chapter(NamedTuple):
    """A page of /rules."""

    title: str
    text: str
    picture: Picture


class Guide(NamedTuple):
    blurb: Callable[[], str]
    """A few lines for /help."""
    chapters: Callable[[], Sequence[Chapter]]


class Column(NamedTuple):
    heading: str
    cell: Callable[[Tally], str]


@dataclass(frozen=True, kw_only=True)
class Standings(Generic[S]):
    columns: Callable[[], Sequence[Column]]
    footnote: Callable[[], str]
    facts: Callable[[Profile], Sequence[tuple[str, str]]]
    """For /stats: labels and values."""
    mascot: Callable[[int, Snapshot[S] | None], Image] | None = None
    """A person's own creature for /stats, given their user id and their latest game."""


@dataclass(frozen=True, kw_only=True)
class Replays(Generic[S]):
    """All but `summary` are also given the events of the session's log."""

    summary: Callable[[View[S]], str]
    export: Callable[[View[S], Sequence[Any]], object]
    whole: Callable[[View[S], Sequence[Any]], Picture | None]
    final: Callable[[View[S], Sequence[Any]], Screen | None] = lambda _view, _events: None
    """What is posted by itself when a game ends."""
