"""People whom a moderator has taken off a server's leaderboards. Their results are still kept."""

from bugbox.data.database import Database
from bugbox.data.records import Player


async def everyone(database: Database, guild_id: int) -> list[Player]:
    rows = await database.read(
        "SELECT user_id, name, username FROM people WHERE is_unlisted AND guild_id = ? ORDER BY name", (guild_id,)
    )
    return [Player(*row) for row in rows]


async def mark(database: Database, guild_id: int, user_id: int, *, is_unlisted: bool) -> Player | None:
    """Take a person off the leaderboards, or put them back. None if they have never played here."""
    rows = await database.write(
        "UPDATE people SET is_unlisted = ? WHERE guild_id = ? AND user_id = ? RETURNING user_id, name, username",
        (is_unlisted, guild_id, user_id),
    )
    return Player(*rows[0]) if rows else None
