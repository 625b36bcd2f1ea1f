"""Which message shows each session, and whether it is up to date."""

import json
from typing import NamedTuple

from bugbox.data.database import Database
from bugbox.data.records import Place, Shards

OWN_SHARDS = "(guild_id >> 22) % :total IN (SELECT value FROM json_each(:ids))"


class LiveBoard(NamedTuple):
    session_id: int
    channel_id: int
    message_id: int


def shard_parameters(shards: Shards) -> dict[str, object]:
    return {"total": shards.total, "ids": json.dumps(list(shards.ids))}


async def mark_shown(database: Database, session_id: int, revision: int, message_id: int) -> None:
    await database.write(
        "UPDATE sessions SET shown_revision = ?, message_id = ?, show_failures = 0 WHERE id = ?",
        (revision, message_id, session_id),
    )


async def mark_kept(database: Database, session_id: int, keepsake: str) -> None:
    """The old board stays in the chat as a result, so the next one needs a new message."""
    await database.write(
        "UPDATE sessions SET keepsake = nullif(keepsake, ?), message_id = NULL WHERE id = ?",
        (keepsake, session_id),
    )


async def mark_failed(database: Database, session_id: int, now: float, pause: float) -> None:
    """Try again after the pause, which a player's clock does not count."""
    await database.write(
        """UPDATE sessions SET show_failures = show_failures + 1, show_after = :now + :pause,
               deadline = deadline + :pause * (deadline > waiting_since),
               repost_revision = revision WHERE id = :id""",
        {"now": now, "pause": pause, "id": session_id},
    )


async def ask_repost(database: Database, session_id: int) -> None:
    await database.write(
        """UPDATE sessions SET revision = revision + 1, repost_revision = revision + 1,
               notify_seat = iif(repost_revision > shown_revision, notify_seat, NULL) WHERE id = ?""",
        (session_id,),
    )


async def ask_redraw(database: Database, guild_id: int, home_id: int) -> list[int]:
    """Mark the live boards of a channel, or with `home_id` 0 of a server, as behind."""
    rows = await database.write(
        """UPDATE sessions SET revision = revision + 1
           WHERE guild_id = ? AND ? IN (home_id, 0) AND status = 'live' RETURNING id""",
        (guild_id, home_id),
    )
    return [row["id"] for row in rows]


async def behind(database: Database, shards: Shards, before: float, most: int) -> list[int]:
    rows = await database.read(
        f"""SELECT id FROM sessions
            WHERE shown_revision < revision AND parked_at IS NULL AND show_after <= :before AND {OWN_SHARDS}
            ORDER BY show_after LIMIT :most""",
        {"before": before, "most": most, **shard_parameters(shards)},
    )
    return [row["id"] for row in rows]


async def live(database: Database, shards: Shards) -> list[LiveBoard]:
    rows = await database.read(
        f"""SELECT id, channel_id, message_id FROM sessions
            WHERE status = 'live' AND message_id IS NOT NULL AND {OWN_SHARDS}""",
        shard_parameters(shards),
    )
    return [LiveBoard(*row) for row in rows]


async def live_under(database: Database, guild_id: int, channel_id: int | None) -> list[int]:
    """The live sessions of a channel and its threads, or of a whole server."""
    rows = await database.read(
        """SELECT id FROM sessions WHERE status = 'live' AND guild_id = :guild
           AND (:channel IS NULL OR :channel IN (channel_id, home_id))""",
        {"guild": guild_id, "channel": channel_id},
    )
    return [row["id"] for row in rows]


async def move(database: Database, session_id: int, place: Place) -> None:
    """Bring a session to another channel, unless that one has a game of its own."""
    await database.write(
        "UPDATE OR IGNORE sessions SET channel_id = ?, home_id = ?, message_id = NULL WHERE id = ?",
        (place.channel_id, place.home_id, session_id),
    )
