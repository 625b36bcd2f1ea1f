"""The folder of backups that the bot makes by itself: their names, and how long they are kept."""

import math
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from bugbox.data import backup
from bugbox.data.files import explaining, make_private_folders, real_path
from bugbox.data.forgotten import Forgotten

KEPT, BETWEEN = timedelta(days=7), timedelta(days=1)
DAILY, UPGRADE, REPLACED = "daily", "upgrade", "replaced"
"""Why one was made. The last is what a restore has replaced, which is unchecked."""
_TIME = "%Y-%m-%dT%H%M%SZ"


class Backup(NamedTuple):
    at: float
    cause: str | None
    """None for one that the host has made. That is never deleted."""
    path: Path


def usual_folder(database: Path) -> Path:
    return Path(f"{database}-backups")


@dataclass(frozen=True)
class BackupFolder:
    database: Path
    path: Path
    is_on: bool = True
    """When off, none is made, and those that are there still run out."""

    @property
    def forgotten(self) -> Forgotten:
        return Forgotten(self.path / f"{self.database.stem}-forgotten")

    @property
    def before_moving(self) -> "BackupFolder | None":
        """The usual folder, if a setting has moved the backups from there."""
        usual = usual_folder(self.database)
        return (
            None if os.path.realpath(usual) == os.path.realpath(self.path) else replace(self, path=usual, is_on=False)
        )

    def file_for(self, now: float, cause: str | None = None) -> Path:
        time = datetime.fromtimestamp(now, UTC).strftime(_TIME)
        return self.path / f"{'-'.join(filter(None, [self.database.stem, time, cause]))}.db"

    def latest(self) -> Backup | None:
        """The newest that has been checked."""
        return next((one for one in reversed(self._found()) if one.cause != REPLACED), None)

    def last_of_a_lost_database(self) -> Backup | None:
        """None unless the database is gone or empty."""
        with suppress(OSError):
            if self.database.stat().st_size:
                return None
        return self.latest()

    def is_due(self, now: float) -> bool:
        # Compare in both directions, since the clock may have been set back.
        made = (one.at for one in self._found() if one.cause in (DAILY, UPGRADE))
        return self.is_on and all(abs(now - at) >= BETWEEN.total_seconds() for at in made)

    def are_overdue(self, now: float) -> bool:
        latest = self.latest()
        return self.is_on and not (latest and now - latest.at < 2 * BETWEEN.total_seconds())

    def make(self, cause: str, now: float, is_called_off: Callable[[], bool] = lambda: False) -> Path:
        """If room is short, the oldest go first, but never the newest."""
        with explaining(self.path):
            make_private_folders(self.path)
            self._clear_unfinished()
            for old in [one for one in self._found() if one.cause in (DAILY, UPGRADE)][:-1]:
                if shutil.disk_usage(self.path).free < backup.room_needed(self.database):
                    backup.delete(old.path)
        backup.back_up(self.database, target := self.file_for(now, cause), is_called_off)
        return target

    def prune(self, now: float) -> None:
        """The newest stays until there is a newer one, or a damaged database would outlast all its backups."""
        own, too_old = [one for one in self._found("(-wal)?") if one.cause], now - KEPT.total_seconds()
        newest = max((one for one in own if one.cause != REPLACED), default=None) if self.is_on else None
        with explaining(self.path):
            self._clear_unfinished(before=too_old)
            backup.clear_unfinished(real_path(self.database))
            for old in own:
                if old.at < too_old and old != newest:
                    backup.delete(old.path)
            self.forgotten.drop_before(min(too_old, newest.at if newest else now))

    def _clear_unfinished(self, before: float = math.inf) -> None:
        """What a killed process has left."""
        for spare in self._found("(-wal)?[.]unfinished.*"):
            if spare.cause and spare.at < before:
                backup.delete(spare.path)

    def _found(self, ending: str = "") -> list[Backup]:
        """Oldest first."""
        name = rf"{re.escape(self.database.stem)}-([0-9T-]{{17}}Z)(?:-({DAILY}|{UPGRADE}|{REPLACED}))?\.db{ending}"
        found = []
        with suppress(OSError):
            for path in self.path.iterdir():
                if match := re.fullmatch(name, path.name):
                    with suppress(ValueError):
                        at = datetime.strptime(match[1], _TIME).replace(tzinfo=UTC).timestamp()
                        found.append(Backup(at, match[2], path))
        return sorted(found, key=lambda one: one.at)
