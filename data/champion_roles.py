"""The role that a server gives its reigning champion, and who has been given it."""

from typing import NamedTuple

from bugbox.data.database import Database
from bugbox.data.departures import NOT_DEPARTED
from bugbox.data.records import Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters


class Choice(NamedTuple):
    guild_id: int
    role_id: int
    trouble: str | None
    """Why it has been switched off, if it has."""


class Holder(NamedTuple):
    guild_id: int
    role_id: int
    user_id: int


_HOLDERS = "SELECT guild_id, role_id, user_id FROM role_holders"
_OURS = f"{NOT_DEPARTED} AND {OWN_SHARDS}"
_REIGNING = """SELECT iif(is_unlisted OR until > :now, NULL, people.user_id)
    FROM titles t JOIN people ON id = person_id
        LEFT JOIN bars ON bars.user_id = people.user_id AND bars.guild_id = t.guild_id
    WHERE t.guild_id = chosen.guild_id AND counts
    ORDER BY at DESC, session_id DESC LIMIT 1"""
_ONE = "guild_id = ? AND role_id = ? AND user_id = ?"


async def chosen_in(database: Database, guild_id: int) -> Choice | None:
    rows = await database.read("SELECT * FROM champion_roles WHERE guild_id = ?", (guild_id,))
    return Choice(*rows[0]) if rows else None


async def choose(database: Database, guild_id: int, role_id: int | None) -> None:
    if role_id is None:
        await database.write("DELETE FROM champion_roles WHERE guild_id = ?", (guild_id,))
    else:
        await database.write("REPLACE INTO champion_roles VALUES (?, ?, NULL)", (guild_id, role_id))


async def switch_off(database: Database, guild_id: int, role_id: int, trouble: str) -> None:
    statement = "UPDATE champion_roles SET trouble = ? WHERE guild_id = ? AND role_id = ?"
    await database.write(statement, (trouble, guild_id, role_id))


async def reigning(database: Database, shards: Shards, now: float) -> dict[Choice, int | None]:
    """Each role that is switched on, with whoever should have it: the latest champion, unless barred or unlisted."""
    rows = await database.read(
        f"SELECT *, ({_REIGNING}) FROM champion_roles chosen WHERE trouble IS NULL AND {_OURS}",
        {"now": now, **shard_parameters(shards)},
    )
    return {Choice(*choice): user_id for *choice, user_id in rows}


async def holders(database: Database, shards: Shards) -> dict[Holder, bool]:
    """Whoever may have a role from the bot, each with whether Discord has confirmed it."""
    rows = await database.read(f"SELECT * FROM role_holders WHERE {_OURS}", shard_parameters(shards))
    return {Holder(*holder): bool(is_settled) for *holder, is_settled in rows}


async def held_by(database: Database, user_id: int) -> list[Holder]:
    return [Holder(*row) for row in await database.read(f"{_HOLDERS} WHERE user_id = ?", (user_id,))]


async def note_holder(database: Database, holder: Holder, *, is_settled: bool) -> bool:
    """False, with nothing noted, for someone who has been forgotten meanwhile."""
    statement = """REPLACE INTO role_holders SELECT ?1, ?2, ?3, ?4 FROM people WHERE guild_id = ?1 AND user_id = ?3
                   RETURNING 1"""
    return bool(await database.write(statement, (*holder, is_settled)))


async def forget_holder(database: Database, holder: Holder) -> None:
    await database.write(f"DELETE FROM role_holders WHERE {_ONE}", holder)
