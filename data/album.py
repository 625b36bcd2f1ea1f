"""What a person has collected, wherever they play."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bugbox.data import puzzles, seasons
from bugbox.data.database import Database, Transaction
from bugbox.data.records import WITH_COMPUTERS, WITH_GUESTS, RoundResults


class Collection(NamedTuple):
    beetles: Mapping[int, int]
    """How many were finished, by species."""
    computers: Mapping[str, int]
    """Wins, by level."""
    titles: Mapping[str, int]
    """By game."""
    months: int
    best_streak: int


async def of(database: Database, user_id: int, now: float) -> Collection:
    async def counted(table: str, kind: str, times: str = "count(*)") -> dict[Any, int]:
        query = f"SELECT {kind}, {times} FROM people JOIN {table} ON person_id = people.id WHERE user_id = ? GROUP BY 1"
        return dict(map(tuple, await database.read(query, (user_id,))))

    return Collection(
        await counted("beetles", "species", "sum(finished)"),
        await counted("computer_wins", "level"),
        await counted("titles", "game"),
        len(await seasons.months_won(database, user_id, now)),
        await puzzles.best_streak(database, user_id),
    )


async def record(transaction: Transaction, session_id: int, people: Mapping[int, int], finished: RoundResults) -> None:
    """`people` has the person in each seat. A forgotten person's seat is not among them."""
    for seat, species in finished.beetles:
        if seat in people:
            await transaction.execute(
                "INSERT INTO beetles VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET finished = finished + 1",
                (session_id, people[seat], species),
            )
    for result in finished.results:
        if result.won and result.seat in people and result.computer not in (None, WITH_GUESTS, WITH_COMPUTERS):
            await transaction.execute(
                "REPLACE INTO computer_wins VALUES (?, ?, ?)", (session_id, people[result.seat], result.computer)
            )
