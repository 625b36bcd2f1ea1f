"""Deleting people and servers, and wiping what they leave behind in the files."""

import json
from collections.abc import Iterable

from bugbox.data.database import Database
from bugbox.data.records import NO_GUILD, OWN_GAMES, Place, Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters

_ASK_FOR_WIPE = "INSERT INTO wipes VALUES (NULL, ?)"
_FORGET_FAMILIES = "DELETE FROM family WHERE user_id NOT IN (SELECT user_id FROM people)"
_PERSONAL = ("people", "preferences", "family", "puzzlers")
"""The tables that hold users' ids."""


async def forget_person(database: Database, user_id: int, direct_channel_id: int | None) -> None:
    """Remove a person, their guests' names and their direct messages' games. The wipe is due at once."""
    direct_sessions = """FROM sessions WHERE id IN
        (SELECT session_id FROM seats JOIN people ON people.id = person_id
         WHERE user_id = :user AND people.guild_id = :none)"""
    parameters = {"none": NO_GUILD, "user": user_id, "channel": direct_channel_id}
    async with database.transaction() as transaction:
        await transaction.execute(
            f"""DELETE FROM settings WHERE guild_id = :none
                AND (home_id = :channel OR home_id IN (SELECT home_id {direct_sessions}))""",
            parameters,
        )
        await transaction.execute(f"DELETE {direct_sessions}", parameters)
        private = Place.private_to(user_id).channel_id
        await transaction.execute("DELETE FROM introductions WHERE place_id = ?", (private,))
        await transaction.execute("DELETE FROM settings WHERE guild_id = ? AND home_id = ?", (NO_GUILD, private))
        for table in _PERSONAL:
            await transaction.execute(f"DELETE FROM {table} WHERE user_id = :user", parameters)
        await transaction.execute(_ASK_FOR_WIPE, (0,))


async def forget_guest(database: Database, user_id: int, guest_id: int) -> None:
    """Remove one of a person's guests, with their tally and their name in every game. The wipe is due at once."""
    async with database.transaction() as transaction:
        await transaction.execute(
            """DELETE FROM seats WHERE (session_id, seat) IN
               (SELECT seats.session_id, seat FROM family JOIN people USING (user_id)
                    JOIN seats ON person_id = people.id
                    JOIN guests USING (seat, guest_name)
                WHERE family.id = ? AND user_id = ? AND guests.session_id = seats.session_id)""",
            (guest_id, user_id),
        )
        await transaction.execute("DELETE FROM family WHERE id = ? AND user_id = ?", (guest_id, user_id))
        await transaction.execute(_ASK_FOR_WIPE, (0,))


async def forget_the_challenged(database: Database, now: float, wipe_at: float) -> None:
    """Unseat those whose challenge closed unaccepted, once its board has said so. Remove those who never played."""
    closed = """SELECT session_id, seat FROM invitations CROSS JOIN sessions ON id = session_id
        WHERE status != 'live' AND (shown_revision >= revision OR parked_at IS NOT NULL
                                    OR (NOT has_bot AND changed_at < :now - 60))"""
    if not await database.read(closed, {"now": now}):
        return
    async with database.transaction() as transaction:
        unseated = await transaction.execute_fetchall(
            f"DELETE FROM seats WHERE (session_id, seat) IN ({closed}) RETURNING person_id", {"now": now}
        )
        await transaction.executemany(
            """DELETE FROM people WHERE id = ? AND NOT EXISTS (SELECT 1 FROM seats WHERE person_id = people.id)
                   AND NOT EXISTS (SELECT 1 FROM puzzle_visits WHERE person_id = people.id)""",
            [tuple(row) for row in unseated],
        )
        await transaction.execute(_ASK_FOR_WIPE, (wipe_at,))


async def note_departure(database: Database, guild_id: int, now: float) -> None:
    await database.write("REPLACE INTO departures VALUES (?, ?)", (guild_id, now))


async def cancel_departures(database: Database, guild_ids: Iterable[int]) -> None:
    statement = "DELETE FROM departures WHERE guild_id IN (SELECT value FROM json_each(?))"
    await database.write(statement, (json.dumps(list(guild_ids)),))


async def departed_before(database: Database, shards: Shards, before: float) -> list[int]:
    """Not those where people still play: a server can keep the commands without the bot."""
    rows = await database.read(
        f"""SELECT guild_id FROM departures d WHERE at < :before AND {OWN_SHARDS}
            AND NOT EXISTS (SELECT 1 FROM sessions s WHERE s.guild_id = d.guild_id AND changed_at >= :before)""",
        {"before": before, **shard_parameters(shards)},
    )
    return [row["guild_id"] for row in rows]


async def forget_server(database: Database, guild_id: int) -> None:
    async with database.transaction() as transaction:
        for table in ("sessions", "people", "settings", "posts", "departures"):
            await transaction.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        await transaction.execute(_FORGET_FAMILIES)
        await transaction.execute(_ASK_FOR_WIPE, (0,))


async def forget_chat(database: Database, channel_id: int) -> None:
    """A chat between friends, or one person's private boards."""
    async with database.transaction() as transaction:
        for table in ("sessions", "settings"):
            await transaction.execute(f"DELETE FROM {table} WHERE guild_id = ? AND home_id = ?", (NO_GUILD, channel_id))
        await transaction.execute(
            "DELETE FROM people WHERE guild_id IN (?, ?) AND id NOT IN (SELECT person_id FROM seats)",
            (OWN_GAMES, channel_id),
        )
        await transaction.execute(_FORGET_FAMILIES)
        await transaction.execute(_ASK_FOR_WIPE, (0,))


async def wipe_if_due(database: Database, now: float) -> bool:
    """False if a reader, such as a backup, is in the way. The wipe then stays due."""
    wipes = await database.read("SELECT id, due_at FROM wipes ORDER BY id")
    if all(due_at > now for _id, due_at in wipes):
        return True
    if any(due_at >= 0 for _id, due_at in wipes):
        # SQLite leaves copies of rows in a page's free space when it moves them. Only a freed page is zeroed.
        await database.rewrite((*_PERSONAL, "guests"))
        await database.write("UPDATE wipes SET due_at = -1 WHERE id <= ?", (wipes[-1]["id"],))
    if is_done := await database.empty_wal():
        await database.write("DELETE FROM wipes WHERE id <= ?", (wipes[-1]["id"],))
    return is_done
