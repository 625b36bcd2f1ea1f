"""What follows a game's last board: its final replay, and putting its thread away. Neither is ever retried."""

from collections.abc import Awaitable, Callable

from bugbox.bot.boards.final_replays import FinalReplays
from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.boards.threads import GameThreads
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.sessions.changed import Changed, ChangeKind
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks


class Endings:
    def __init__(
        self,
        database: Database,
        service: SessionService,
        tasks: Tasks,
        *,
        publisher: Publisher,
        final_replays: FinalReplays,
        leftovers: Leftovers,
        threads: GameThreads,
    ) -> None:
        self._database, self._service, self._tasks = database, service, tasks
        self._publisher, self._final_replays = publisher, final_replays
        self._leftovers, self._threads = leftovers, threads
        self.followers: list[Callable[[int], Awaitable[None]]] = []
        """Each is given the id of a session that has ended, once its end has been shown."""

    def on_change(self, changed: Changed) -> None:
        if changed.kind is ChangeKind.ENDED:
            self._tasks.start(self._close(changed.session_id))

    async def _close(self, session_id: int) -> None:
        async with self._service.guarding(session_id):
            await self._publisher.show(session_id)
            stored = await sessions.load(self._database, session_id)
            session = stored if stored and not stored.is_suspended else None
            if session:
                await self._final_replays.post(session)
            for follow in self.followers:
                await follow(session_id)
            # Last, since an archived thread takes no deletion, and a message would open it again.
            if session and session.place.is_thread and await self._leftovers.clear_channel(session.place.channel_id):
                await self._threads.archive(session)
