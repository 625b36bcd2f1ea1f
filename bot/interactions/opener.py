"""Opening a session for a person, in their channel or in a thread of its own."""

from typing import Any

from bugbox.bot.boards.threads import GameThreads
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.words import Notice
from bugbox.bot.interactions.challenge_limits import ChallengeLimits
from bugbox.bot.interactions.moves import Moves, actor_of
from bugbox.data import sessions, settings
from bugbox.data.database import Database
from bugbox.data.records import Clock
from bugbox.language import _, speaking
from bugbox.sessions.rulebook import Opening
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Update


class Opener:
    def __init__(self, database: Database, service: SessionService, moves: Moves, threads: GameThreads) -> None:
        self._database, self._service, self._moves, self._threads = database, service, moves, threads
        self._challenges = ChallengeLimits(service.now)
        service.subscribe(self._challenges.on_change)

    async def open(
        self, responder: Responder, game: str, opening: Opening, clock: Clock | None, *, stays_here: bool = False
    ) -> None:
        await self._moves.overdue.make_way(responder)
        if responder.is_muted and not await sessions.live_in(self._database, responder.place.channel_id):
            raise Notice(_("Only you would see that board here. Ask someone else to start the game."))
        chosen = await settings.in_force(self._database, responder.place)
        clock, place = clock or Clock(chosen.get("clock", Clock.LIVE)), responder.place
        if clock is Clock.SLOW and self._service.has_clocks and not stays_here:
            with speaking(chosen.get("language", responder.language)):
                place = await self._threads.open(responder, game)

        def step(update: Update[Any]) -> None:
            opening.step(update)
            self._challenges.quieten(update)

        session_id = await self._service.open(
            game, opening._replace(step=step), place, actor_of(responder), language=responder.language, clock=clock
        )
        if place == responder.place:
            await self._moves.show(responder, session_id)
        else:
            sentence = _("A slow game gets its own thread, so this channel stays free: {thread}")
            await responder.tell(sentence.format(thread=f"<#{place.channel_id}>"))
