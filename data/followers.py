"""Who has asked to be told: of a weekly contest's next lobby, or when someone in a server wants a game."""

import json
from collections.abc import Sequence

from bugbox.data.database import Database, Transaction
from bugbox.data.erasure import wipe_soon
from bugbox.data.records import Session

ANY_GAME = 0
"""In place of a weekly contest's `origin_id`."""
MISSED_UNTIL_DROPPED = 3
_ONE = "guild_id = ? AND origin_id = ? AND user_id = ?"


async def follow(database: Database, guild_id: int, origin_id: int, user_id: int) -> None:
    await database.write(
        "INSERT INTO followers (guild_id, origin_id, user_id) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET missed = 0",
        (guild_id, origin_id, user_id),
    )


async def stop(database: Database, guild_id: int, origin_id: int, user_id: int, now: float) -> None:
    await database.write_if((f"DELETE FROM followers WHERE {_ONE}", (guild_id, origin_id, user_id)), wipe_soon(now))


async def follows(database: Database, guild_id: int, origin_id: int, user_id: int) -> bool:
    return bool(await database.look_up(f"SELECT 1 FROM followers WHERE {_ONE}", (guild_id, origin_id, user_id)))


async def count_week(transaction: Transaction, ended: Session, attended: Sequence[int]) -> None:
    """Note who let this week's contest go by, and drop those who keep doing so. `attended` are seats."""
    of_it = "guild_id = :guild AND origin_id = :origin"
    keys = {"guild": ended.place.guild_id, "origin": ended.chain_id}
    await transaction.execute(
        f"""UPDATE followers SET missed = iif(user_id IN (
                SELECT user_id FROM seats JOIN people ON id = person_id
                WHERE session_id = :session AND seat IN (SELECT value FROM json_each(:seats))), 0, missed + 1)
            WHERE {of_it}""",
        keys | {"session": ended.id, "seats": json.dumps(list(attended))},
    )
    dropping = f"DELETE FROM followers WHERE {of_it} AND missed >= {MISSED_UNTIL_DROPPED}"
    if (await transaction.execute(dropping, keys)).rowcount:
        await transaction.execute(*wipe_soon(ended.changed_at))


async def drop_for_the_ended(database: Database, now: float) -> None:
    statement = f"""DELETE FROM followers WHERE origin_id != {ANY_GAME} AND origin_id NOT IN
        (SELECT coalesce(origin_id, id) FROM sessions WHERE status = 'live')"""
    await database.write_if((statement, ()), wipe_soon(now))
