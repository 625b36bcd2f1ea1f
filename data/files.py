"""Files that only their owner can read, and why a path cannot be used."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bugbox.data.errors import StorageError, from_os_error

_LONGEST_SQLITE_PATH = 512
_LONGEST_SUFFIX = "-journal"


def cause_of(error: OSError, path: Path) -> str:
    """In plain words, why `path` could not be made or written."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full"
    if error.errno == errno.ENAMETOOLONG:
        return "the name is too long"
    # os.path's tests return False for a path that can't be reached, where pathlib's may raise.
    nearest = next((part for part in (path, *path.parents) if os.path.lexists(part)), path)
    if os.path.islink(nearest) and not os.path.exists(nearest):  # noqa: PTH110, PTH114
        return f"{nearest} is a link to {nearest.readlink()}, which cannot be reached"
    is_folder = os.path.isdir(nearest)  # noqa: PTH112
    if error.errno == errno.EISDIR:
        return f"{nearest} is a folder, not a file"
    if error.errno in (errno.ENOTDIR, errno.EEXIST, errno.ENOENT) and not is_folder:
        return f"{nearest} is a file, not a folder"
    if error.errno == errno.ENOENT:
        return f"there is no folder {path.parent}"
    if error.errno == errno.EROFS:
        return f"{nearest} is on a read-only disk"
    if error.errno in (errno.EACCES, errno.EPERM):
        return f"this user lacks permission for {nearest}"
    return error.strerror or str(error)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise from_os_error(error, cause_of(error, path)) from error


def real_path(path: Path) -> Path:
    """The path with its links followed. Raises with the cause if SQLite would refuse it, since SQLite gives none."""
    real = Path(os.path.realpath(path))
    with explaining(path):
        with suppress(FileNotFoundError):
            if stat.S_ISDIR(mode := real.stat().st_mode):
                raise _os_error(errno.EISDIR)
            if not stat.S_ISREG(mode):
                raise StorageError(f"{path} is a device or a pipe, not a file")
        with suppress(FileNotFoundError):
            os.lstat(f"{real}{_LONGEST_SUFFIX}")
        if os.name == "posix" and len(os.fsencode(f"{real}{_LONGEST_SUFFIX}")) > _LONGEST_SQLITE_PATH:
            raise _os_error(errno.ENAMETOOLONG)
    return real


def make_private_folders(folder: Path) -> None:
    """Folders that exist stay as they are."""
    for part in reversed((folder, *folder.parents)):
        if not part.is_dir():
            part.mkdir(mode=0o700, exist_ok=True)


def check_creatable(path: Path) -> None:
    """Whether a file could be made there, with any folders that it lacks. Nothing is made."""
    nearest = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
    if not os.path.isdir(nearest):  # noqa: PTH112 (this one never raises)
        with explaining(nearest):
            raise _os_error(errno.ENOTDIR)
    check_writable(real_path(path) if nearest == path.absolute().parent else nearest / path.name)


def check_writable(database: Path) -> None:
    """Opens no file, because closing a file would drop this process's SQLite locks on it."""
    for path in (*with_companions(database), database.parent):
        if path.exists() and not os.access(path, os.W_OK | (os.X_OK if path.is_dir() else os.R_OK)):
            is_read_only = hasattr(os, "statvfs") and os.statvfs(path).f_flag & os.ST_RDONLY
            with explaining(path):
                raise _os_error(errno.EROFS if is_read_only else errno.EACCES)


def with_companions(database: Path) -> list[Path]:
    return [Path(f"{os.path.realpath(database)}{suffix}") for suffix in ("", "-wal", "-shm")]


def size_of(database: Path) -> int:
    """In bytes, with its -wal and -shm files. 0 if there is none."""
    total = 0
    for path in with_companions(database):
        with suppress(OSError):
            total += path.stat().st_size
    return total


def last_written(database: Path) -> float:
    return max(path.stat().st_mtime for path in with_companions(database)[:2] if path.exists())


def make_private(database: Path) -> None:
    """Take away other users' access, where we may. SQLite gives new -wal and -shm files the database's own mode."""
    for path in open_to_others(database):
        with suppress(OSError):
            path.chmod(path.stat().st_mode & stat.S_IRWXU)


def open_to_others(database: Path) -> Iterator[Path]:
    # On Windows, access comes from the folder, and the mode says nothing about it.
    for path in with_companions(database) if os.name == "posix" else ():
        with suppress(FileNotFoundError):
            if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
                yield path


def _os_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))
