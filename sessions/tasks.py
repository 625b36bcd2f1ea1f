"""Work in flight, so that a shutdown can wait for it and no failure goes unseen."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from bugbox.data.errors import StorageError

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self.is_stopping = False

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    @contextmanager
    def in_flight(self) -> Iterator[None]:
        """Count the running task as work in flight."""
        tasks = set(filter(None, [asyncio.current_task()]))
        self._tasks |= tasks
        try:
            yield
        finally:
            self._tasks -= tasks

    async def wind_down(self, seconds: float) -> None:
        """Take on nothing new, and wait for the work that is in flight now."""
        self.is_stopping = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)

    async def finish(self, seconds: float) -> None:
        """Wait for all work, and whatever it starts. What is cut off has been stored whole, or not at all."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StorageError):
            log.warning("The database failed: %s", error)
        elif error:
            log.error("A task failed", exc_info=error)
