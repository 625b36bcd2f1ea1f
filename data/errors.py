"""What can go wrong with the database file."""

import errno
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

    def __init__(self, message: str, trouble: Trouble = Trouble.OTHER, *, may_pass: bool = False) -> None:
        super().__init__(message)
        self.trouble = trouble
        self.may_pass = may_pass or trouble is not Trouble.OTHER
        """The same thing may work later, with no setting changed."""


class Outdated(Exception):
    """Another process changed the session first, or another session took the channel."""


_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    # SQLite reports a full disk this way when it is the -shm file that cannot grow.
    sqlite3.SQLITE_IOERR_SHMSIZE: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
}
_LASTING_ERRNOS = {
    errno.EACCES,
    errno.EEXIST,
    errno.EINVAL,
    errno.EISDIR,
    errno.ELOOP,
    errno.ENAMETOOLONG,
    errno.ENOENT,
    errno.ENOTDIR,
    errno.EPERM,
    errno.EROFS,
}
# A bad path is refused before SQLite sees it, so CANTOPEN means a lack of disk space or of file handles.
_PASSING_CODES = {sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PROTOCOL}


def from_os_error(error: OSError, message: str) -> StorageError:
    trouble = Trouble.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else Trouble.OTHER
    return StorageError(message, trouble, may_pass=error.errno not in _LASTING_ERRNOS)


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0)
        trouble = _TROUBLES.get(code) or _TROUBLES.get(code & 0xFF, Trouble.OTHER)
        message = "the disk is full" if trouble is Trouble.FULL else str(error)
        raise StorageError(message, trouble, may_pass=code & 0xFF in _PASSING_CODES) from error
    except OSError as error:
        raise from_os_error(error, error.strerror or str(error)) from error
