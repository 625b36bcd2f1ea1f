"""Copying the database while it is in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bugbox.data.errors import StorageError, Trouble, storage_errors
from bugbox.data.files import check_writable, explaining, real_path


def back_up(database: Path, target: Path) -> None:
    """Write one consistent moment of the database to a new, private file, which appears whole or not at all."""
    with storage_errors():
        if not real_path(database).exists():
            raise StorageError(f"there is no database at {database}")
        # Even a connection that only reads must be able to write the database's -wal and -shm files.
        check_writable(real_path(database))
        real_path(target)
        if os.path.lexists(target):
            raise StorageError(f"that {'link' if target.is_symlink() else 'file'} exists already")
    unfinished = target.with_name(f"{target.name}.unfinished")
    with explaining(target):
        unfinished.unlink(missing_ok=True)
        real_path(unfinished)
        unfinished.touch(mode=0o600, exist_ok=False)
        try:
            _copy(database, unfinished)
            with unfinished.open("rb+") as copy:
                os.fsync(copy.fileno())
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)


def _copy(database: Path, empty_file: Path) -> None:
    try:
        with storage_errors(), closing(sqlite3.connect(database)) as source:
            # A file's name may not be UTF-8, so pass bytes. A relative name that begins `file:` would be a URI.
            source.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(empty_file.absolute()),))
    except StorageError as error:
        if error.trouble is Trouble.FULL:
            raise
        raise StorageError(f"copying {database} failed: {error}", error.trouble) from error
