"""What a person has collected, wherever they play."""

from collections.abc import Mapping

from bugbox.data.database import Transaction
from bugbox.data.records import WITH_COMPUTERS, WITH_GUESTS, RoundResults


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
