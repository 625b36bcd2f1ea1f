"""The open database: one write at a time, and reads that see only what is committed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiosqlite

from bugbox.data.errors import StorageError, Trouble, storage_errors
from bugbox.data.locks import WriteTurn
from bugbox.data.schema import prepare

BUSY_SECONDS = 2.0
QUEUE_SECONDS = 10.0
_OWN_READ_MS = 150
_SETTINGS = "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"

Transaction = aiosqlite.Connection
Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]


def _text(stored: bytes) -> str:
    """Never fails, so that a damaged session can still be loaded, and then be set aside as unreadable."""
    return stored.decode(errors="replace")


class Database:
    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection
    _quick: sqlite3.Connection

    def __init__(self, path: Path, *, is_shared: bool = False) -> None:
        """`is_shared` says that other processes write to it too."""
        self.path, self._is_shared = path, is_shared
        # All tasks write through one connection, so without this lock their transactions would interleave.
        self._write_lock = asyncio.Lock()
        self._turn: WriteTurn | None = None
        self._connections = AsyncExitStack()

    async def open(self) -> None:
        """Call `close` even if this fails or is cancelled: a connection's thread would keep the process alive."""
        await asyncio.to_thread(prepare, self.path, is_shared=self._is_shared)
        self._turn = WriteTurn(self.path) if self._is_shared else None
        with storage_errors():
            self._writer, self._reader = await self._connect(), await self._connect()
            self._quick = sqlite3.connect(self.path, isolation_level=None, timeout=0)
            self._connections.callback(self._quick.close)
            # This connection runs on the event loop, so it leaves checkpoints, which wait for the disk, to the writer.
            self._quick.executescript(f"{_SETTINGS}; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0")
        self._quick.row_factory, self._quick.text_factory = sqlite3.Row, _text

    async def close(self) -> None:
        async with self._write_lock:
            await self._connections.aclose()

    async def read(self, query: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with storage_errors():
            return list(await self._reader.execute_fetchall(query, parameters))

    async def look_up(self, query: str, parameters: Parameters) -> list[sqlite3.Row]:
        """Reads one row by its key on the event loop, which is quicker than `read`'s trip to a thread.

        It never waits there: in the rare case that the file is locked against readers, `read` does the waiting.
        """
        try:
            return self._quick.execute(query, parameters).fetchall()
        except sqlite3.DatabaseError:
            return await self.read(query, parameters)

    async def write(self, statement: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """One statement, as a transaction of its own."""
        async with self._turn_to_write():
            return list(await self._writer.execute_fetchall(statement, parameters))

    async def note(self, *statements: Statement) -> None:
        """A transaction that waits for no disk. A power cut in the next few seconds may undo it, but a crash can't.

        It runs on the event loop unless the file is locked, so it must change only a few rows, by their keys.
        """
        async with self._turn_to_write():
            with suppress(sqlite3.DatabaseError), self._quick:
                self._quick.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    self._quick.execute(*statement)
                return
            async with self._all_or_nothing():
                for statement in statements:
                    await self._writer.execute(*statement)

    async def write_if(self, condition: Statement, *statements: Statement) -> list[sqlite3.Row] | None:
        """A transaction that goes on only if its first statement changes a row. Returns its last one's rows."""
        async with self.transaction() as transaction:
            if not (await transaction.execute(*condition)).rowcount:
                return None
            rows: list[sqlite3.Row] = []
            for statement in statements:
                rows = list(await transaction.execute_fetchall(*statement))
            return rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._turn_to_write(), self._all_or_nothing():
            yield self._writer

    async def rewrite(self, tables: Sequence[str]) -> None:
        """Write these tables out afresh, with the same rows, on new pages."""
        async with self._turn_to_write():
            try:
                await self._writer.execute("PRAGMA foreign_keys = OFF")
                async with self._all_or_nothing():
                    for table in tables:
                        await self._writer.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
                        await self._writer.execute(f"DELETE FROM {table}")
                        await self._writer.execute(f"INSERT INTO {table} SELECT * FROM kept")
                        await self._writer.execute("DROP TABLE kept")
            finally:
                await asyncio.shield(self._writer.execute("PRAGMA foreign_keys = ON"))

    async def empty_wal(self) -> bool:
        """Returns False if another program is reading. To wait for that reader would hold up every move."""
        async with self._turn_to_write():
            try:
                await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {_OWN_READ_MS}")
                [(is_busy, _, _)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                return not is_busy
            finally:
                await asyncio.shield(self._writer.execute_fetchall(f"PRAGMA busy_timeout = {int(1000 * BUSY_SECONDS)}"))

    @asynccontextmanager
    async def _all_or_nothing(self) -> AsyncIterator[None]:
        try:
            # Take the write lock at once. A transaction that reads first fails if another process then writes.
            await self._writer.execute("BEGIN IMMEDIATE")
            yield
            await self._writer.commit()
        except BaseException:
            await asyncio.shield(self._writer.rollback())
            raise

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        with storage_errors(), ExitStack() as held:
            try:
                async with asyncio.timeout(QUEUE_SECONDS):
                    await self._write_lock.acquire()
                    held.callback(self._write_lock.release)
                    if self._turn:
                        await self._turn.take()
                        held.callback(self._turn.release)
            except TimeoutError:
                raise StorageError("too many writes are waiting", Trouble.LOCKED) from None
            try:
                yield
            except asyncio.CancelledError:
                # The statement still runs in aiosqlite's thread. Keep the turn until a call queued behind it is done.
                still_held = held.pop_all()
                asyncio.create_task(self._writer.rollback()).add_done_callback(lambda _task: still_held.close())
                raise

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, isolation_level=None, timeout=BUSY_SECONDS)
        self._connections.push_async_callback(connection.close)
        connection.row_factory = sqlite3.Row
        connection.text_factory = _text
        await connection.executescript(f"{_SETTINGS}; PRAGMA synchronous = FULL")
        return connection
