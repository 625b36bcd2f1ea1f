"""Deleting people and servers, and wiping what they leave behind in the files."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from bugbox.data.database import Database, Statement, Transaction
from bugbox.data.records import NO_GUILD, OWN_GAMES, Place

WIPE_WITHIN = timedelta(hours=1)
"""How soon routine deletions are wiped from the files. A wipe rewrites whole tables, so they wait to share one."""
_ASK_FOR_WIPE = "INSERT INTO wipes VALUES (NULL, ?)"
_FORGET_FAMILIES = """DELETE FROM family WHERE NOT EXISTS
    (SELECT 1 FROM people JOIN seats ON person_id = people.id WHERE user_id = family.user_id)"""
PERSONAL = (
    *("people", "preferences", "family", "puzzlers", "albums", "kept_beetles"),
    *("followers", "alerted", "role_holders"),
)
"""The tables that hold users' ids. So does `bars`, which outlasts being forgotten."""
_OF_A_SERVER = (
    *("sessions", "people", "settings", "posts", "seasons", "chats", "departures"),
    *("followers", "bars", "champion_roles", "role_holders"),
)


def wipe_soon(now: float) -> Statement:
    """For the transaction of a routine deletion."""
    return _ASK_FOR_WIPE, (now + WIPE_WITHIN.total_seconds(),)


async def forget_person(database: Database, user_id: int, direct_channel_id: int | None) -> None:
    """Remove a person, their guests' names and their direct messages' games."""
    direct_sessions = """FROM sessions WHERE id IN
        (SELECT session_id FROM seats JOIN people ON people.id = person_id
         WHERE user_id = :user AND people.guild_id = :none)"""
    private = Place.private_to(user_id).channel_id
    parameters = {"none": NO_GUILD, "user": user_id, "channel": direct_channel_id, "private": private}
    async with _erasing(database) as transaction:
        for table in ("settings", "chats"):
            await transaction.execute(
                f"""DELETE FROM {table} WHERE guild_id = :none
                    AND home_id IN (SELECT home_id {direct_sessions} UNION VALUES (:channel), (:private))""",
                parameters,
            )
        await transaction.execute(f"DELETE {direct_sessions}", parameters)
        await transaction.execute("DELETE FROM introductions WHERE place_id = :private", parameters)
        for table in PERSONAL:
            await transaction.execute(f"DELETE FROM {table} WHERE user_id = :user", parameters)
        # Make every waiting wipe due now, since rows that were deleted earlier may hold their name.
        await transaction.execute("UPDATE wipes SET due_at = 0 WHERE due_at > 0")


async def forget_guest(database: Database, user_id: int, guest_id: int) -> None:
    """Remove one of a person's guests, with their tally and their name in every game."""
    async with _erasing(database) as transaction:
        await transaction.execute(
            """DELETE FROM seats WHERE (session_id, seat) IN
               (SELECT seats.session_id, seat FROM family JOIN people USING (user_id)
                    JOIN seats ON person_id = people.id
                    JOIN guests USING (seat, guest_name)
                WHERE family.id = ? AND user_id = ? AND guests.session_id = seats.session_id)""",
            (guest_id, user_id),
        )
        await transaction.execute("DELETE FROM family WHERE id = ? AND user_id = ?", (guest_id, user_id))


async def forget_the_challenged(database: Database, now: float) -> None:
    """Unseat those whose challenge closed unaccepted, once its board has said so. Remove those who never played."""
    closed = """SELECT session_id, seat FROM invitations CROSS JOIN sessions ON id = session_id
        WHERE status != 'live' AND (shown_revision >= revision OR suspended_at IS NOT NULL
                                    OR (NOT has_bot AND changed_at < :now - 60))"""
    if not await database.read(closed, {"now": now}):
        return
    async with database.transaction() as transaction:
        unseated = await transaction.execute_fetchall(
            f"DELETE FROM seats WHERE (session_id, seat) IN ({closed}) RETURNING person_id", {"now": now}
        )
        await transaction.executemany(
            """DELETE FROM people WHERE id = ? AND NOT is_unlisted
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE person_id = people.id)
                   AND NOT EXISTS (SELECT 1 FROM puzzle_visits WHERE person_id = people.id)""",
            [tuple(row) for row in unseated],
        )
        await transaction.execute(*wipe_soon(now))


async def forget_ended_bars(database: Database, now: float) -> None:
    if await database.read("SELECT 1 FROM bars WHERE until <= ?", (now,)):
        await database.write_if(("DELETE FROM bars WHERE until <= ?", (now,)), wipe_soon(now))


async def forget_server(database: Database, guild_id: int) -> None:
    async with _erasing(database) as transaction:
        await transaction.execute(
            "DELETE FROM introductions WHERE channel_id IN (SELECT channel_id FROM sessions WHERE guild_id = ?)",
            (guild_id,),
        )
        for table in _OF_A_SERVER:
            await transaction.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        await transaction.execute(_FORGET_FAMILIES)


async def forget_chat(database: Database, channel_id: int) -> None:
    """Delete all that is stored of a chat outside any server: one between friends, or one person's own place."""
    async with _erasing(database) as transaction:
        for table in ("sessions", "settings", "chats"):
            await transaction.execute(f"DELETE FROM {table} WHERE guild_id = ? AND home_id = ?", (NO_GUILD, channel_id))
        await transaction.execute(
            "DELETE FROM people WHERE guild_id IN (?, ?) AND id NOT IN (SELECT person_id FROM seats)",
            (OWN_GAMES, channel_id),
        )
        await transaction.execute("DELETE FROM seasons WHERE guild_id = ?", (channel_id,))
        await transaction.execute("DELETE FROM introductions WHERE place_id = ?", (channel_id,))
        await transaction.execute(_FORGET_FAMILIES)


async def is_rewrite_due(database: Database, now: float) -> bool:
    return bool(await database.read("SELECT 1 FROM wipes WHERE due_at BETWEEN 0 AND ?", (now,)))


async def rewrite(database: Database) -> None:
    """Begin a wipe by rewriting the tables that hold names. No move can be stored meanwhile."""
    [(latest,)] = await database.read("SELECT max(id) FROM wipes")
    # SQLite leaves copies of rows in a page's free space when it moves them. Only a freed page is zeroed.
    await database.rewrite((*PERSONAL, "guests", "bars"))
    await database.write("UPDATE wipes SET due_at = -1 WHERE id <= ?", (latest,))


async def finish_wipes(database: Database) -> bool:
    """Finish wipes by emptying the write-ahead log. False if a reader, such as a backup, is in the way."""
    [(latest,)] = await database.read("SELECT max(id) FROM wipes WHERE due_at < 0")
    if latest is None:
        return True
    if is_done := await database.empty_wal():
        await database.write("DELETE FROM wipes WHERE id <= ?", (latest,))
    return is_done


@asynccontextmanager
async def _erasing(database: Database) -> AsyncIterator[Transaction]:
    """A transaction that makes a wipe due at once, if it deletes anything."""
    async with database.transaction() as transaction:
        before = transaction.total_changes
        yield transaction
        if transaction.total_changes != before:
            await transaction.execute(_ASK_FOR_WIPE, (0,))
