"""What follows a session's end: its last board, its final replay or the month's table, and putting its thread away."""

import asyncio
from collections.abc import Awaitable, Callable

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.boards.threads import GameThreads
from bugbox.bot.chat.screen import Screen
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Session
from bugbox.language import speaking
from bugbox.sessions.service import Changed, ChangeKind, SessionService
from bugbox.sessions.tasks import Tasks


class Endings:
    """Of these, only the board is tried again after a failure or a crash."""

    def __init__(
        self,
        database: Database,
        service: SessionService,
        tasks: Tasks,
        publisher: Publisher,
        threads: GameThreads,
        *,
        table_after: Callable[[Database, Session], Awaitable[Screen | None]],
    ) -> None:
        self._database, self._service, self._tasks = database, service, tasks
        self._publisher, self._threads, self._table_after = publisher, threads, table_after
        self.under_way: dict[int, asyncio.Task[None]] = {}
        """By session, for as long as its end is being shown."""
        service.subscribe(self._on_end, ChangeKind.ENDED)

    def _on_end(self, changed: Changed) -> None:
        task = self.under_way[changed.session_id] = self._tasks.start(self._show_end(changed.session_id))
        task.add_done_callback(lambda _task: self.under_way.pop(changed.session_id, None))
        if changed.successor is not None:
            self._publisher.hold(changed.successor, task)

    async def _show_end(self, session_id: int) -> None:
        async with self._service.guarding(session_id):
            await self._publisher.show(session_id)
            if (session := await sessions.load(self._database, session_id)) and not session.is_suspended:
                await self._publisher.post_replay(session)
                with speaking(session.language):
                    await self._publisher.post_below(session, await self._table_after(self._database, session))
                # A match's thread is left to its cup, which may need it for another game.
                if session.parent_id is None:
                    await self._threads.archive(session)
