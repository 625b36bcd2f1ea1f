"""Playing the deadlines that have passed, and starting what is set for a time."""

import logging
from datetime import timedelta
from typing import Any

from bugbox.data import deadlines
from bugbox.data.database import Database
from bugbox.games.contest import MissStart
from bugbox.sessions.backlog import Backlog
from bugbox.sessions.computer_turns import ComputerTurns
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.update import Update
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

LATEST_START = timedelta(hours=1)
"""If the bot was down at a set time, it starts the game up to this late. After that, the players have gone."""


class Scheduler:
    def __init__(
        self, database: Database, service: SessionService, uptime: Uptime, computer_turns: ComputerTurns, tasks: Tasks
    ) -> None:
        self._database, self._service, self._uptime, self._computer_turns = database, service, uptime, computer_turns
        self._backlog, self._starting = Backlog(self._settle, tasks), Backlog(self._start, tasks)

    async def tick(self) -> None:
        now = self._service.now()
        shards = await self._uptime.note(now)
        self._starting.add(await deadlines.starting(self._database, shards, now))
        self._backlog.add(await deadlines.due(self._database, shards, now))

    async def _settle(self, session_id: int) -> None:
        async with self._service.guarding(session_id):
            await self._service.apply(session_id, None, self._lapse)

    async def _start(self, session_id: int) -> None:
        async with self._service.guarding(session_id):
            await self._service.apply(session_id, None, self._begin)
            # Resume it even if its lobby's message was deleted, since its players are expecting it.
            await self._service.resume(session_id)

    def _begin(self, update: Update[Any]) -> None:
        session = update.session
        if session.starts_at is not None and (late := update.now - session.starts_at) >= 0:
            log.info("Session %s: its time has come", session.id)
            is_missed = late > LATEST_START.total_seconds()
            update.act_for(None, MissStart() if is_missed else self._service.rulebooks[session.game].lapse)

    def _lapse(self, update: Update[Any]) -> None:
        session = update.session
        rulebook = self._service.rulebooks[session.game]
        if rulebook.computer_turn(update.state):
            self._computer_turns.start(session.id)
        # Check the deadline again under the lock, since the player may have moved in the meantime.
        elif session.deadline is not None and session.deadline <= self._service.now():
            log.info("Session %s: a deadline passed", session.id)
            update.act_for(None, rulebook.lapse)
