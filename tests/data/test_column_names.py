import sqlite3
from contextlib import closing
from pathlib import Path

from bugbox.data import deadlines, sessions
from bugbox.data.database import Database
from bugbox.data.records import Shards

FORMAT_7 = Path(__file__).parents[1] / "samples" / "format-7.sql"


async def test_a_session_stays_suspended_and_keeps_its_archived_state_when_the_columns_are_renamed(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old, old:
        old.executescript(FORMAT_7.read_text("utf-8"))
        [(session_id, state)] = old.execute("SELECT id, state FROM sessions WHERE status = 'live' LIMIT 1")
        old.execute("UPDATE sessions SET parked_at = 5, changed_at = 4, keepsake = state WHERE id = ?", (session_id,))
    database = Database(path)
    try:
        await database.open()
        session = await sessions.load(database, session_id)
        assert (session.suspended_at, session.board.archived) == (5, state)
        assert await deadlines.suspended_before(database, Shards(1, [0]), 6) == [session_id]
        assert await deadlines.resume(database, session_id, 7)
        assert not (await sessions.load(database, session_id)).is_suspended
    finally:
        await database.close()
