"""The pieces that make up a game. Each part of the bot is handed only the pieces that it uses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bugbox.bot.faces.extras import Guide, Replays, Standings, Starts
from bugbox.bot.faces.face import Face
from bugbox.bot.interactions.game_commands import GameCommands
from bugbox.data.records import Clock
from bugbox.games.contest import Plan
from bugbox.sessions.rulebook import Rulebook
from bugbox.sessions.update import Opening

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class SessionKind(Generic[S]):
    """Whatever has a board."""

    rulebook: Rulebook[S]
    face: Face[S]
    replays: Replays[S]

    @property
    def key(self) -> str:
        return self.rulebook.key


@dataclass(frozen=True, kw_only=True)
class Contest(SessionKind[S]):
    """A game's way for a whole room to play. Its rules are the last chapter of that game's."""

    label: Callable[[], str]
    """For the menu's button."""
    opening: Callable[[], Opening]
    opening_from: Callable[[str, Plan], Opening]
    """With its command's options, as a button carries them."""
    clock: Clock | None = None
    """If the channel's is of no use to it."""
    needs_company: bool = False


@dataclass(frozen=True, kw_only=True)
class Game(SessionKind[S]):
    commands: type[GameCommands]
    starts: Starts
    guide: Guide
    standings: Standings[S]
    contest: Contest[Any] | None = None
