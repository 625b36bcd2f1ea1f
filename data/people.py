"""People: their seats, their names, and whether they are on the leaderboards."""

from bugbox.data import family
from bugbox.data.database import Database, Statement, Transaction
from bugbox.data.records import Player


async def seat(transaction: Transaction, scope_id: int, session_id: int, number: int, player: Player) -> None:
    """Seat a person or their guest, and bring the person's name up to date."""
    [(person_id,)] = await transaction.execute_fetchall(
        """INSERT INTO people (user_id, guild_id, name, username) VALUES (?, ?, ?, ?)
           ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name, username = excluded.username
           RETURNING id""",
        (player.user_id, scope_id, player.name, player.username),
    )
    await transaction.execute("REPLACE INTO seats VALUES (?, ?, ?)", (session_id, number, person_id))
    if player.guest_name:
        name = await family.remember(transaction, session_id, player.user_id, player.guest_name)
        await transaction.execute("INSERT INTO guests VALUES (?, ?, ?)", (session_id, number, name))
    if player.is_invited:
        await transaction.execute("INSERT INTO invitations VALUES (?, ?)", (session_id, number))


def explaining(scope_id: int, player: Player, tip: str) -> Statement:
    """Notes that a person or their guest has had this tip once more."""
    appending = "SET explained = explained || ? || ' ' WHERE user_id = ?"
    if player.guest_name:
        return f"UPDATE family {appending} AND guest_name = ?", (tip, player.user_id, player.guest_name)
    return f"UPDATE people {appending} AND guild_id = ?", (tip, player.user_id, scope_id)


async def is_stored(transaction: Transaction, scope_id: int, player: Player) -> bool:
    query = "SELECT 1 FROM people WHERE user_id = ? AND guild_id = ?"
    return bool(await transaction.execute_fetchall(query, (player.user_id, scope_id)))


async def rename(database: Database, scope_id: int, player: Player) -> None:
    """Bring a person's names up to date, if any are stored."""
    outdated = "user_id = :user_id AND guild_id = :guild AND (name != :name OR username != :username)"
    parameters = {"guild": scope_id, **player._asdict()}
    # Read first: names rarely change, and a write would have to queue behind other writes.
    if await database.read(f"SELECT 1 FROM people WHERE {outdated}", parameters):
        await database.write(f"UPDATE people SET name = :name, username = :username WHERE {outdated}", parameters)


async def unlisted(database: Database, guild_id: int) -> list[Player]:
    rows = await database.read(
        "SELECT user_id, name, username FROM people WHERE is_unlisted AND guild_id = ? ORDER BY name", (guild_id,)
    )
    return [Player(*row) for row in rows]


async def set_unlisted(database: Database, guild_id: int, user_id: int, *, is_unlisted: bool) -> Player | None:
    """Take a person off the leaderboards, or put them back. None if they have never played here."""
    rows = await database.write(
        "UPDATE people SET is_unlisted = ? WHERE guild_id = ? AND user_id = ? RETURNING user_id, name, username",
        (is_unlisted, guild_id, user_id),
    )
    return Player(*rows[0]) if rows else None
