"""Processes on one database. A lock that another object holds in this process works as another process's does."""

import asyncio
import os
import shutil
import threading
from contextlib import suppress

import pytest

from bugbox.data import database as databases
from bugbox.data import locks
from bugbox.data.database import Database
from bugbox.data.errors import StorageError, Trouble
from bugbox.data.locks import WriteTurn, claim_shards
from bugbox.data.schema import prepare

ALL = (None, None)
ADD = ("INSERT INTO notes VALUES (1)", ())


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (ALL, ALL),
        (ALL, (2, [1])),
        ((2, [1]), ALL),
        ((2, None), (2, [1])),
        ((2, [0]), (2, [0])),
        ((3, [0, 1]), (3, [1, 2])),
        ((2, [0]), (4, [1])),
    ],
    ids=str,
)
def test_shards_that_may_overlap_are_refused_until_the_first_has_stopped(tmp_path, first, second):
    path = tmp_path / "a.db"
    with claim_shards(path, *first):
        for _ in range(2):
            with pytest.raises(StorageError, match=f"process {os.getpid()} on "), claim_shards(path, *second):
                pass
    with claim_shards(path, *second):
        pass
    assert [file.name for file in (tmp_path / "a.db-locks").iterdir()] in ([], ["starting"])


def test_different_shards_share_and_the_refusal_names_the_one_in_the_way(tmp_path):
    path = tmp_path / "a.db"
    with (
        claim_shards(path, 4, [0]),
        claim_shards(path, 4, [1, 2]),
        claim_shards(tmp_path / "b.db", *ALL),
        pytest.raises(StorageError, match=r"BUGBOX_SHARD_COUNT=4 and BUGBOX_SHARD_IDS=1,2$"),
        claim_shards(path, 4, [2, 3]),
    ):
        pass


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_a_link_leads_to_the_same_locks_and_they_are_private(tmp_path):
    (tmp_path / "link.db").symlink_to("a.db")
    with claim_shards(tmp_path / "a.db", *ALL):
        assert {path.stat().st_mode & 0o77 for path in tmp_path.glob("a.db-locks/**/*")} == {0}
        with pytest.raises(StorageError, match="another Bugbox"), claim_shards(tmp_path / "link.db", *ALL):
            pass


@pytest.fixture
async def shared(tmp_path, empty_database):
    database = Database(shutil.copy(empty_database, tmp_path / "a.db"), is_shared=True)
    await database.open()
    await database.write("CREATE TABLE notes (note)")
    yield database
    await database.close()


async def add_in_a_transaction(database):
    async with database.transaction() as transaction:
        await transaction.execute(*ADD)


WRITES = {
    "write": lambda database: database.write(*ADD),
    "not durable": lambda database: database.note(ADD),
    "write_if": lambda database: database.write_if(ADD),
    "transaction": add_in_a_transaction,
    "rewrite": lambda database: database.rewrite(["notes"]),
    "checkpoint": lambda database: database.empty_wal(),
    "migration": lambda database: asyncio.to_thread(prepare, database.path, is_shared=True),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
async def test_nothing_is_written_or_checkpointed_in_another_processs_turn(shared, monkeypatch, write):
    with WriteTurn(shared.path).blocking(), monkeypatch.context() as impatient:
        impatient.setattr(databases, "QUEUE_SECONDS", 0.02)
        impatient.setattr(locks, "WAIT_SECONDS", 0.02)
        with pytest.raises(StorageError) as refused:
            await write(shared)
        assert refused.value.trouble is Trouble.LOCKED
        assert await shared.read("SELECT * FROM notes") == []
    with WriteTurn(shared.path).blocking():
        waiting = asyncio.create_task(write(shared))
        await asyncio.sleep(0.01)
        assert not waiting.done()
    await waiting


async def test_a_cancelled_write_keeps_its_turn_for_as_long_as_it_runs(shared, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()
    async with shared.transaction() as transaction:
        await transaction.create_function("slowly", 0, lambda: begun.set() or may_end.wait(30))
    writing = asyncio.create_task(shared.write("INSERT INTO notes VALUES (slowly())"))
    await asyncio.to_thread(begun.wait)
    writing.cancel()
    await asyncio.wait([writing])
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.02)
    try:
        with pytest.raises(StorageError), WriteTurn(shared.path).blocking():
            pass
    finally:
        may_end.set()
    await shared.write(*ADD)
    with WriteTurn(shared.path).blocking():
        assert len(await shared.read("SELECT * FROM notes")) == 2


async def test_a_database_that_is_stopped_while_it_opens_leaves_no_connection(tmp_path, empty_database, monkeypatch):
    database = Database(shutil.copy(empty_database, tmp_path / "a.db"))
    connect, opened = databases.aiosqlite.connect, []

    def cancel_the_second(*arguments, **options):
        if opened:
            raise asyncio.CancelledError
        opened.append(connect(*arguments, **options))
        return opened[0]

    monkeypatch.setattr(databases.aiosqlite, "connect", cancel_the_second)
    with suppress(asyncio.CancelledError):
        await database.open()
    await database.close()
    try:
        with pytest.raises(ValueError, match="no active connection"):
            await opened[0].execute("SELECT 1")
    finally:
        await opened[0].close()
