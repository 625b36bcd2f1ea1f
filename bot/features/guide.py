"""/rules, for the asker's eyes only."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Button, Buttons, Menu, Option, Screen
from bugbox.bot.chat.taps import Tap, number_in
from bugbox.bot.faces.doors import menu_button
from bugbox.bot.faces.view import RULES
from bugbox.bot.features.feature import Command, Feature, command
from bugbox.bot.features.game_option import GAME_CHOICES, game_called, game_meant
from bugbox.bot.game import Game
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.registry import GAMES
from bugbox.data.database import Database
from bugbox.language import _


class Rules(Feature):
    topic = RULES.topic

    def __init__(self, answering: Answering, database: Database) -> None:
        self._answering, self._database = answering, database

    def commands(self) -> Sequence[Command]:
        return [command("rules", "Learn a game, with pictures", self._rules)]

    @app_commands.describe(game="Which game")
    @app_commands.choices(game=GAME_CHOICES)
    async def _rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def handler(responder: Responder) -> None:
            await responder.send_private(_chapter(await game_meant(self._database, responder.place, game), 0))

        await self._answering.serve(interaction, handler, limits.PICTURES)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        key, _dot, number = tap.argument.partition(".")
        game = game_called(key)
        chapter = number_in(range(len(game.guide.chapters())), tap.values[0] if tap.values else number or "0")
        self._answering.spend(responder, limits.PICTURES)
        await responder.show_privately(_chapter(game, chapter))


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
            "### " + ": ".join(dict.fromkeys((game.face.title(), title))),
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
