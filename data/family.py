"""A person's guests, remembered from game to game, and how their games together have gone."""

from typing import NamedTuple

from bugbox.data.database import Database, Transaction
from bugbox.data.records import GuestResult, Look, folded

MOST_SHOWN = 20
"""How many of a person's latest guests are offered to them."""


class FamilyTally(NamedTuple):
    guest_id: int
    game: str
    played: int
    guest_wins: int
    own_wins: int


async def remember(transaction: Transaction, session_id: int, user_id: int, typed: str) -> str:
    """Store a guest, and return their name as first spelt. Old guests with no tally and no game are dropped."""
    known = await transaction.execute_fetchall("SELECT guest_name FROM family WHERE user_id = ?", (user_id,))
    name = next((one for (one,) in known if folded(one) == folded(typed)), typed)
    await transaction.execute(
        """INSERT INTO family (user_id, guest_name, session_id) VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET session_id = excluded.session_id""",
        (user_id, name, session_id),
    )
    await transaction.execute(
        f"""DELETE FROM family WHERE id IN
                (SELECT id FROM family WHERE user_id = ?1 ORDER BY session_id DESC, id LIMIT -1 OFFSET {MOST_SHOWN})
            AND guest_name != ?2 AND NOT EXISTS (SELECT 1 FROM family_tallies WHERE guest_id = family.id)
            AND NOT EXISTS (SELECT 1 FROM guests JOIN sessions s ON s.id = guests.session_id
                            WHERE s.id = family.session_id AND status = 'live' AND guest_name = family.guest_name)""",
        (user_id, name),
    )
    return str(name)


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
