"""Chats without the bot: which have been told what is different, and which have fallen silent."""

from bugbox.data.database import Database


async def introduce(database: Database, place_id: int, channel_id: int, now: float) -> bool:
    """False if it has been told before."""
    statement = "INSERT OR IGNORE INTO introductions VALUES (?, ?, ?) RETURNING at"
    return bool(await database.write(statement, (place_id, channel_id, now)))


async def silent_since(database: Database, before: float) -> list[tuple[int, int]]:
    """Those that never had the bot, and have had no move since then: a server and 0, or 0 and a chat."""
    rows = await database.read(
        """SELECT guild_id, iif(guild_id, 0, channel_id) FROM sessions
           GROUP BY 1, 2 HAVING NOT max(has_bot) AND max(changed_at) < ?""",
        (before,),
    )
    return [(guild_id, channel_id) for guild_id, channel_id in rows]


async def clear_introductions(database: Database, before: float) -> None:
    """Old ones, where no game is left."""
    statement = "DELETE FROM introductions WHERE at < ? AND place_id NOT IN (SELECT channel_id FROM sessions)"
    await database.write(statement, (before,))
