"""Servers and chats: which have had the bot, when each was last used, and which have been greeted."""

import hashlib
from collections.abc import Container
from typing import NamedTuple

from bugbox.data.database import Database
from bugbox.data.records import Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters


class ChatUse(NamedTuple):
    guild_id: int
    home_id: int
    """The chat's channel, or 0 for a server."""
    had_bot: bool
    used_at: float
    """The time of its latest move or puzzle. If it has only settings, the time when a survey first found them."""


async def introduce(database: Database, place_id: int, channel_id: int, now: float) -> bool:
    """Note that a chat has been told how games work without the bot. False if it has been told before."""
    statement = "INSERT OR IGNORE INTO introductions VALUES (?, ?, ?) RETURNING at"
    return bool(await database.write(statement, (place_id, channel_id, now)))


async def claim_welcome(database: Database, guild_id: int) -> bool:
    """Note that a server is being welcomed. True the first time, and never again."""
    digest = hashlib.sha256(str(guild_id).encode()).hexdigest()[:16]
    return bool(await database.write("INSERT OR IGNORE INTO welcomes VALUES (?) RETURNING 1", (digest,)))


async def survey(database: Database, shards: Shards, now: float, servers: Container[int]) -> list[ChatUse]:
    """Every server and chat that has anything stored, except the bot's DMs. `servers` are those that the bot is in.

    What it finds is stored for the next survey, since puzzles are soon deleted, and settings have no date.
    """
    parameters = {"now": now, **shard_parameters(shards)}
    rows = await database.read(
        f"""SELECT guild_id, home_id, max(found.had_bot, coalesce(chats.had_bot, 0)),
                coalesce(max(at, used_at), at, used_at, :now)
            FROM (SELECT guild_id, iif(guild_id, 0, home_id) AS home_id, max(has_bot) AS had_bot, max(at) AS at
                  FROM (SELECT guild_id, home_id, has_bot, changed_at AS at FROM sessions
                        UNION ALL SELECT guild_id, home_id, 0, 0 + strftime('%s', day) FROM puzzle_visits
                        UNION ALL SELECT guild_id, channel_id, 1, NULL FROM posts
                        UNION ALL SELECT guild_id, home_id, 0, NULL FROM settings
                        UNION ALL SELECT guild_id, 0, 0, NULL FROM people WHERE is_unlisted
                        UNION ALL SELECT guild_id, 0, 0, NULL FROM followers
                        UNION ALL SELECT guild_id, 0, 0, NULL FROM bars
                        UNION ALL SELECT guild_id, 0, 1, NULL FROM champion_roles)
                  GROUP BY 1, 2 HAVING guild_id OR NOT had_bot) found
            LEFT JOIN chats USING (guild_id, home_id) WHERE {OWN_SHARDS}""",
        parameters,
    )
    found = [ChatUse(row["guild_id"], 0, True, now) if row["guild_id"] in servers else ChatUse(*row) for row in rows]
    async with database.transaction() as transaction:
        await transaction.execute(f"DELETE FROM chats WHERE {OWN_SHARDS}", parameters)
        await transaction.executemany("INSERT INTO chats VALUES (?, ?, ?, ?)", found)
    return found


async def clear_introductions(database: Database, before: float) -> None:
    """Delete the old introductions of chats that have no game left."""
    statement = "DELETE FROM introductions WHERE at < ? AND place_id NOT IN (SELECT channel_id FROM sessions)"
    await database.write(statement, (before,))
