"""What becomes of a game whose board can't be shown: more tries, a stopped clock, and word to its players."""

import logging

from cachetools import LRUCache

from bugbox.bot.boards.locations import Locations
from bugbox.bot.chat.channels import Channels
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
    def __init__(self, database: Database, service: SessionService, channels: Channels, locations: Locations) -> None:
        self._database, self._service, self._channels, self._locations = database, service, channels, locations
        self._told: LRUCache[int, None] = LRUCache(5000)

    async def try_later(self, session: Session, error: Undelivered) -> None:
        log.warning("Session %s: could not show its board: %s", session.id, error)
        failures = session.board.failures
        pause = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
        if not await boards.mark_failed(self._database, session, self._service.now() + pause):
            return
        await self._service.extend(session.id, pause)
        if error.is_lasting or failures >= len(RETRY_SECONDS):
            await self.suspend(session, tell=error.is_lasting)

    async def wait_for_a_tap(self, session: Session, error: Undelivered) -> None:
        """Where there is no bot, no clock runs meanwhile, so nothing needs stopping."""
        log.warning("Session %s: could not show its board, which waits for a tap: %s", session.id, error)
        await boards.mark_failed(self._database, session, self._service.now())

    async def suspend(self, session: Session, *, tell: bool, is_home_gone: bool = False) -> None:
        self._locations.remove(session)
        if not session.place.has_bot:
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
