"""Work in flight, so that a shutdown can wait for it and no failure goes unseen."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from bugbox.bot.sessions.notices import GameOver
from bugbox.data import deadlines
from bugbox.data.errors import StorageError

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, bot: "Bugbox") -> None:
        self._bot = bot
        self._tasks: set[asyncio.Task[Any]] = set()
        self.is_draining = False

    def start(self, chore: Coroutine[Any, Any, None], session_id: int) -> None:
        task = asyncio.create_task(self._guard(chore, session_id))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @contextmanager
    def in_flight(self) -> Iterator[None]:
        """Count the running task as work in flight."""
        tasks = set(filter(None, [asyncio.current_task()]))
        self._tasks |= tasks
        try:
            yield
        finally:
            self._tasks -= tasks

    async def drain(self, seconds: float) -> None:
        """Let what has begun finish. Whatever is cut off has been stored whole, or not at all."""
        self.is_draining = True
        if self._tasks:
            _done, late = await asyncio.wait(self._tasks, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _guard(self, chore: Coroutine[Any, Any, None], session_id: int) -> None:
        try:
            await chore
        except GameOver:
            pass
        except StorageError as error:
            log.warning("Session %s: %s", session_id, error)
        except Exception:
            log.exception("Session %s failed, and is parked until a player comes back to it", session_id)
            with suppress(StorageError):
                await deadlines.park(self._bot.database, session_id, self._bot.now())
