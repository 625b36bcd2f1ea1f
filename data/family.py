"""A person's guests, remembered from game to game, and how their games together have gone."""

from typing import NamedTuple

from bugbox.data.database import Database, Transaction
from bugbox.data.records import GuestResult, Look, Player

MOST_SHOWN = 20
"""The latest."""


class FamilyTally(NamedTuple):
    guest_id: int
    game: str
    played: int
    guest_wins: int
    own_wins: int


async def remember(transaction: Transaction, session_id: int, guest: Player) -> None:
    await transaction.execute(
        """INSERT INTO family (user_id, guest_name, session_id) VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET session_id = excluded.session_id""",
        (guest.user_id, guest.guest_name, session_id),
    )


async def set_look(database: Database, guest_id: int, look: Look) -> None:
    await database.write("UPDATE family SET species = ?, colour = ? WHERE id = ?", (*look, guest_id))


async def count(transaction: Transaction, session_id: int, game: str, result: GuestResult) -> None:
    await transaction.execute(
        """INSERT INTO family_tallies
           SELECT family.id, :game, 1, :won, :guardian_won
           FROM guests JOIN seats USING (session_id, seat) JOIN people ON people.id = person_id
               JOIN family USING (user_id, guest_name)
           WHERE guests.session_id = :session AND seat = :seat
           ON CONFLICT DO UPDATE SET
               played = played + 1, guest_wins = guest_wins + :won, own_wins = own_wins + :guardian_won""",
        {"session": session_id, "game": game, **result._asdict()},
    )


async def tallies(database: Database, user_id: int) -> list[FamilyTally]:
    rows = await database.read(
        "SELECT family_tallies.* FROM family JOIN family_tallies ON guest_id = id WHERE user_id = ? ORDER BY game",
        (user_id,),
    )
    return [FamilyTally(*row) for row in rows]
