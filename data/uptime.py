"""When each shard was last connected, so that neither downtime nor a reset clock costs or gains anyone time."""

from collections.abc import Container
from datetime import timedelta
from typing import NamedTuple

from bugbox.data.database import Database, Transaction
from bugbox.data.deadlines import RUNNING
from bugbox.data.records import Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters

LONG_OUTAGE = timedelta(hours=22)
"""Only outages at least this long are stored."""
_NOTICEABLE_SECONDS = 30
"""A smaller shift is not worth an edit of every board to correct the time it shows."""
_SHIFT = f"""UPDATE sessions SET deadline = deadline + :now - max(:last, waiting_since),
        waiting_since = waiting_since + :now - max(:last, waiting_since), revision = revision + :redraw * has_bot
    WHERE {RUNNING} AND {OWN_SHARDS}"""


class Outage(NamedTuple):
    """A time during which some shard was down."""

    began: float
    ended: float | None
    """None if it has lasted since a shard's last heartbeat. While the shard is up, that is only a few seconds."""


async def outages(database: Database) -> list[Outage]:
    rows = await database.read("SELECT began, ended FROM outages UNION SELECT at, NULL FROM heartbeats")
    return [Outage(*row) for row in rows]


async def note(database: Database, shards: Shards, now: float, steady: Container[int], longest_gap: float) -> None:
    """Store a heartbeat for these shards, and move their deadlines by the time that has been lost since the last.

    On a shard in `steady`, which never disconnected, a gap of up to `longest_gap` was ordinary playing time.
    """
    async with database.transaction() as transaction:
        seen: dict[int, float] = dict(map(tuple, await transaction.execute_fetchall("SELECT * FROM heartbeats")))
        for shard_id in shards.ids:
            # A new shard's servers were last served by one of the others.
            last = seen.get(shard_id, min(seen.values(), default=now))
            gap = {"now": now, "last": last, "redraw": abs(now - last) > _NOTICEABLE_SECONDS, "recent": longest_gap}
            parameters = gap | shard_parameters(Shards(shards.total, [shard_id]))
            if now - last > (longest_gap if shard_id in steady else 0):
                await _give_back_downtime(transaction, parameters)
            elif now < last:
                await _follow_the_clock_back(transaction, parameters)
        # Store any long outage now, since the heartbeats that show it are about to be replaced or deleted.
        for began in {at for shard_id, at in seen.items() if shard_id in shards.ids or shard_id >= shards.total}:
            if now - began >= LONG_OUTAGE.total_seconds():
                await transaction.execute("INSERT INTO outages VALUES (?, ?)", (began, now))
        await transaction.executemany("REPLACE INTO heartbeats VALUES (?, ?)", [(id_, now) for id_ in shards.ids])
        await transaction.execute("DELETE FROM heartbeats WHERE shard_id >= ?", (shards.total,))


async def _give_back_downtime(transaction: Transaction, parameters: dict[str, object]) -> None:
    """Move people's deadlines on by the gap. That is also right when the system clock was set ahead."""
    await transaction.execute(f"{_SHIFT} AND deadline > waiting_since", parameters)


async def _follow_the_clock_back(transaction: Transaction, parameters: dict[str, object]) -> None:
    await transaction.execute("UPDATE outages SET ended = :now WHERE ended > :now", parameters)
    # Leave the waits that have only just begun, since their deadlines were set after the clock went back.
    await transaction.execute(f"{_SHIFT} AND waiting_since NOT BETWEEN :now - :recent AND :now", parameters)
    await transaction.execute(
        f"UPDATE sessions SET show_after = :now WHERE show_after > :now AND {OWN_SHARDS}", parameters
    )
