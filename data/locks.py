"""Locks between the processes on one database. The system frees them when a process ends, however it ends."""

import asyncio
import os
import socket
import time
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from bugbox.data.errors import StorageError, Trouble
from bugbox.data.files import explaining

WAIT_SECONDS = 10.0
_RETRY_SECONDS = 0.001


class _Claim(msgspec.Struct):
    """The shards that a running process serves. Other versions of Bugbox read it too, so keep its fields."""

    process: str
    shard_count: int | None
    shard_ids: list[int] | None

    def clashes_with(self, other: "_Claim") -> bool:
        if self.shard_ids is None or other.shard_ids is None or self.shard_count != other.shard_count:
            return True
        return not set(self.shard_ids).isdisjoint(other.shard_ids)

    def describe(self) -> str:
        if self.shard_ids is None:
            return f"{self.process}, with every shard"
        ids = ",".join(map(str, self.shard_ids))
        return f"{self.process}, with BUGBOX_SHARD_COUNT={self.shard_count} and BUGBOX_SHARD_IDS={ids}"


@contextmanager
def claim_shards(database: Path, shard_count: int | None, shard_ids: list[int] | None) -> Iterator[None]:
    """Be the only process that serves these shards from the database. No ids means all of them."""
    folder = _folder(database)
    since = time.strftime("%Y-%m-%d %H:%M:%S %Z")
    own = _Claim(f"process {os.getpid()} on {socket.gethostname()}, running since {since}", shard_count, shard_ids)
    # The claim is in a file beside its lock, because Windows lets nobody read a locked one.
    file = folder / f"{uuid.uuid4().hex}.json"
    lock = _lock(file.with_suffix(".lock"))
    try:
        with explaining(folder), _holding(_lock(folder / "starting")):
            for other in _live_claims(folder):
                if own.clashes_with(other):
                    raise StorageError(f"another Bugbox has it: {other.describe()}", Trouble.LOCKED)
            file.touch(mode=0o600)
            file.write_bytes(msgspec.json.encode(own))
            lock.acquire()
        yield
    finally:
        lock.release()
        _remove(file)


def one_at_a_time(database: Path) -> AbstractContextManager[object]:
    """For long work that the processes on one database may all want to do as they start."""
    return _lock(_folder(database) / "upgrading").acquire()


class WriteTurn:
    """Held for each write, and the checkpoint that may end it, by processes that share a database.

    SQLite's own locks let one connection write while another checkpoints. Before 3.51.3, that can corrupt the file:
    sqlite.org/wal.html#walresetbug. Every version takes turns, since the other processes may have an older one.
    """

    def __init__(self, database: Path) -> None:
        self._lock = _lock(_folder(database) / "writing")

    def blocking(self) -> AbstractContextManager[None]:
        return _holding(self._lock)

    async def take(self) -> None:
        while not _try(self._lock):  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)

    def release(self) -> None:
        self._lock.release()


def _live_claims(folder: Path) -> Iterator[_Claim]:
    """The claims of running processes. Those that killed processes have left are deleted on the way."""
    for file in list(folder.glob("*.json")):
        lock = _lock(file.with_suffix(".lock"))
        if _try(lock):
            lock.release()
            _remove(file)
            continue
        with suppress(FileNotFoundError):  # Its process has just stopped, and deleted it.
            yield msgspec.json.decode(file.read_bytes(), type=_Claim)


def _remove(claim: Path) -> None:
    """A claim that stays behind does no harm, since it is not locked."""
    for file in (claim.with_suffix(".lock"), claim):
        with suppress(OSError):
            file.unlink()


def folder_of_locks(database: Path) -> Path:
    return Path(f"{os.path.realpath(database)}-locks")


def _folder(database: Path) -> Path:
    folder = folder_of_locks(database)
    with explaining(folder):
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _lock(file: Path) -> BaseFileLock:
    return FileLock(file, mode=0o600, thread_local=False)


def _try(lock: BaseFileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True


@contextmanager
def _holding(lock: BaseFileLock) -> Iterator[None]:
    try:
        held = lock.acquire(WAIT_SECONDS, poll_interval=_RETRY_SECONDS)
    except Timeout:
        raise StorageError("another Bugbox keeps it locked", Trouble.LOCKED) from None
    with held:
        yield
