"""What a game gives the shared commands: its ways to start, its rules to read, its standings and its replays."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from PIL.Image import Image

from bugbox.bot.chat.screen import Button, Picture, Screen
from bugbox.bot.faces.view import View
from bugbox.data.records import Player, Preferences
from bugbox.data.standings import Profile
from bugbox.sessions.update import Opening, Snapshot

S = TypeVar("S")
COMPUTER = "computer"


class Chapter(NamedTuple):
    """A part of /rules."""

    title: str
    text: str
    picture: Picture
    more: Sequence[tuple[str, str]] = ()
    """The titles and texts of further pages, for what has no room under the picture."""


class Guide(NamedTuple):
    cover: Callable[[], Picture]
    """A low picture with the game's name, for the menu."""
    blurb: Callable[[], str]
    """A line for the menu."""
    chapters: Callable[[], Sequence[Chapter]]


class StartButton(NamedTuple):
    """A button in the menu."""

    label: str
    opening: Callable[[], Opening]
    emoji: str | None = None
    needs_company: bool = False


@dataclass(frozen=True, kw_only=True)
class Starts:
    """The menu's buttons are given by keys that differ. Buttons already posted carry them, so never change one."""

    emoji: str
    computer: Callable[[], StartButton]
    """Its key is `COMPUTER`."""
    levels: Callable[[], Mapping[str, StartButton]] = dict
    """For a list under that button."""
    with_people: Callable[[], Mapping[str, StartButton]]
    with_guest: Callable[[str], Opening]
    challenge: Callable[[Player], Opening] | None = None


@dataclass(frozen=True, kw_only=True)
class Standings(Generic[S]):
    facts: Callable[[Profile], Sequence[tuple[str, str]]]
    """For /stats: labels and values. A label with no value is a sentence."""
    mascot: Callable[[int, Preferences, Snapshot[S] | None], Image] | None = None
    """A person's own creature for /stats, given their user id, preferences and latest game."""


@dataclass(frozen=True, kw_only=True)
class Replays(Generic[S]):
    """How a finished game is shown again. The sequence that most of these take is the events of its log."""

    summary: Callable[[View[S]], str]
    export: Callable[[View[S], Sequence[Any]], object]
    whole: Callable[[View[S], Sequence[Any]], Picture | None]
    final: Callable[[View[S], Sequence[Any]], Screen | None] = lambda _view, _events: None
    """The screen that the bot posts unasked when a game ends, if any."""
    button: Callable[[View[S]], Button | None] = lambda _view: None
    """An extra button to show beside Export."""
