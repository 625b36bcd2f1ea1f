"""Deadlines, and stopping the clock while a channel is out of reach.

A deadline equal to `waiting_since` is a computer's turn, which is due at once.
"""

from bugbox.data.database import Database, Statement
from bugbox.data.departures import NOT_DEPARTED
from bugbox.data.records import Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters

RUNNING = "status = 'live' AND suspended_at IS NULL"


async def due(database: Database, shards: Shards, now: float) -> list[int]:
    """The sessions where it is a computer's turn, or where a deadline has passed that the players were shown.

    Without the bot, a deadline waits for the next tap. Only a challenge closes anyway, to forget its addressee.
    The query has no LIMIT: computers' turns stay due while they think, and would hide the deadlines behind them.
    """
    rows = await database.read(
        f"""SELECT id FROM sessions WHERE {RUNNING} AND deadline <= :now AND {OWN_SHARDS}
            AND (deadline <= waiting_since
                 OR iif(has_bot, shown_revision >= revision, id IN (SELECT session_id FROM invitations)))
            ORDER BY deadline""",
        {"now": now, **shard_parameters(shards)},
    )
    return [row["id"] for row in rows]


async def starting(database: Database, shards: Shards, now: float) -> list[int]:
    """The sessions whose set time has come, even if suspended. Those in a server that removed the bot must wait."""
    rows = await database.read(
        f"SELECT id FROM sessions WHERE starts_at <= :now AND has_bot AND {NOT_DEPARTED} AND {OWN_SHARDS}",
        {"now": now, **shard_parameters(shards)},
    )
    return [row["id"] for row in rows]


async def extend(database: Database, session_id: int, seconds: float) -> None:
    statement = "UPDATE sessions SET deadline = deadline + ? WHERE id = ? AND deadline > waiting_since"
    await database.write(statement, (seconds, session_id))


async def restart(database: Database, session_id: int, now: float) -> None:
    await database.write(
        f"""UPDATE sessions SET deadline = deadline + :now - waiting_since, waiting_since = :now
            WHERE id = :id AND {RUNNING} AND deadline > waiting_since""",
        {"now": now, "id": session_id},
    )


async def suspend(database: Database, session_id: int, now: float, channel_id: int | None) -> bool:
    """Stop a session's clock. False if it was suspended already, or is no longer in that channel."""
    statement = """UPDATE sessions SET suspended_at = ?, attempt = NULL
                   WHERE id = ? AND suspended_at IS NULL AND channel_id = coalesce(?, channel_id) RETURNING id"""
    return bool(await database.write(statement, (now, session_id, channel_id)))


async def resume(database: Database, session_id: int, now: float) -> bool:
    """Start a suspended session's clock again. False if it was not suspended."""
    return bool(await database.write(*resuming(session_id, now)))


def resuming(session_id: int, now: float) -> Statement:
    """The statement that resumes a session, with the time that its clock had left."""
    return (
        """UPDATE sessions SET deadline = deadline + :now - max(suspended_at, waiting_since),
               waiting_since = waiting_since + :now - max(suspended_at, waiting_since),
               suspended_at = NULL, show_failures = 0, show_after = :now, revision = revision + 1
           WHERE id = :id AND suspended_at IS NOT NULL RETURNING id""",
        {"now": now, "id": session_id},
    )


async def suspended_before(database: Database, shards: Shards, before: float) -> list[int]:
    """Sessions suspended before this time, unless changed since, set for later, or with a match still running."""
    rows = await database.read(
        f"""SELECT id FROM sessions s WHERE status = 'live' AND suspended_at < :before AND {OWN_SHARDS}
            AND max(changed_at, coalesce(starts_at, 0)) < :before
            AND NOT EXISTS (SELECT 1 FROM sessions WHERE parent_id = s.id AND ({RUNNING} OR changed_at >= :before))""",
        {"before": before, **shard_parameters(shards)},
    )
    return [row["id"] for row in rows]
