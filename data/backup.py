"""Copying the database while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bugbox.data.errors import StorageError, storage_errors


def back_up(database: Path, target: Path) -> None:
    """Write one consistent moment of the database to a new file, which appears whole or not at all."""
    with storage_errors():
        if not database.is_file():
            raise StorageError(f"there is no database at {database}")
        if target.exists():
            raise StorageError("that file exists already")
        unfinished = target.with_name(f"{target.name}.unfinished")
        unfinished.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(database)) as source:
                source.execute("VACUUM INTO ?", (str(unfinished),))
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
