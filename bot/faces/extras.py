"""What a game gives the shared commands: its ways to start, its rules to read, its standings and its replays."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from discord import ButtonStyle
from PIL.Image import Image

from bugbox.bot.chat.screen import Button, Picture, Screen
from bugbox.bot.chat.taps import Tap
from bugbox.bot.faces.view import View
from bugbox.data.records import Look, Player, Preferences
from bugbox.data.standings import Profile, Tally
from bugbox.sessions.rulebook import Opening
from bugbox.sessions.snapshot import Snapshot
from bugbox.sessions.update import Update

S = TypeVar("S")


class Chapter(NamedTuple):
    """A page of /rules."""

    title: str
    text: str
    picture: Picture


class Guide(NamedTuple):
    blurb: Callable[[], str]
    """A line for the menu."""
    chapters: Callable[[], Sequence[Chapter]]


class Start(NamedTuple):
    """A button in the menu."""

    label: str
    emoji: str
    style: ButtonStyle
    opening: Callable[[], Opening]
    needs_company: bool = False


@dataclass(frozen=True, kw_only=True)
class Starts:
    ways: Callable[[], Mapping[str, Start]]
    """Posted buttons carry the keys."""
    with_guest: Callable[[str], Opening]
    challenge: Callable[[Player], Opening] | None = None


class Looks(NamedTuple):
    """For a game in which a player has a creature of their own."""

    title: Callable[[], str]
    usual: Callable[[int], Look]
    """By their id, until they choose."""
    screen: Callable[[Look, Tap], Screen]
    """Its controls are this tap, with verbs of their own."""
    choose: Callable[[Look, Tap], Look]
    worn: Mapping[str, Callable[[Any, int], Look]]
    """By the kind of session. What a seat has, given the state."""
    wear: Mapping[str, Callable[[Update[Any]], None]]
    """By the kind of session. Gives the acting person and their guests what they have chosen."""


class Column(NamedTuple):
    heading: str
    cell: Callable[[Tally], str]


@dataclass(frozen=True, kw_only=True)
class Standings(Generic[S]):
    columns: Callable[[], Sequence[Column]]
    footnote: Callable[[], str]
    facts: Callable[[Profile], Sequence[tuple[str, str]]]
    """For /stats: labels and values."""
    mascot: Callable[[int, Preferences, Snapshot[S] | None], Image] | None = None
    """A person's own creature for /stats, given their user id, preferences and latest game."""


@dataclass(frozen=True, kw_only=True)
class Replays(Generic[S]):
    """All but `summary` and `button` are also given the events of the session's log."""

    summary: Callable[[View[S]], str]
    export: Callable[[View[S], Sequence[Any]], object]
    whole: Callable[[View[S], Sequence[Any]], Picture | None]
    final: Callable[[View[S], Sequence[Any]], Screen | None] = lambda _view, _events: None
    """What is posted by itself when a game ends."""
    button: Callable[[View[S]], Button | None] = lambda _view: None
    """To go beside Export."""
