"""The games that the bot plays."""

from typing import Any

from bugbox.bot.beetle.game import BEETLE
from bugbox.bot.bugball.game import BUGBALL
from bugbox.bot.game import Game, SessionKind

_ALL: tuple[Game[Any], ...] = (BEETLE, BUGBALL)
GAMES = {game.key: game for game in _ALL}
KINDS: dict[str, SessionKind[Any]] = {kind.key: kind for game in _ALL for kind in (game, game.contest) if kind}
"""The games and their contests, by the key that a session has."""
GAME_OF = {kind.key: game for game in _ALL for kind in (game, game.contest) if kind}
