"""/play and /help, and the taps on the menu."""

from collections.abc import Sequence

import discord

from bugbox.bot.chat import limits
from bugbox.bot.chat.origin import chosen_person
from bugbox.bot.chat.pages import page_asked
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import MENU, Buttons, Form, Screen, back_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.faces.doors import GAME_MENU, MORE, SHOW, WHICH, play_button
from bugbox.bot.faces.extras import COMPUTER
from bugbox.bot.faces.guests import chosen_guest
from bugbox.bot.features.game_group import GameGroup
from bugbox.bot.features.menu.asker import asker_of
from bugbox.bot.features.menu.finding import FIND, all_games
from bugbox.bot.features.menu.first_screen import banner, everything_else, first_screen
from bugbox.bot.features.menu.help import HELP, help_page
from bugbox.bot.features.menu.lead import GAME_HERE, running_here
from bugbox.bot.features.menu.starting import PEOPLE, Answers, how_with_people, whom_to_play
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.bot.interactions.here import here_for
from bugbox.bot.interactions.opener import Opener
from bugbox.data import followers, sessions
from bugbox.data.database import Database
from bugbox.data.followers import ANY_GAME
from bugbox.language import _
from bugbox.sessions.errors import GuestsOff, PlaceTaken
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Opening

_TYPED = "typed"
"""The argument of help that was opened by its command, and so has no panel to go back to."""


class Play(Feature):
    topic = MENU.topic
    works_anywhere = True

    def __init__(
        self, answering: Answering, database: Database, service: SessionService, opener: Opener, games: GameGroup
    ) -> None:
        self._answering, self._database, self._service = answering, database, service
        self._opener, self._games = opener, games

    def commands(self) -> Sequence[Command]:
        return [
            command("play", "Start a game, or go on with one", self._play),
            command("help", "What Bugbox does, and how to start", self._help),
        ]

    async def _play(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, lambda responder: self.on_tap(responder, MENU), anywhere=True)

    async def _help(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(
            interaction, lambda one: self.on_tap(one, HELP._replace(argument=_TYPED)), anywhere=True
        )

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        self._answering.spend(responder, limits.PICTURES)
        if tap.verb not in (SHOW.verb, WHICH.verb, HELP.verb):
            await self._answering.gate.admit(responder)
        match tap.verb:
            case FIND.verb:
                await responder.show_privately(await self._find(responder, page_asked(tap)))
            case SHOW.verb:
                await self._games.show_board(responder, int(tap.argument) if tap.argument.isdigit() else None)
            case WHICH.verb:
                await self._games.ask_which(responder, tap.argument.partition(".")[0], page_asked(tap))
            case "start" | "guest" | "challenge" | "contest":
                await self._start(responder, tap)
            case _:
                await responder.show_privately(await self._panel(responder, tap) or await self._first(responder))

    async def _first(self, responder: Responder, note: str = "") -> Screen:
        return first_screen(await asker_of(self._database, self._service, responder), note)

    async def _find(self, responder: Responder, page: int) -> Screen:
        is_following = await followers.follows(
            self._database, responder.place.guild_id, ANY_GAME, responder.user.user_id
        )
        return all_games(await asker_of(self._database, self._service, responder), page, is_following=is_following)

    async def _panel(self, responder: Responder, tap: Tap, note: str = "") -> Screen | None:
        """None for the first screen, which also stands in for a question that no longer fits this channel."""
        if tap.verb == MENU.verb:
            return None
        if tap.verb == HELP.verb:
            return help_page(tap, play_button() if tap.argument.startswith(_TYPED) else back_button(MORE))
        actor, here = (
            await self._answering.gate.actor_of(responder),
            await here_for(self._database, self._service, responder),
        )
        match tap.verb:
            case MORE.verb:
                return everything_else(
                    here, has_replays=bool(await sessions.finished_in(self._database, here.place, 1))
                )
            case GAME_HERE.verb if here.running:
                lead = running_here(here.running, responder.user.user_id)
                return Screen([banner(), lead.text, Buttons(lead.buttons), row(back_button(MENU))])
            case GAME_MENU.verb if here.can_start:
                return whom_to_play(Answers.of(tap).game, here, actor)
            case PEOPLE.verb if here.can_start:
                answers = Answers.of(tap)
                return how_with_people(
                    answers.game, here, actor, answers.clock or await self._opener.usual_clock(here.place), note
                )
            case GAME_HERE.verb | GAME_MENU.verb | PEOPLE.verb:
                return None
        raise UnknownTap

    async def _start(self, responder: Responder, tap: Tap) -> None:
        game, in_thread, clock = answers = Answers.of(tap)
        try:
            if tap.verb == "contest" and (contest := game.contest):
                clock = contest.clock or clock
                await self._opener.open(responder, contest.key, contest.opening(), clock, in_thread=in_thread)
            elif isinstance(opening := await self._opening(responder, answers, tap), Form | Screen):
                await responder.reply(opening)
            else:
                await self._opener.open(responder, game.key, opening, clock, in_thread=in_thread or None)
        except PlaceTaken:
            note = _("⚠️ That game didn't begin, because another is being played here.")
            await responder.show_privately(await self._first(responder, note))

    async def _opening(self, responder: Responder, answers: Answers, tap: Tap) -> Opening | Form | Screen:
        starts = answers.game.starts
        ways = {COMPUTER: starts.computer(), **starts.levels(), **starts.with_people()}
        if tap.verb == "start" and (way := ways.get(tap.values[0] if tap.values else tap.argument.partition(".")[2])):
            return way.opening()
        if tap.verb == "guest":
            if not (actor := await self._answering.gate.actor_of(responder)).may_bring_guests:
                raise GuestsOff
            name = chosen_guest(
                actor.preferences.guests, tap, back=back_button(GAME_MENU._replace(argument=answers.game.key))
            )
            return starts.with_guest(name) if isinstance(name, str) else name
        if tap.verb == "challenge" and starts.challenge and responder.place.has_company:
            opponent = chosen_person(responder.interaction, tap.value)
            if opponent and opponent.user_id != responder.user.user_id:
                return starts.challenge(opponent)
            note = "⚠️ " + _("Choose another person to challenge, or go back to play the computer.")
            return await self._panel(responder, answers.tap(PEOPLE.verb), note) or await self._first(responder)
        raise UnknownTap
