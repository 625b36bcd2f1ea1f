"""The pieces that make up a game. Each part of the bot is handed only the pieces that it uses."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from bugbox.bot.faces.extras import Guide, Looks, Replays, Standings, Starts
from bugbox.bot.faces.face import Face
from bugbox.bot.interactions.game_commands import GameCommands
from bugbox.sessions.rulebook import Rulebook

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    rulebook: Rulebook[S]
    face: Face[S]
    commands: type[GameCommands]
    starts: Starts[S]
    guide: Guide
    standings: Standings[S]
    replays: Replays[S]
    looks: Looks | None = None

    @property
    def key(self) -> str:
        return self.rulebook.key
