"""Recording a finished round, and the totals that leaderboards read."""

from datetime import UTC, datetime
from enum import StrEnum

from msgspec.structs import asdict

from bugbox.data import family, ratings
from bugbox.data.database import Database, Transaction
from bugbox.data.records import WHOLE_SERVER, Place, RoundResults
from bugbox.games.common import Result

ADD_TO_TALLY = """
    INSERT INTO tallies VALUES
        (:guild, :game, :home, :period, :person, 1, :won, :drawn, :expected, :won, :won, :lowest, :highest)
    ON CONFLICT DO UPDATE SET
        played = played + 1, wins = wins + :won, draws = draws + :drawn, expected = expected + :expected,
        streak = (streak + 1) * :won, best_streak = max(best_streak, (streak + 1) * :won),
        lowest = coalesce(min(lowest, :lowest), lowest, :lowest),
        highest = coalesce(max(highest, :highest), highest, :highest)"""

_ADD_TITLE = """
    INSERT INTO titles SELECT session_id, person_id, ?, ?, ?, ?, ? FROM seats LEFT JOIN guests USING (session_id, seat)
    WHERE session_id = ? AND seat = ? AND guest_name IS NULL"""
"""A guest's title is not their guardian's, and a computer has no seat there."""


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def key(self, at: float) -> str:
        patterns = {Period.ALL: "all", Period.MONTH: "%Y-%m", Period.WEEK: "%G-W%V"}
        return datetime.fromtimestamp(at, UTC).strftime(patterns[self])


async def record(
    transaction: Transaction, session_id: int, game: str, place: Place, finished: RoundResults, at: float
) -> None:
    rows = await transaction.execute_fetchall("SELECT seat, person_id FROM seats WHERE session_id = ?", (session_id,))
    people: dict[int, int] = dict(map(tuple, rows))
    # A forgotten person's seat has no row, and the others' results stand without it.
    by_person = {people[result.seat]: result for result in finished.results if result.seat in people}
    is_rated = finished.rated and len(by_person) > 1
    changes = await ratings.rate(transaction, game, by_person) if is_rated else {}
    for person_id, result in by_person.items():
        outcome = (result.won, result.drawn, result.computer, *changes.get(person_id, (None, None)))
        await transaction.execute(
            "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (session_id, finished.number, result.seat, person_id, game, at, *outcome),
        )
        if result.computer is None:
            await transaction.executemany(ADD_TO_TALLY, tally_rows(game, place, person_id, result, at))
    for guest in finished.guests:
        await family.count(transaction, session_id, game, guest)
    if title := finished.title:
        await transaction.execute(
            _ADD_TITLE, (title.game, place.scope_id, place.home_id, at, title.counts, session_id, title.seat)
        )


def tally_rows(game: str, place: Place, person_id: int, result: Result, at: float) -> list[dict[str, object]]:
    """A result counts in its channel and its server, for all time, its month and its week."""
    row = {"guild": place.scope_id, "game": game, "person": person_id, **asdict(result)}
    return [
        row | {"home": home, "period": period.key(at)} for home in (place.home_id, WHOLE_SERVER) for period in Period
    ]


async def reset(database: Database, guild_id: int) -> None:
    """Wipe a server's standings. Its games can still be replayed."""
    async with database.transaction() as transaction:
        for statement in (
            "DELETE FROM tallies WHERE guild_id = ?",
            "DELETE FROM titles WHERE guild_id = ?",
            "DELETE FROM ratings WHERE person_id IN (SELECT id FROM people WHERE guild_id = ?)",
            "DELETE FROM results WHERE session_id IN (SELECT id FROM sessions WHERE guild_id = ?)",
        ):
            await transaction.execute(statement, (guild_id,))
