"""/rules, for the asker's eyes only."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.pages import page_asked, page_of
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Menu, Option, Picture, Screen, row
from bugbox.bot.chat.taps import Tap, number_in
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces.doors import way_back
from bugbox.bot.faces.extras import Chapter
from bugbox.bot.faces.view import RULES
from bugbox.bot.features.game_option import game_called
from bugbox.bot.game import Game
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.bot.registry import GAME_OF, GAMES, KINDS
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.language import _

_PAGE = "page"


class RulesCommand(Feature):
    topic = RULES.topic
    works_anywhere = True

    def __init__(self, answering: Answering, database: Database) -> None:
        self._answering, self._database = answering, database

    def commands(self) -> Sequence[Command]:
        return [command("rules", "Learn a game, with pictures", self._rules)]

    @app_commands.describe(game="Which game")
    @app_commands.choices(game=[app_commands.Choice(name=kind.face.title(), value=key) for key, kind in KINDS.items()])
    async def _rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def handler(responder: Responder) -> None:
            key = game or await sessions.latest_game(self._database, responder.place) or ""
            await responder.send_private(_first_page(key if key in KINDS else next(iter(GAMES))))

        await self._answering.serve(interaction, handler, limits.PICTURES)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        """The argument is a game's key, and after a dot a chapter, or for `_PAGE` a page."""
        head, _dot, number = tap.argument.partition(".")
        key, dash, mark = head.partition("-")
        self._answering.spend(responder, limits.PICTURES)
        if (asked := tap.values[0] if tap.values else number or key) in KINDS:
            screen = _first_page(asked, dash + mark)
        elif tap.verb == _PAGE:
            screen = _page(game_called(key), page_asked(tap), dash + mark)
        else:
            chapters = (game := game_called(key)).guide.chapters()
            screen = _page(game, _pages_in(chapters[: number_in(range(len(chapters)), asked)]), dash + mark)
        await responder.show_privately(screen)


def _first_page(key: str, mark: str = "") -> Screen:
    """The page that /rules opens on. A drive or a cup is explained in the last chapter of its game."""
    game = GAME_OF[key]
    return _page(game, 0 if key == game.key else _pages_in(game.guide.chapters()[:-1]), mark)


def _pages_in(chapters: Sequence[Chapter]) -> int:
    return sum(1 + len(chapter.more) for chapter in chapters)


def _page(game: Game[Any], number: int, mark: str) -> Screen:
    """`mark` says which panel the rules were opened from."""
    chapters, name = game.guide.chapters(), game.face.title()
    pages: list[tuple[Chapter, str, str, Picture | None]] = []
    for one in chapters:
        pages += [(one, one.title, one.text, one.picture), *((one, title, text, None) for title, text in one.more)]
    page = page_of(pages, number)
    [(shown, title, text, picture)] = page.items
    options = [
        Option(one.title, str(index), dotted(*(title for title, _text in one.more)), is_chosen=one is shown)
        for index, one in enumerate(chapters)
    ]
    options += [
        Option(_("Rules: {game}").format(game=other.face.title()), key)
        for key, other in GAMES.items()
        if other is not game
    ]
    tap = Tap(RULES.topic, _PAGE, game.key + mark)
    return Screen(
        [
            page.heading(title if title.startswith(name) or not picture else f"{name}: {title}"),
            picture,
            text,
            Menu(name, tap._replace(verb="turn"), options),
            row(*page.buttons(tap), way_back(tap)),
        ]
    )
