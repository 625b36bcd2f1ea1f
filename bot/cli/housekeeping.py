"""What a hosted bot does besides playing: a sign of life, the daily backup, and a daily line in the log."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from importlib.metadata import version

from bugbox.bot.cli import status
from bugbox.data import health
from bugbox.data.backup_folder import DAILY, BackupFolder
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import Shards

log = logging.getLogger(__name__)

PULSE_SECONDS: float = 5
LOOK_SECONDS: float = 60
"""Between two looks at the backups. The first also waits, so that a start is not slowed."""
RETRY_SECONDS = 3600


class Housekeeping:
    def __init__(
        self,
        database: Database,
        backups: BackupFolder,
        own_shards: Callable[[], Shards],
        now: Callable[[], float] = time.time,
    ) -> None:
        self._database, self._backups, self._own_shards, self._now = database, backups, own_shards, now
        self._stopping = threading.Event()
        self._failed_at, self._reported_on = -float("inf"), self._today()

    async def run(self) -> None:
        """Until it is cancelled, which also breaks off a backup."""
        try:
            await asyncio.gather(self._keep_pulsing(), self._keep_looking())
        finally:
            self._stopping.set()
            with suppress(StorageError):
                await health.forget_process(self._database, self._own_shards())

    def look(self) -> None:
        """This waits for the disk, so it runs in a thread."""
        now = self._now()
        if abs(now - self._failed_at) >= RETRY_SECONDS:
            try:
                self._back_up(now)
            except StorageError as error:
                self._failed_at = now
                if not self._stopping.is_set():
                    log.warning("No backup could be made in %s: %s. Trying again in an hour", self._backups.path, error)
        if self._reported_on != self._today():
            self._reported_on = self._today()
            try:
                self._report(self._now())
            except StorageError as error:
                log.warning("Not all is well: try `bugbox doctor`. The database can't be read: %s", error)

    async def _keep_pulsing(self) -> None:
        running, started_at = version("bugbox"), self._now()
        while True:
            with suppress(StorageError):
                await health.note_process(self._database, self._own_shards(), running, started_at, self._now())
            await asyncio.sleep(PULSE_SECONDS)

    async def _keep_looking(self) -> None:
        # Processes that share a database leave this to one of them.
        while 0 in self._own_shards().ids:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                await asyncio.to_thread(self.look)
            except Exception:
                log.exception("Housekeeping failed")

    def _back_up(self, now: float) -> None:
        try:
            if self._backups.is_due(now):
                log.info("Backed up to %s", self._backups.make(DAILY, now, self._stopping.is_set))
        finally:
            self._backups.prune(now)
        if (usual := self._backups.before_moving) and self._backups.latest():
            usual.prune(now)

    def _report(self, now: float) -> None:
        found = health.read(self._database.path, None, now)
        if found.is_connected and not (found.boards_behind or self._backups.are_overdue(now)):
            log.info("All is well. %s", status.in_one_line(found, self._backups))
        else:
            state = "" if found.is_connected else "A shard is not connected. "
            log.warning("Not all is well: try `bugbox doctor`. %s%s", state, status.in_one_line(found, self._backups))

    def _today(self) -> date:
        return datetime.fromtimestamp(self._now()).astimezone().date()
