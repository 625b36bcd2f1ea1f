"""The `game` option of shared commands, and which game is meant when it is left out."""

from typing import TYPE_CHECKING, Any

from discord import app_commands

from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.taps import UnknownTap
from bugbox.bot.registry import GAMES
from bugbox.bot.sessions.game import Game
from bugbox.data import sessions

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

GAME_CHOICES = [app_commands.Choice(name=game.title(), value=key) for key, game in GAMES.items()]


def game_called(key: str) -> Game[Any]:
    if key not in GAMES:
        raise UnknownTap
    return GAMES[key]


async def game_meant(bot: "Bugbox", exchange: Exchange, key: str | None) -> Game[Any]:
    """The one named, or else the one this channel played last."""
    key = key or await sessions.latest_game(bot.database, exchange.place)
    return GAMES.get(key or "") or next(iter(GAMES.values()))
