"""The ratings that a cup is seeded by."""

from bugbox.data import ratings
from bugbox.data.database import Database


async def ratings_of(database: Database, session_id: int, game: str) -> dict[int, int]:
    """Each seat's rating, as the leaderboard shows it. Someone who has not played has the first rating."""
    rows = await database.read(
        """SELECT seat, mu FROM seats LEFT JOIN ratings ON ratings.person_id = seats.person_id AND game = ?
           WHERE session_id = ?""",
        (game, session_id),
    )
    return {seat: ratings.FIRST_RATING if mu is None else round(ratings.shown(mu)) for seat, mu in rows}
