"""Putting a backup in the database's place. Whenever this is killed, that place holds a whole database."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from bugbox.data import backup, schema
from bugbox.data.backup_folder import REPLACED, BackupFolder
from bugbox.data.database import Database
from bugbox.data.erasure import PERSONAL
from bugbox.data.errors import StorageError, Trouble, storage_errors
from bugbox.data.files import explaining, make_private_folders, real_path, size_of, with_companions
from bugbox.data.records import Player

_WAIT_SECONDS = 2


def restore(file: Path, folder: BackupFolder, now: float, amend: Callable[[Path], None]) -> Path | None:
    """`amend` gets the copy once it is in today's format. Returns where the replaced database is kept, if any.

    The caller must keep the bot from starting meanwhile.
    """
    database = real_path(folder.database)
    if not real_path(file).exists():
        raise StorageError("there is no such file")
    if real_path(file) == database:
        raise StorageError("that is the database itself")
    with backup.unfinished(database, backup.room_needed(file) + size_of(database)) as copy:
        _copy_with_its_log(file, copy)
        backup.check(copy)
        schema.prepare(copy)
        amend(copy)
        _close_log(copy)
        kept = _keep(database, folder, now) if database.exists() else None
        # The log of a database that is damaged or lost would be played into the new one.
        for spare in with_companions(database)[1:]:
            spare.unlink(missing_ok=True)
        return kept


async def count_games(database: Database) -> int:
    [(count,)] = await database.read("SELECT count(*) FROM sessions")
    return int(count)


async def last_moment(database: Database) -> float:
    """A time at which the bot was running, and no later than the backup."""
    [(moment,)] = await database.read("SELECT coalesce(max(at), 0) FROM heartbeats")
    return float(moment)


async def everyone(database: Database) -> list[Player]:
    """Once each. Those who have never had a seat have no names."""
    unnamed = " ".join(f"UNION ALL SELECT user_id, '', '' FROM {table}" for table in PERSONAL)
    query = (
        f"SELECT user_id, max(name), username FROM (SELECT user_id, name, username FROM people {unnamed}) GROUP BY 1"
    )
    return [Player(*row) for row in await database.read(query)]


async def every_guest(database: Database) -> list[tuple[int, int]]:
    """Each with whose it is: a user's id, and then the guest's."""
    return [(user_id, guest_id) for user_id, guest_id in await database.read("SELECT user_id, id FROM family")]


def _copy_with_its_log(source: Path, empty_file: Path) -> None:
    """A plain copy of a running database has its latest moves in the -wal file."""
    with explaining(source):
        shutil.copyfile(source, empty_file)
        if (log := with_companions(source)[1]).exists():
            (copy := Path(f"{empty_file}-wal")).touch(mode=0o600)
            shutil.copyfile(log, copy)


def _close_log(path: Path) -> None:
    """Leave it all in the one file. This fails if another program has it open."""
    with storage_errors(), closing(sqlite3.connect(path, timeout=_WAIT_SECONDS)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")


def _keep(database: Path, folder: BackupFolder, now: float) -> Path:
    """Copy it as it is, since it may be damaged."""
    try:
        _close_log(database)
    except StorageError as error:
        if error.trouble is Trouble.LOCKED:
            raise StorageError("another program has the database open", Trouble.LOCKED) from None
        if error.may_pass:
            raise
    while (kept := folder.file_for(now, REPLACED)).exists():
        now += 1
    with explaining(kept):
        make_private_folders(kept.parent)
    log = with_companions(database)[1]
    for source, target in ((log, Path(f"{kept}-wal")), (database, kept)):
        if source.exists():
            with backup.unfinished(target, backup.room_needed(source)) as copy:
                shutil.copyfile(source, copy)
    return kept
