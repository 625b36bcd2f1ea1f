"""The games that the bot plays."""

from typing import Any

from bugbox.bot.beetle.game import BEETLE
from bugbox.bot.bugball.game import BUGBALL
from bugbox.bot.game import Game

_ALL: tuple[Game[Any], ...] = (BEETLE, BUGBALL)
GAMES = {game.key: game for game in _ALL}
