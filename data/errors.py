"""What can go wrong with the database file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto


class Trouble(Enum):
    FULL = auto()
    LOCKED = auto()
    OTHER = auto()


class StorageError(Exception):
    """The database could not be read or written. Nothing was changed."""

    def __init__(self, message: str, trouble: Trouble = Trouble.OTHER) -> None:
        super().__init__(message)
        self.trouble = trouble


class Outdated(Exception):
    """Another process changed the session first, or another session took the channel."""


_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
}


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise StorageError(str(error), _TROUBLES.get(primary_code, Trouble.OTHER)) from error
    except OSError as error:
        raise StorageError(error.strerror or str(error)) from error
