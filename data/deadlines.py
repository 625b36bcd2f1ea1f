"""Deadlines, and stopping the clock while the bot or a channel is out of reach."""

from collections.abc import Container

from bugbox.data.boards import OWN_SHARDS, shard_parameters
from bugbox.data.database import Database
from bugbox.data.records import Shards
from bugbox.data.sessions import DROP

_RUNNING = "status = 'live' AND parked_at IS NULL"
_NOTICEABLE_SECONDS = 30
"""A smaller shift is not worth an edit of every board to correct the time it shows."""


async def due(database: Database, shards: Shards, now: float, most: int) -> list[int]:
    """Computers' turns, and people's deadlines on boards that they have been shown."""
    rows = await database.read(
        f"""SELECT id FROM sessions WHERE {_RUNNING} AND deadline <= :now AND {OWN_SHARDS}
            AND (shown_revision >= revision OR deadline <= waiting_since) ORDER BY deadline LIMIT :most""",
        {"now": now, "most": most, **shard_parameters(shards)},
    )
    return [row["id"] for row in rows]


async def beat(database: Database, shards: Shards, now: float, steady: Container[int], longest_gap: float) -> None:
    """Note that these shards are up, and give their players back the time that they were not."""
    async with database.transaction() as transaction:
        beats: dict[int, float] = dict(map(tuple, await transaction.execute_fetchall("SELECT * FROM heartbeats")))
        for shard_id in shards.ids:
            # A new shard's servers were last served by one of the others.
            last = beats.get(shard_id, min(beats.values(), default=now))
            if now - last > (longest_gap if shard_id in steady else 0):
                # A deadline equal to its start is the computer's turn, which is due at once.
                await transaction.execute(
                    f"""UPDATE sessions SET deadline = deadline + :now - max(:last, waiting_since),
                            waiting_since = waiting_since + :now - max(:last, waiting_since),
                            revision = revision + (:now - :last > :noticeable)
                        WHERE {_RUNNING} AND deadline > waiting_since AND {OWN_SHARDS}""",
                    {
                        "now": now,
                        "last": last,
                        "noticeable": _NOTICEABLE_SECONDS,
                        **shard_parameters(Shards(shards.total, [shard_id])),
                    },
                )
        await transaction.executemany("REPLACE INTO heartbeats VALUES (?, ?)", [(id_, now) for id_ in shards.ids])
        await transaction.execute("DELETE FROM heartbeats WHERE shard_id >= ?", (shards.total,))


async def park(database: Database, session_id: int, now: float) -> bool:
    """False if it was parked already."""
    statement = "UPDATE sessions SET parked_at = ? WHERE id = ? AND parked_at IS NULL RETURNING id"
    return bool(await database.write(statement, (now, session_id)))


async def resume(database: Database, session_id: int, now: float) -> None:
    """Start a parked session's clock again, with the time it had left."""
    await database.write(
        """UPDATE sessions SET deadline = deadline + :now - max(parked_at, waiting_since),
               waiting_since = waiting_since + :now - max(parked_at, waiting_since),
               parked_at = NULL, show_failures = 0, revision = revision + 1
           WHERE id = :id AND parked_at IS NOT NULL""",
        {"now": now, "id": session_id},
    )


async def drop_parked(database: Database, shards: Shards, before: float) -> None:
    await database.write(
        f"""{DROP} WHERE status = 'live' AND parked_at < :before AND {OWN_SHARDS}""",
        {"before": before, **shard_parameters(shards)},
    )
