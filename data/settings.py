"""A channel's settings, and the server's defaults behind them."""

from contextlib import suppress
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bugbox.data.database import Database
from bugbox.data.records import WHOLE_SERVER, Place


async def chosen(database: Database, guild_id: int, home_id: int) -> dict[str, str]:
    rows = await database.read(
        "SELECT name, value FROM settings WHERE guild_id = ? AND home_id = ?", (guild_id, home_id)
    )
    return {row["name"]: row["value"] for row in rows}


async def in_force(database: Database, place: Place) -> dict[str, str]:
    return await chosen(database, place.guild_id, WHOLE_SERVER) | await chosen(database, place.guild_id, place.home_id)


async def zone_of(database: Database, guild_id: int) -> ZoneInfo:
    """The time zone that rules a server's days. UTC, unless it has set one."""
    with suppress(ZoneInfoNotFoundError, ValueError, KeyError):
        return ZoneInfo((await chosen(database, guild_id, WHOLE_SERVER))["zone"])
    return ZoneInfo("UTC")


async def choose(database: Database, guild_id: int, home_id: int, name: str, value: str | None) -> None:
    """Set a value, or with None go back to the default."""
    if value is None:
        await database.write(
            "DELETE FROM settings WHERE guild_id = ? AND home_id = ? AND name = ?", (guild_id, home_id, name)
        )
    else:
        await database.write("REPLACE INTO settings VALUES (?, ?, ?, ?)", (guild_id, home_id, name, value))
