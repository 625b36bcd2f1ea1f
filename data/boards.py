"""Which message shows each session, and whether it is up to date."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bugbox.data.database import Database, Statement
from bugbox.data.records import PendingPost, Session, Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters


class LiveBoard(NamedTuple):
    session_id: int
    channel_id: int
    message_id: int


class Shown(NamedTuple):
    """What has reached the chat."""

    revision: int
    message_id: int | None
    """None once the old board has been archived, until there is a new one."""
    ping_id: int | None
    archived: str | None = None
    replaced: frozenset[int] = frozenset()
    """Messages that are now to be deleted."""


async def mark_pending(database: Database, session_id: int, pending: PendingPost) -> None:
    """The board counts as behind until the post is noted as shown, so that a restart takes it up."""
    statement = "UPDATE sessions SET attempt = ?, revision = max(revision, shown_revision + 1) WHERE id = ?"
    await database.note((statement, (json.dumps(pending), session_id)))


async def mark_notified(database: Database, session: Session) -> None:
    statement = "UPDATE sessions SET notify_revision = 0 WHERE id = ? AND notify_revision = ?"
    await database.note((statement, (session.id, session.board.notify_revision)))


async def mark_shown(database: Database, session_id: int, shown: Shown) -> None:
    statement = """UPDATE sessions SET shown_revision = ?, message_id = ?, ping_id = ?, archived = nullif(archived, ?),
                       show_failures = show_failures * (shown_revision = ?1), attempt = NULL WHERE id = ?"""
    parameters = (shown.revision, shown.message_id, shown.ping_id, shown.archived, session_id)
    leftovers = [("INSERT OR IGNORE INTO leftovers VALUES (?, ?)", (old, session_id)) for old in shown.replaced]
    await database.note((statement, parameters), *leftovers)


async def leftovers(database: Database, shards: Shards) -> dict[int, int]:
    """The messages that are still to be deleted, each with its session."""
    rows = await database.read(
        f"SELECT leftovers.message_id, id FROM leftovers CROSS JOIN sessions ON id = session_id WHERE {OWN_SHARDS}",
        shard_parameters(shards),
    )
    return dict(map(tuple, rows))


async def leftovers_in(database: Database, channel_id: int) -> dict[int, int]:
    rows = await database.read(
        "SELECT leftovers.message_id, id FROM leftovers CROSS JOIN sessions ON id = session_id WHERE channel_id = ?",
        (channel_id,),
    )
    return dict(map(tuple, rows))


async def clear_leftovers(database: Database, message_ids: Iterable[int]) -> None:
    statement = "DELETE FROM leftovers WHERE message_id IN (SELECT value FROM json_each(?))"
    await database.note((statement, (json.dumps(list(message_ids)),)))


async def mark_failed(database: Database, session: Session, retry_at: float) -> bool:
    """The next try takes a new message, since an edit of the old one may still be on its way.

    False, with nothing noted, if the session has since left the channel in which it failed.
    """
    statement = """UPDATE sessions SET show_failures = show_failures + 1, show_after = ?,
                       repost_revision = iif(repost_revision > shown_revision, repost_revision, revision)
                   WHERE id = ? AND channel_id = ? RETURNING id"""
    return bool(await database.write(statement, (retry_at, session.id, session.place.channel_id)))


async def ask_repost(database: Database, session_id: int) -> None:
    statement = "UPDATE sessions SET revision = revision + 1, repost_revision = revision + 1 WHERE id = ?"
    await database.write(statement, (session_id,))


def notifying(session_id: int, seats: Iterable[int]) -> Statement:
    """Asks for a new board that calls these seats."""
    return (
        """UPDATE sessions SET revision = revision + 1, repost_revision = revision + 1, notify_revision = revision + 1,
               notify_seats = ? WHERE id = ?""",
        (json.dumps(list(seats)), session_id),
    )


async def ask_redraw(database: Database, session_id: int) -> None:
    await database.write("UPDATE sessions SET revision = revision + 1 WHERE id = ?", (session_id,))


async def behind(database: Database, shards: Shards, before: float, most: int) -> list[int]:
    rows = await database.read(
        f"""SELECT id FROM sessions
            WHERE shown_revision < revision AND suspended_at IS NULL AND show_after <= :before
                AND has_bot AND {OWN_SHARDS}
            ORDER BY show_after LIMIT :most""",
        {"before": before, "most": most, **shard_parameters(shards)},
    )
    return [row["id"] for row in rows]


async def behind_up_to(database: Database, last: Session) -> list[int]:
    """Of a session and those before it in its channel, the ones whose boards are behind."""
    rows = await database.read(
        """SELECT id FROM sessions
           WHERE channel_id = ? AND id <= ? AND shown_revision < revision AND suspended_at IS NULL""",
        (last.place.channel_id, last.id),
    )
    return [row["id"] for row in rows]


async def live(database: Database, shards: Shards) -> list[LiveBoard]:
    rows = await database.read(
        f"""SELECT id, channel_id, message_id FROM sessions
            WHERE status = 'live' AND suspended_at IS NULL AND message_id IS NOT NULL AND has_bot AND {OWN_SHARDS}""",
        shard_parameters(shards),
    )
    return [LiveBoard(*row) for row in rows]
