"""Loading sessions, and storing their moves."""

import json
import sqlite3
from typing import NamedTuple

from bugbox.data import people, results
from bugbox.data.database import Database, Transaction
from bugbox.data.errors import Outdated
from bugbox.data.records import Board, Change, Clock, Entry, Place, Player, Session, Status


def _setting(name: str) -> str:
    return f"""(SELECT value FROM settings
                WHERE guild_id = s.guild_id AND home_id IN (s.home_id, 0) AND name = '{name}'
                ORDER BY home_id DESC)"""


_SELECT = f"""
    SELECT s.*, {_setting("language")} AS set_language, {_setting("pings")} AS set_pings,
        (SELECT json_group_array(json_array(seat, user_id, name, username, guest_name))
         FROM seats JOIN people ON people.id = person_id LEFT JOIN guests USING (session_id, seat)
         WHERE session_id = s.id) AS players
    FROM sessions s"""

DROP = "UPDATE sessions SET status = 'dropped', deadline = NULL, shown_revision = revision"


class Finished(NamedTuple):
    session: Session
    at: float


async def load(database: Database, session_id: int) -> Session | None:
    rows = await database.read(f"{_SELECT} WHERE id = ?", (session_id,))
    return _session(rows[0]) if rows else None


async def live_in(database: Database, channel_id: int) -> Session | None:
    rows = await database.read(f"{_SELECT} WHERE channel_id = ? AND status = 'live'", (channel_id,))
    return _session(rows[0]) if rows else None


async def live_with(database: Database, user_id: int) -> list[Session]:
    """The live sessions in which a person has, or has had, a seat."""
    rows = await database.read(
        f"""{_SELECT} WHERE +status = 'live' AND id IN
            (SELECT session_id FROM seats JOIN people ON people.id = person_id WHERE user_id = ?)""",
        (user_id,),
    )
    return [_session(row) for row in rows]


async def latest_with(database: Database, guild_id: int, game: str, user_id: int) -> Session | None:
    rows = await database.read(
        f"""{_SELECT} WHERE id = (
                SELECT session_id FROM people CROSS JOIN seats ON people.id = person_id
                CROSS JOIN sessions own ON own.id = session_id
                WHERE user_id = ? AND people.guild_id = ? AND own.game = ? AND own.status != 'dropped'
                ORDER BY session_id DESC)""",
        (user_id, guild_id, game),
    )
    return _session(rows[0]) if rows else None


async def finished_in(database: Database, place: Place, most: int) -> list[Finished]:
    """Newest first. A thread's games are its own, since it may be private."""
    rows = await database.read(
        f"""{_SELECT} WHERE guild_id = ? AND home_id = ? AND channel_id = ? AND status = 'finished'
            ORDER BY id DESC LIMIT ?""",
        (place.guild_id, place.home_id, place.channel_id, most),
    )
    return [Finished(_session(row), row["changed_at"]) for row in rows]


async def latest_game(database: Database, place: Place) -> str | None:
    rows = await database.read(
        """SELECT game FROM sessions WHERE guild_id = ? AND home_id = ? AND ? IN (channel_id, home_id)
           ORDER BY id DESC LIMIT 1""",
        (place.guild_id, place.home_id, place.channel_id),
    )
    return str(rows[0]["game"]) if rows else None


async def log_of(database: Database, session_id: int) -> list[Entry]:
    rows = await database.read(
        "SELECT seat, action, chance, events FROM log WHERE session_id = ? ORDER BY version, step",
        (session_id,),
    )
    return [Entry(*row) for row in rows]


async def create(database: Database, blank: Session, change: Change) -> int:
    """Store a new session with its first change. Raises `Outdated` if the channel is taken."""
    async with database.transaction() as transaction:
        cursor = await transaction.execute(
            """INSERT OR IGNORE INTO sessions (game, guild_id, channel_id, home_id, status, language, clock,
                                               version, revision, changed_at, opening, state)
               VALUES (?, ?, ?, ?, 'live', ?, ?, 0, 0, ?, ?, ?)""",
            (blank.game, *blank.place, blank.language, blank.clock, change.at, blank.state, blank.state),
        )
        if not cursor.rowcount or cursor.lastrowid is None:
            raise Outdated
        await _write(transaction, cursor.lastrowid, blank, change)
        return cursor.lastrowid


async def save(database: Database, before: Session, change: Change) -> None:
    """Store a move. Raises `Outdated` if the session is no longer as `before` has it."""
    async with database.transaction() as transaction:
        await _write(transaction, before.id, before, change)


async def drop(database: Database, session_id: int) -> None:
    """Free the channel of a session that cannot go on. Its state and log stay as they are."""
    await database.write(
        f"{DROP} WHERE id = ?",
        (session_id,),
    )


async def _write(transaction: Transaction, session_id: int, before: Session, change: Change) -> None:
    cursor = await transaction.execute(
        """UPDATE sessions SET
               state = :state, controls = :controls, status = :status, version = version + 1, changed_at = :at,
               waiting_since = iif(:restarts_clock, :at, waiting_since),
               deadline = iif(:restarts_clock, :deadline, deadline),
               revision = revision + 1, show_failures = 0, show_after = :at,
               repost_revision = iif(:repost, revision + 1, repost_revision),
               notify_seat = CASE WHEN :notify_seat IS NOT NULL THEN :notify_seat
                                  WHEN repost_revision > shown_revision THEN notify_seat END,
               keepsake = coalesce(:keepsake, keepsake)
           WHERE id = :id AND version = :version AND status = 'live'""",
        {
            "id": session_id,
            "version": before.version,
            "at": change.at,
            "state": change.state,
            "controls": change.controls,
            "status": change.status,
            "restarts_clock": change.deadline != before.deadline,
            "deadline": change.deadline,
            "repost": change.repost,
            "notify_seat": change.notify_seat,
            "keepsake": change.keepsake,
        },
    )
    if not cursor.rowcount:
        raise Outdated
    if change.entries:
        await transaction.executemany(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(session_id, before.version + 1, step, *entry) for step, entry in enumerate(change.entries)],
        )
    for seat, player in change.seated.items():
        await people.seat(transaction, before.place.guild_id, session_id, seat, player)
    for finished in change.rounds:
        await results.record(transaction, session_id, before.game, before.place, finished, change.at)


def _session(row: sqlite3.Row) -> Session:
    must_repost = row["repost_revision"] > row["shown_revision"]
    return Session(
        id=row["id"],
        game=row["game"],
        place=Place(row["guild_id"], row["channel_id"], row["home_id"]),
        language=row["set_language"] or row["language"],
        clock=Clock.SLOW if row["clock"] == Clock.SLOW else Clock.LIVE,
        state=row["state"],
        players={seat: Player(*player) for seat, *player in json.loads(row["players"])},
        status=Status(row["status"]),
        pings=row["set_pings"] != "off",
        version=row["version"],
        controls=row["controls"],
        deadline=row["deadline"],
        parked_at=row["parked_at"],
        board=Board(
            message_id=row["message_id"],
            revision=row["revision"],
            is_behind=row["shown_revision"] < row["revision"],
            must_repost=must_repost,
            notify_seat=row["notify_seat"] if must_repost else None,
            keepsake=row["keepsake"],
            failures=row["show_failures"],
        ),
    )
