"""/play and /help: the private menu from which everything starts."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

import discord

from bugbox.bot.boards.threads import may_open_thread
from bugbox.bot.chat import limits
from bugbox.bot.chat.origin import chosen_person
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import MENU, Form, Screen
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.faces.doors import SHOW
from bugbox.bot.faces.guests import chosen_guest
from bugbox.bot.features import play_menu
from bugbox.bot.features.game_option import game_called
from bugbox.bot.features.play_menu import IN_A_THREAD, Asker
from bugbox.bot.game import Game
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.bot.interactions.opener import Opener
from bugbox.data import preferences, puzzles, sessions
from bugbox.data.database import Database
from bugbox.language import _
from bugbox.sessions.errors import Damaged, PlaceTaken
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Opening


class Play(Feature):
    topic = MENU.topic

    def __init__(
        self,
        answering: Answering,
        database: Database,
        service: SessionService,
        opener: Opener,
        show_board: Callable[[Responder, int | None], Awaitable[None]],
    ) -> None:
        self._answering, self._database, self._service = answering, database, service
        self._opener, self._show_board = opener, show_board

    def commands(self) -> Sequence[Command]:
        return [
            command("play", "Start a game, or go on with one", self._play),
            command("help", "What Bugbox does, and how to start", self._help),
        ]

    async def _play(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._show_menu, limits.PICTURES)

    async def _help(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, lambda one: self._show_menu(one, with_help=True), limits.PICTURES)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        self._answering.spend(responder, limits.PICTURES)
        if tap.verb == MENU.verb:
            await self._show_menu(responder)
        elif tap.verb == SHOW.verb:
            await self._show_board(responder, int(tap.argument) if tap.argument.isdigit() else None)
        else:
            await self._start(responder, tap)

    async def _start(self, responder: Responder, tap: Tap) -> None:
        """The tap's argument is `<game key>.<choice>`, with `IN_A_THREAD` after the key to open a thread."""
        purpose = tap.argument.partition(".")[0]
        game = game_called(purpose.removesuffix(IN_A_THREAD))
        is_place_taken = purpose.endswith(IN_A_THREAD)
        try:
            if tap.verb == "contest" and (contest := game.contest):
                await self._opener.open(
                    responder, contest.key, contest.opening(), contest.clock, in_thread=is_place_taken
                )
            elif isinstance(opening := await self._opening(responder, game, tap), Form | Screen):
                await responder.reply(opening)
            else:
                await self._opener.open(responder, game.key, opening, None, in_thread=is_place_taken or None)
        except PlaceTaken:
            note = _("⚠️ That game didn't begin, because another is being played here.")
            await responder.show_privately(await self._menu(responder, note=note))

    async def _opening(self, responder: Responder, game: Game[Any], tap: Tap) -> Opening | Form | Screen:
        starts = game.starts
        if tap.verb == "start" and (way := starts.ways().get(tap.argument.partition(".")[2])):
            return way.opening()
        if tap.verb == "guest":
            name = chosen_guest((await preferences.of(self._database, responder.user.user_id)).guests, tap)
            return starts.with_guest(name) if isinstance(name, str) else name
        if tap.verb == "challenge" and starts.challenge and responder.place.has_company:
            opponent = chosen_person(responder.interaction, tap.value)
            if opponent and opponent.user_id != responder.user.user_id:
                return starts.challenge(opponent)
            return await self._menu(responder, note=play_menu.not_an_opponent())
        raise UnknownTap

    async def _show_menu(self, responder: Responder, *, with_help: bool = False) -> None:
        await responder.show_privately(await self._menu(responder, with_help=with_help))

    async def _menu(self, responder: Responder, *, with_help: bool = False, note: str = "") -> Screen:
        user_id, place, running = responder.user.user_id, responder.place, None
        if session := await sessions.live_in(self._database, place.channel_id):
            with suppress(Damaged):
                running = await self._service.read(session)
        here = await sessions.all_live_in(self._database, place.channel_id)
        asker = Asker(
            user_id,
            place,
            (await preferences.of(self._database, user_id)).guests,
            running,
            is_place_free=running is None or self._service.gives_way(running, user_id),
            may_open_thread=may_open_thread(responder),
            beside=[one for one in here if not (session and one.id == session.id)],
            has_replays=bool(await sessions.finished_in(self._database, place, 1)),
            is_new_to_bugball=await puzzles.is_new_to_bugball(self._database, user_id),
        )
        return play_menu.menu(asker, note, with_help=with_help)
