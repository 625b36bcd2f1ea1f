"""/rules, for the asker's eyes only."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Button, Buttons, Menu, Option, Screen, menu_button
from bugbox.bot.chat.taps import Tap, number_in
from bugbox.bot.faces.view import RULES
from bugbox.bot.features.game_option import game_called
from bugbox.bot.game import Game
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.bot.registry import GAME_OF, GAMES, KINDS
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.language import _


class RulesCommand(Feature):
    topic = RULES.topic

    def __init__(self, answering: Answering, database: Database) -> None:
        self._answering, self._database = answering, database

    def commands(self) -> Sequence[Command]:
        return [command("rules", "Learn a game, with pictures", self._rules)]

    @app_commands.describe(game="Which game")
    @app_commands.choices(game=[app_commands.Choice(name=kind.face.title(), value=key) for key, kind in KINDS.items()])
    async def _rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def handler(responder: Responder) -> None:
            key = game or await sessions.latest_game(self._database, responder.place) or ""
            await responder.send_private(_first_chapter(key if key in KINDS else next(iter(GAMES))))

        await self._answering.serve(interaction, handler, limits.PICTURES)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        key, _dot, number = tap.argument.partition(".")
        self._answering.spend(responder, limits.PICTURES)
        if key in KINDS and not (number or tap.values):
            await responder.show_privately(_first_chapter(key))
            return
        game = game_called(key)
        chapter = number_in(range(len(game.guide.chapters())), tap.values[0] if tap.values else number)
        await responder.show_privately(_chapter(game, chapter))


def _first_chapter(key: str) -> Screen:
    """The page that /rules opens on. A drive or a cup is explained in the last chapter of its game."""
    game = GAME_OF[key]
    return _chapter(game, 0 if key == game.key else len(game.guide.chapters()) - 1)


def _chapter(game: Game[Any], number: int) -> Screen:
    chapters = game.guide.chapters()
    title, text, picture = chapters[number]
    options = [Option(chapter.title, str(index), is_chosen=index == number) for index, chapter in enumerate(chapters)]
    onward = [
        Button(following.title, RULES._replace(argument=f"{game.key}.{number + 1}"), emoji="▶️")
        for following in chapters[number + 1 : number + 2]
    ]
    return Screen(
        [
            "### " + (title if title.startswith(game.face.title()) else f"{game.face.title()}: {title}"),
            picture,
            text,
            Menu(game.face.title(), Tap(RULES.topic, "turn", game.key), options),
            Buttons([*onward, *_other_games(game), menu_button()]),
        ]
    )


def _other_games(shown: Game[Any]) -> list[Button]:
    return [
        Button(_("Rules: {game}").format(game=game.face.title()), RULES._replace(argument=game.key), emoji="📖")
        for game in GAMES.values()
        if game is not shown
    ]
