"""Copying the database while it is in use."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bugbox.data import schema
from bugbox.data.errors import StorageError, Trouble, storage_errors
from bugbox.data.files import check_writable, explaining, real_path, size_of

SPARE_BYTES = 50 * 10**6
"""No copy is begun unless this much is left afterwards, and a tenth of its size."""
_STEPS = 2000
"""How many of SQLite's steps pass between two looks at the copy."""
_FLUSH_SECONDS, _FREED_AT_ONCE = 0.01, 2 * 2**20
_UNFINISHED = ".unfinished"


def room_needed(database: Path) -> int:
    return size_of(database) * 11 // 10 + SPARE_BYTES


def back_up(database: Path, target: Path, is_called_off: Callable[[], bool] = lambda: False) -> None:
    """Write one consistent moment of the database to a new, private file. It appears checked, or not at all."""
    with storage_errors():
        if not real_path(database).exists():
            raise StorageError(f"there is no database at {database}")
        # Even a connection that only reads must be able to write the database's -wal and -shm files.
        check_writable(real_path(database))
        real_path(target)
        if os.path.lexists(target):
            raise StorageError(f"that {'link' if target.is_symlink() else 'file'} exists already")
    with unfinished(target, room_needed(database)) as copy:
        _copy(database, copy, is_called_off)
        check(copy, is_called_off)


@contextmanager
def unfinished(target: Path, room: int) -> Iterator[Path]:
    """An empty, private file, which takes the target's place if the block ends well."""
    with explaining(target):
        file = clear_unfinished(target)
        real_path(file)
        file.touch(mode=0o600, exist_ok=False)
        try:
            if (free := shutil.disk_usage(file).free) < room:
                message = f"the disk has {free // 10**6:,} MB free, and it takes {room // 10**6:,}"
                raise StorageError(message, Trouble.FULL)
            yield file
            with file.open("rb+") as copy:
                os.fsync(copy.fileno())
            file.replace(target)
        finally:
            _discard(file)


def clear_unfinished(target: Path) -> Path:
    """Deletes what a killed process has left on its way there, and returns where that was."""
    _discard(file := target.with_name(f"{target.name}{_UNFINISHED}"))
    return file


def check(copy: Path, is_called_off: Callable[[], bool] = lambda: False) -> None:
    """Raises unless it is a whole database of ours. Nothing else may have it open."""
    with storage_errors(), closing(sqlite3.connect(copy.absolute())) as connection:
        connection.set_progress_handler(is_called_off, _STEPS)
        if not schema.format_of(connection):
            raise StorageError("it holds no games of Bugbox")
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise StorageError("it is damaged")


def delete(file: Path) -> None:
    """Little by little, since freeing a large file at once holds up every write to its disk."""
    if file.is_file() and not file.is_symlink() and file.stat().st_nlink == 1 and file.stat().st_size > _FREED_AT_ONCE:
        # Under this name, what a kill leaves of it is never taken for a backup.
        file = file.replace(f"{file}".removesuffix(_UNFINISHED) + _UNFINISHED)
        with file.open("rb+") as shrinking:
            for size in reversed(range(0, file.stat().st_size, _FREED_AT_ONCE)):
                shrinking.truncate(size)
                os.fsync(shrinking.fileno())
                time.sleep(_FLUSH_SECONDS)
    file.unlink(missing_ok=True)


def _discard(file: Path) -> None:
    # A journal that a killed process has left would be played into the next file of this name.
    for suffix in ("", "-journal", "-wal", "-shm"):
        if os.path.lexists(path := Path(f"{file}{suffix}")):
            delete(path)


def _copy(database: Path, empty_file: Path, is_called_off: Callable[[], bool]) -> None:
    flushed_at = 0.0

    def flush() -> bool:
        # Little by little. One flush at the end would hold up the bot's own, and with them every move.
        nonlocal flushed_at
        if time.monotonic() - flushed_at > _FLUSH_SECONDS:
            os.fsync(copy.fileno())
            flushed_at = time.monotonic()
        return is_called_off()

    try:
        with storage_errors(), empty_file.open("rb+") as copy, closing(sqlite3.connect(database)) as source:
            source.set_progress_handler(flush, _STEPS)
            # A file's name may not be UTF-8, so pass bytes. A relative name that begins `file:` would be a URI.
            source.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(empty_file.absolute()),))
    except StorageError as error:
        if error.trouble is Trouble.FULL:
            raise
        raise StorageError(f"copying {database} failed: {error}", error.trouble) from error
