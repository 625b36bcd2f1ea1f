"""The `game` option of shared commands, and which game is meant when it is left out."""

from typing import Any

from discord import app_commands

from bugbox.bot.chat.taps import UnknownTap
from bugbox.bot.game import Game
from bugbox.bot.registry import GAME_OF, GAMES
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Place

GAME_CHOICES = [app_commands.Choice(name=game.face.title(), value=key) for key, game in GAMES.items()]


def game_called(key: str) -> Game[Any]:
    if key not in GAMES:
        raise UnknownTap
    return GAMES[key]


async def game_meant(database: Database, place: Place, key: str | None) -> Game[Any]:
    """The game with this key, or else the one that this channel played last."""
    key = key or await sessions.latest_game(database, place)
    return GAME_OF.get(key or "") or next(iter(GAMES.values()))
