"""Running the timed work every few seconds."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

import discord
from discord.ext import tasks

from bugbox.data.errors import StorageError
from bugbox.sessions import uptime

log = logging.getLogger(__name__)


class _SteadyLoop(tasks.Loop[Any]):
    """discord.py's own sleeps until a time of day, so it stalls when the clock is set back, and races when it jumps."""

    def _try_sleep_until(self, dt: datetime) -> Any:
        return super()._try_sleep_until(discord.utils.utcnow() + timedelta(seconds=self.seconds or 0))


class Ticker:
    def __init__(self, jobs: Sequence[Callable[[], Awaitable[None]]]) -> None:
        self._jobs = jobs
        self._loop = _SteadyLoop(
            self._tick, uptime.TICK_SECONDS, 0, 0, discord.utils.MISSING, count=None, reconnect=True, name="tick"
        )

    def start(self) -> None:
        if not self._loop.is_running():
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    async def _tick(self) -> None:
        for job in self._jobs:
            try:
                await job()
            except StorageError as error:
                log.warning("Clocks and timed work wait while the database can't be written: %s", error)
            except Exception:
                log.exception("Timed work failed")
