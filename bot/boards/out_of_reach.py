"""What becomes of a game whose board can't be shown: more tries, a stopped clock, and word to its players."""

import logging

from cachetools import LRUCache

from bugbox.bot.boards.routes import Routes
from bugbox.bot.chat import permissions
from bugbox.bot.chat.failures import Undelivered, best_effort
from bugbox.bot.chat.layout import Text
from bugbox.bot.faces import notices
from bugbox.data import boards
from bugbox.data.database import Database
from bugbox.data.records import Session, Status
from bugbox.language import speaking
from bugbox.sessions.service import SessionService

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 15, 60, 300, 900)
"""The pauses before a board is tried again. After the last, it waits for a tap."""


class OutOfReach:
    def __init__(self, database: Database, service: SessionService, routes: Routes) -> None:
        self._database, self._service, self._routes, self._channels = database, service, routes, routes.channels
        self._told: LRUCache[int, None] = LRUCache(5000)

    async def try_later(self, session: Session, error: Undelivered) -> None:
        """On a route that can't, the board waits for the next tap, and no clock runs meanwhile."""
        log.warning("Session %s: could not show its board: %s", session.id, error)
        route, failures = self._routes.of(session), session.board.failures
        pause = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)] if route.can_try_later else 0
        if await boards.mark_failed(self._database, session, self._service.now() + pause) and route.can_try_later:
            await self._service.extend(session.id, pause)
            if error.is_lasting or failures >= len(RETRY_SECONDS):
                await self.suspend(session, tell=error.is_lasting)
        if error.was_blocked and (newest := next(iter(route.responders()), None)):
            with speaking(newest.language):
                await newest.tell(permissions.blocked())

    async def suspend(self, session: Session, *, tell: bool, is_home_gone: bool = False) -> None:
        self._routes.locations.remove(session)
        if not self._routes.of(session).can_try_later:
            return
        is_new = await self._service.suspend(session.id, session.place.channel_id)
        if is_new and tell and session.id not in self._told:
            self._told[session.id] = None
            # A cup finds its match a new place by itself.
            if session.status is Status.LIVE and session.place.is_server and session.parent_id is None:
                await self._tell(session, is_home_gone)

    async def _tell(self, session: Session, is_home_gone: bool) -> None:
        """In a thread's channel if there is one, and otherwise in direct messages."""
        with speaking(session.language):
            sentence = notices.out_of_reach(session.place.channel_id)
        if session.place.is_thread and not is_home_gone:
            async with best_effort("tell a thread's channel about its game"):
                await self._channels.post(session.place.home_id, Text(sentence))
                return
        snapshot = await self._service.read(session)
        for user_id in self._service.rulebooks[session.game].present(snapshot) - set(session.unpinged):
            async with best_effort("tell a player about their game"):
                await self._channels.send_direct(user_id, sentence)
