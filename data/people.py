"""The link between seats and people, and cutting it."""

from bugbox.data.database import Database, Transaction
from bugbox.data.records import NO_GUILD, Player


async def seat(transaction: Transaction, guild_id: int, session_id: int, number: int, player: Player) -> None:
    """Seat a person or their guest, and bring the person's name up to date."""
    [(person_id,)] = await transaction.execute_fetchall(
        """INSERT INTO people (user_id, guild_id, name, username) VALUES (?, ?, ?, ?)
           ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name, username = excluded.username
           RETURNING id""",
        (player.user_id, guild_id, player.name, player.username),
    )
    await transaction.execute("REPLACE INTO seats VALUES (?, ?, ?)", (session_id, number, person_id))
    if player.guest_name:
        await transaction.execute("INSERT INTO guests VALUES (?, ?, ?)", (session_id, number, player.guest_name))


async def forget(database: Database, user_id: int, direct_channel_id: int | None) -> None:
    """Remove a person, their guests' names and their direct messages' games. `scrub` finishes the job."""
    direct_sessions = """FROM sessions WHERE guild_id = :none AND id IN
        (SELECT session_id FROM seats JOIN people ON people.id = person_id WHERE user_id = :user)"""
    parameters = {"none": NO_GUILD, "user": user_id, "channel": direct_channel_id}
    async with database.transaction() as transaction:
        await transaction.execute(
            f"""DELETE FROM settings WHERE guild_id = :none
                AND (home_id = :channel OR home_id IN (SELECT home_id {direct_sessions}))""",
            parameters,
        )
        await transaction.execute(f"DELETE {direct_sessions}", parameters)
        await transaction.execute("DELETE FROM people WHERE user_id = :user", parameters)


async def scrub(database: Database) -> bool:
    """Wipe what deleted people leave behind in the files. False if a reader is in the way."""
    # SQLite leaves copies of rows in a page's free space when it moves them. Only a freed page is zeroed.
    await database.rewrite(("people", "guests"))
    [(is_busy, _, _)] = await database.write("PRAGMA wal_checkpoint(TRUNCATE)")
    return not is_busy
