"""Servers that the bot was removed from."""

from bugbox.data.database import Database
from bugbox.data.records import Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters

NOT_DEPARTED = "guild_id NOT IN (SELECT guild_id FROM departures)"


async def note(database: Database, guild_id: int, now: float) -> None:
    await database.write("REPLACE INTO departures VALUES (?, ?)", (guild_id, now))


async def servers(database: Database) -> set[int]:
    return {guild_id for (guild_id,) in await database.read("SELECT guild_id FROM departures")}


async def cancel(database: Database, guild_id: int) -> None:
    """Note that the bot is back in a server, also in its scheduled lobbies, which would otherwise never start."""
    await database.write_if(
        ("DELETE FROM departures WHERE guild_id = ?", (guild_id,)),
        (
            """UPDATE sessions SET has_bot = 1, revision = revision + 1
               WHERE guild_id = ? AND starts_at IS NOT NULL AND NOT has_bot""",
            (guild_id,),
        ),
    )


async def before(database: Database, shards: Shards, moment: float) -> list[int]:
    """The servers that removed the bot before `moment`, unless people have played there since without it."""
    rows = await database.read(
        f"""SELECT guild_id FROM departures d WHERE at < :moment AND {OWN_SHARDS} AND NOT EXISTS
            (SELECT 1 FROM sessions s WHERE s.guild_id = d.guild_id AND NOT has_bot AND changed_at >= :moment)""",
        {"moment": moment, **shard_parameters(shards)},
    )
    return [guild_id for (guild_id,) in rows]
