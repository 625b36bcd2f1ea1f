"""Finding the boards that are behind: after a failure, a restart or a reset clock."""

from collections.abc import Callable

from bugbox.bot.boards.publisher import Publisher
from bugbox.data import boards
from bugbox.data.database import Database
from bugbox.sessions.backlog import MOST_IN_HAND, Backlog
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.uptime import Uptime


class Retries:
    def __init__(
        self, database: Database, now: Callable[[], float], uptime: Uptime, publisher: Publisher, tasks: Tasks
    ) -> None:
        self._database, self._now, self._uptime, self._publisher = database, now, uptime, publisher
        self._backlog = Backlog(publisher.show, tasks)

    async def tick(self) -> None:
        behind = await boards.behind(self._database, self._uptime.shards, self._now(), 2 * MOST_IN_HAND)
        self._backlog.add([session_id for session_id in behind if not self._publisher.is_busy(session_id)])
