"""Opening a session for a person, in their channel or in a thread of its own."""

from typing import Any

from bugbox.bot.boards.threads import GameThreads
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.words import Notice, bold
from bugbox.bot.faces.doors import with_play_button
from bugbox.bot.interactions.challenge_limits import ChallengeLimits
from bugbox.bot.interactions.moves import Moves
from bugbox.data import preferences, sessions, settings
from bugbox.data.database import Database
from bugbox.data.records import Clock
from bugbox.language import _, speaking
from bugbox.sessions.errors import PlaceTaken
from bugbox.sessions.rulebook import Opening
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Update


class Opener:
    def __init__(self, database: Database, service: SessionService, moves: Moves, threads: GameThreads) -> None:
        self._database, self._service, self._moves, self._threads = database, service, moves, threads
        self._challenges = ChallengeLimits(service.now)
        service.subscribe(self._challenges.on_change)

    async def open(
        self, responder: Responder, game: str, opening: Opening, clock: Clock | None, *, in_thread: bool | None = None
    ) -> None:
        """Unless `in_thread` says, a slow game gets one."""
        await self._check_invited(opening)
        await self._moves.overdue.make_way(responder)
        if responder.is_muted:
            if running := await sessions.live_in(self._database, responder.place.channel_id):
                raise PlaceTaken(running)
            raise Notice(_("Only you would see that board here. Ask someone else to start the game."))
        chosen = await settings.in_force(self._database, responder.place)
        clock, place = clock or Clock(chosen.get("clock", Clock.LIVE)), responder.place
        if (clock is Clock.SLOW and self._service.has_clocks) if in_thread is None else in_thread:
            with speaking(chosen.get("language", responder.language)):
                place = await self._threads.open(responder, game)

        def step(update: Update[Any]) -> None:
            opening.step(update)
            self._challenges.quieten(update)

        actor = await self._moves.actor_of(responder)
        session_id = await self._service.open(
            game, opening._replace(step=step), place, actor, language=responder.language, clock=clock
        )
        if place == responder.place:
            await self._moves.show(responder, session_id)
            return
        sentence = _("Your game has a thread of its own: {thread}")
        if in_thread is None:
            sentence = _("A slow game gets its own thread, so this channel stays free: {thread}")
        await responder.tell(sentence.format(thread=f"<#{place.channel_id}>"))

    async def _check_invited(self, opening: Opening) -> None:
        if (invited := opening.invited) and not (
            await preferences.of(self._database, invited.user_id)
        ).takes_challenges:
            sentence = _("{name} doesn't take challenges. They can still accept one that is open to anyone.")
            raise with_play_button(sentence.format(name=bold(invited.name)))
