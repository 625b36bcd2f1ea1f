"""Recording a finished round, and the running totals for all time."""

from msgspec.structs import asdict

from bugbox.data import album, family, placings, ratings
from bugbox.data.database import Database, Transaction
from bugbox.data.records import WHOLE_SERVER, Place, RoundResults

_ADD_RESULT = """
    INSERT INTO results VALUES (NULL, :session, :round, :seat, :person, :game, :at, :won, :drawn, :computer,
                                :before, :after, :guild, :home, :expected, :lowest, :highest, :side, :goals, :passes)"""
_ADD_TO_TALLY = """
    INSERT INTO tallies VALUES
        (:guild, :game, :home, 'all', :person, 1, :won, :drawn, :expected, :won, :won, :lowest, :highest)
    ON CONFLICT DO UPDATE SET
        played = played + 1, wins = wins + :won, draws = draws + :drawn, expected = expected + :expected,
        streak = (streak + 1) * :won, best_streak = max(best_streak, (streak + 1) * :won),
        lowest = coalesce(min(lowest, :lowest), lowest, :lowest),
        highest = coalesce(max(highest, :highest), highest, :highest)"""

_ADD_TITLE = """
    INSERT INTO titles SELECT session_id, person_id, ?, ?, ?, ?, ? FROM seats LEFT JOIN guests USING (session_id, seat)
    WHERE session_id = ? AND seat = ? AND guest_name IS NULL"""
"""It stores nothing for a guest, whose title is not their guardian's, or a computer, who has no row in `seats`."""


async def record(
    transaction: Transaction, session_id: int, game: str, place: Place, finished: RoundResults, at: float
) -> None:
    rows = await transaction.execute_fetchall("SELECT seat, person_id FROM seats WHERE session_id = ?", (session_id,))
    people: dict[int, int] = dict(map(tuple, rows))
    # A forgotten person's seat has no row, and the others' results stand without it.
    by_person = {people[result.seat]: result for result in finished.results if result.seat in people}
    players = set(people.values())
    changes = await ratings.rate(transaction, game, players, by_person) if finished.rated and len(players) > 1 else {}
    occasion = {"session": session_id, "round": finished.number, "game": game, "at": at}
    for person_id, result in by_person.items():
        before, after = changes.get(person_id, (None, None))
        row = occasion | asdict(result) | {"person": person_id, "guild": place.scope_id, "home": place.home_id}
        await transaction.execute(_ADD_RESULT, row | {"before": before, "after": after})
        if result.computer is None:
            await transaction.executemany(_ADD_TO_TALLY, [row, row | {"home": WHOLE_SERVER}])
    for guest in finished.guests:
        await family.count(transaction, session_id, game, guest)
    if title := finished.title:
        await transaction.execute(
            _ADD_TITLE, (title.game, place.scope_id, place.home_id, at, title.counts, session_id, title.seat)
        )
    if finished.placings:
        await placings.record(transaction, session_id, place, finished.placings, at)
    await album.record(transaction, session_id, people, finished)


async def reset(database: Database, guild_id: int) -> None:
    """Wipe a server's standings. Its games can still be replayed, and its titles stay in people's albums."""
    async with database.transaction() as transaction:
        for statement in (
            "DELETE FROM tallies WHERE guild_id = ?",
            "DELETE FROM placings WHERE guild_id = ?",
            "UPDATE titles SET counts = 0 WHERE guild_id = ?",
            "DELETE FROM ratings WHERE person_id IN (SELECT id FROM people WHERE guild_id = ?)",
            "DELETE FROM results WHERE session_id IN (SELECT id FROM sessions WHERE guild_id = ?)",
        ):
            await transaction.execute(statement, (guild_id,))
