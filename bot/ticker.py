"""Running the timed work every few seconds."""

import logging
from asyncio import Task, create_task, sleep
from collections.abc import Awaitable, Callable, Sequence

from bugbox.data.errors import StorageError
from bugbox.sessions import uptime

log = logging.getLogger(__name__)


class Ticker:
    def __init__(self, jobs: Sequence[Callable[[], Awaitable[None]]]) -> None:
        self._jobs = jobs
        self._task: Task[None] | None = None

    def start(self) -> None:
        if not self._task or self._task.done():
            self._task = create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        # discord.py's `tasks.loop` sleeps until a time of day, so it would stall when the clock is set back.
        while True:
            await self._tick()
            await sleep(uptime.TICK_SECONDS)

    async def _tick(self) -> None:
        for job in self._jobs:
            try:
                await job()
            except StorageError as error:
                log.warning("Clocks and timed work wait while the database can't be written: %s", error)
            except Exception:
                log.exception("Timed work failed")
