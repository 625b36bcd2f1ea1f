"""The points that drives and cups give."""

from bugbox.data.database import Database, Transaction
from bugbox.data.records import Place, Placings


async def record(transaction: Transaction, session_id: int, place: Place, placings: Placings, at: float) -> None:
    """A forgotten person's seat has no row, and the others' points stand without it."""
    await transaction.executemany(
        """INSERT OR IGNORE INTO placings
           SELECT session_id, person_id, ?, ?, ?, ?, ?, ? FROM seats WHERE session_id = ? AND seat = ?""",
        [
            (placings.game, place.scope_id, place.home_id, at, points, placings.is_a_game, session_id, seat)
            for seat, points in placings.points.items()
        ],
    )


async def given_at(database: Database, session_id: int) -> float | None:
    """When this drive or cup gave its points, if it gave any."""
    rows = await database.read("SELECT at FROM placings WHERE session_id = ? LIMIT 1", (session_id,))
    return float(rows[0][0]) if rows else None
