"""What a person has collected, wherever they play. Only their asking to be forgotten takes any of it away."""

from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bugbox.data import puzzles
from bugbox.data.database import Database, Statement, Transaction
from bugbox.data.records import WITH_COMPUTERS, WITH_GUESTS, RoundResults


class ItemKind(StrEnum):
    """What can be collected. The values are stored, so never change one."""

    BEETLE = "beetle"
    COMPUTER = "computer"
    TITLE = "title"
    MONTH = "month"


class Collection(NamedTuple):
    beetles: Mapping[int, int]
    """How many beetles they have finished, by species."""
    computers: Mapping[str, int]
    """Their wins against the computer, by level."""
    titles: Mapping[str, int]
    """How many drives and cups they have won, by game."""
    months: int
    best_streak: int


async def of(database: Database, user_id: int) -> Collection:
    found: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for kind, item, times in await database.read("SELECT kind, item, times FROM albums WHERE user_id = ?", (user_id,)):
        found[kind][item] = times
    return Collection(
        {int(species): times for species, times in found[ItemKind.BEETLE].items()},
        found[ItemKind.COMPUTER],
        found[ItemKind.TITLE],
        sum(found[ItemKind.MONTH].values()),
        await puzzles.best_streak(database, user_id),
    )


def adding(person_id: int, kind: ItemKind, item: str) -> Statement:
    """The statement that adds an item to an album. It does nothing if the person has been forgotten meanwhile."""
    return (
        """INSERT INTO albums SELECT user_id, ?, ?, 1 FROM people WHERE id = ?
           ON CONFLICT DO UPDATE SET times = times + 1""",
        (kind, item, person_id),
    )


async def record(transaction: Transaction, session_id: int, people: Mapping[int, int], finished: RoundResults) -> None:
    """Add a round's prizes to the albums, once its title is stored. `people` maps seats to ids in `people`."""
    for seat, species in finished.beetles:
        if seat in people:
            await transaction.execute(*adding(people[seat], ItemKind.BEETLE, str(species)))
    for result in finished.results:
        level = result.computer
        if result.won and result.seat in people and level and level not in (WITH_GUESTS, WITH_COMPUTERS):
            await transaction.execute(*adding(people[result.seat], ItemKind.COMPUTER, level))
    if finished.title:
        stored = "SELECT person_id, game FROM titles WHERE session_id = ?"
        for person_id, game in await transaction.execute_fetchall(stored, (session_id,)):
            await transaction.execute(*adding(person_id, ItemKind.TITLE, game))
