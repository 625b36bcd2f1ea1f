"""Playing a finished game again."""

from contextlib import suppress
from typing import Any

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.faces.doors import with_play_button
from bugbox.bot.faces.view import REMATCH
from bugbox.bot.features.replay import finished_here, finished_session
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.bot.interactions.moves import Moves
from bugbox.bot.interactions.opener import Opener
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Session
from bugbox.language import _
from bugbox.sessions.errors import Over, PlaceTaken
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import STRANGER, Snapshot, Update


class Rematch(Feature):
    topic = REMATCH.topic

    def __init__(
        self, answering: Answering, database: Database, service: SessionService, opener: Opener, moves: Moves
    ) -> None:
        self._answering, self._database, self._service = answering, database, service
        self._opener, self._moves = opener, moves

    async def of_the_last_game(self, responder: Responder) -> None:
        await self._service.conclude(responder.place)
        await self._open(responder, (await finished_here(self._database, responder.place))[0], "")

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if tap.verb != REMATCH.verb:
            raise UnknownTap
        self._answering.spend(responder, limits.PICTURES)
        session = await finished_session(self._database, responder.place, tap.session_id)
        await self._open(responder, session, tap.argument)

    async def _open(self, responder: Responder, session: Session, argument: str) -> None:
        finished = await self._service.read(session)
        seat = finished.seat_of(responder.user.user_id)
        if seat == STRANGER:
            raise with_play_button(_("Only its players can ask for a rematch. Would you like a game of your own?"))
        opening = self._service.rulebooks[session.game].rematch(finished, seat, argument)
        # Join an open rematch first. Opening one would challenge the rival, who may refuse challenges.
        if running := await sessions.live_in(self._database, responder.place.channel_id):
            with suppress(PlaceTaken, Over):
                await self._join(responder, running, finished, argument)
                return
        try:
            # Never open a thread for it, or the other players' taps on Rematch here would not find it.
            await self._opener.open(responder, session.game, opening, session.clock, in_thread=False)
        except PlaceTaken as taken:
            await self._join(responder, taken.running, finished, argument)

    async def _join(self, responder: Responder, running: Session, finished: Snapshot[Any], argument: str) -> None:
        """Join the rematch that another player has opened already."""
        game, seat = finished.session.game, finished.seat_of(responder.user.user_id)
        join = self._service.rulebooks[game].join_rematch

        def step(update: Update[Any]) -> None:
            if running.game != game or not join(update, finished, seat, argument):
                raise PlaceTaken(running)

        await self._moves.answer(responder, running.id, await self._moves.play(responder, running.id, step))
