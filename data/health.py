"""How the bot is doing, as the database tells it. Reading it changes nothing, and names nobody."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date, datetime, time, timedelta
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from bugbox.data import schema
from bugbox.data.database import Database
from bugbox.data.errors import StorageError, storage_errors
from bugbox.data.files import real_path, size_of
from bugbox.data.records import Shards

DAYS = 14
SILENT_SECONDS = 30
"""A process or a shard that has left no sign for this long is taken to be gone."""
_BEHIND_SECONDS, _STEPS = 30, 10_000
_PLAYED = """SELECT id FROM sessions WHERE status = 'finished' AND changed_at >= :start AND changed_at < :end
    UNION ALL SELECT id FROM sessions INDEXED BY sessions_live
    WHERE status = 'live' AND starts_at IS NULL AND changed_at >= :start AND changed_at < :end"""
_DAY = f"""SELECT (SELECT count(*) FROM ({_PLAYED})), count(DISTINCT user_id)
    FROM seats CROSS JOIN people ON people.id = person_id WHERE session_id IN ({_PLAYED})"""


class Day(NamedTuple):
    date: date
    games: int
    """Those that had their latest move on this day, and were not given up before they began."""
    players: int


class Health(NamedTuple):
    is_connected: bool
    version: str | None
    started_at: float | None
    """These two are of the process that is running."""
    live_games: int
    boards_behind: int
    days: list[Day]
    """Oldest first, and ending with today, by this machine's clock."""
    size: int
    """In bytes."""

    @property
    def is_running(self) -> bool:
        return self.version is not None


async def note_process(database: Database, shards: Shards, version: str, started_at: float, now: float) -> None:
    row = (min(shards.ids), shards.total, version, started_at, now)
    await database.note(("REPLACE INTO processes VALUES (?, ?, ?, ?, ?)", row))


async def forget_process(database: Database, shards: Shards) -> None:
    await database.write("DELETE FROM processes WHERE first_shard = ?", (min(shards.ids),))


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that can't write, and so is safe beside a running bot."""
    with storage_errors():
        if not (real := real_path(path)).exists():
            raise StorageError("it doesn't exist. The bot makes it when it first starts")
        with closing(sqlite3.connect(f"{real.as_uri()}?mode=ro", uri=True, isolation_level=None)) as connection:
            yield connection


class Soundness(NamedTuple):
    format: int
    is_outdated: bool
    was_checked: bool
    """False if the time ran out first."""


def check(path: Path, seconds: float) -> Soundness:
    """Raises if it is damaged, too new, or not ours."""
    deadline = monotonic() + seconds
    with _reading(path) as connection:
        found = Soundness(schema.format_of(connection), schema.is_outdated(connection), was_checked=True)
        connection.set_progress_handler(lambda: monotonic() > deadline, _STEPS)
        try:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise StorageError("it is damaged")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return found._replace(was_checked=False)
        return found


def read(path: Path, shard_ids: Sequence[int] | None, now: float) -> Health:
    """With `shard_ids`, running and connected are about the process that serves those."""
    with _reading(path) as connection:
        connection.execute("BEGIN")
        if schema.is_outdated(connection):
            raise StorageError("it has an older format, which this version brings up to date as it starts")
        recent = f"abs(at - ?) < {SILENT_SECONDS}"
        running = connection.execute(
            f"""SELECT version, shard_count, started_at FROM processes
                WHERE {recent} AND first_shard = coalesce(?, first_shard) ORDER BY first_shard""",
            (now, shard_ids and min(shard_ids)),
        ).fetchone()
        version, shard_count, started_at = running or (None, 1, None)
        connected = {one for (one,) in connection.execute(f"SELECT shard_id FROM heartbeats WHERE {recent}", (now,))}
        live, behind = connection.execute(
            """SELECT (SELECT count(*) FROM sessions INDEXED BY sessions_live WHERE status = 'live'),
                   (SELECT count(*) FROM sessions WHERE shown_revision < revision AND suspended_at IS NULL AND has_bot
                        AND (show_failures > 0 OR changed_at < ?1 AND show_after < ?1))""",
            (now - _BEHIND_SECONDS,),
        ).fetchone()
        today = datetime.fromtimestamp(now).astimezone().date()
        return Health(
            is_connected=running is not None and connected.issuperset(shard_ids or range(shard_count)),
            version=version,
            started_at=started_at,
            live_games=live,
            boards_behind=behind,
            days=[_day(connection, today - timedelta(days=ago)) for ago in reversed(range(DAYS))],
            size=size_of(path),
        )


def _day(connection: sqlite3.Connection, day: date) -> Day:
    start, end = (datetime.combine(one, time()).timestamp() for one in (day, day + timedelta(days=1)))
    return Day(day, *connection.execute(_DAY, {"start": start, "end": end}).fetchone())
