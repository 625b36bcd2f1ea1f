"""What a person has collected, wherever they play. Only their asking to be forgotten takes any of it away."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bugbox.data import kept_beetles, puzzles
from bugbox.data.database import Database, Statement, Transaction
from bugbox.data.records import COMPANIES, RoundResults
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.ladder import robot_for


class ItemKind(StrEnum):
    """What can be collected. The values are stored, so never change one."""

    BEETLE = "beetle"
    COMPUTER = "computer"
    TITLE = "title"
    MONTH = "month"


class Item(NamedTuple):
    kind: str
    name: str
    """The species, the level or the game."""


class Occasion(NamedTuple):
    """Where an item was earned: by a seat in a session's round, or in a month."""

    session_id: int | None = None
    round: int | None = None
    seat: int | None = None
    month: str | None = None


class Collection(NamedTuple):
    beetles: Mapping[int, int]
    """How many beetles they have finished, by species."""
    computers: Mapping[str, int]
    """Their wins against the computer, by the level of the robot that each earned."""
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


async def firsts_in(database: Database, session_id: int, round_number: int) -> dict[int, list[Item]]:
    """The places that a round filled for the first time, by seat. A title comes before a beetle."""
    found: dict[int, list[Item]] = {}
    for seat, kind, name in await database.look_up(
        "SELECT seat, kind, item FROM firsts WHERE session_id = ? AND round = ? ORDER BY kind DESC, seat",
        (session_id, round_number),
    ):
        found.setdefault(seat, []).append(Item(kind, name))
    return found


async def firsts_of_month(database: Database, guild_id: int, month: date) -> dict[int, Item]:
    """The users who were champions for the first time in this server's month."""
    rows = await database.read(
        """SELECT user_id, kind, item FROM people CROSS JOIN firsts ON person_id = id
           WHERE guild_id = ? AND month = ?""",
        (guild_id, month.isoformat()),
    )
    return {user_id: Item(*item) for user_id, *item in rows}


def adding(person_id: int, item: Item, occasion: Occasion) -> list[Statement]:
    """The statements that add an item to an album. They do nothing if the person has been forgotten meanwhile."""
    parameters = {"person": person_id, **item._asdict(), **occasion._asdict()}
    # The months of all games share one place.
    noting = f"""INSERT OR IGNORE INTO firsts SELECT id, :kind, :name, :session_id, :round, :seat, :month FROM people
        WHERE id = :person AND NOT EXISTS (SELECT 1 FROM albums
            WHERE user_id = people.user_id AND kind = :kind AND (item = :name OR kind = '{ItemKind.MONTH}'))"""
    counting = """INSERT INTO albums SELECT user_id, :kind, :name, 1 FROM people WHERE id = :person
        ON CONFLICT DO UPDATE SET times = times + 1"""
    return [(noting, parameters), (counting, parameters)]


async def record(transaction: Transaction, session_id: int, people: Mapping[int, int], finished: RoundResults) -> None:
    """Add a round's prizes to the albums, once its title is stored. `people` maps seats to ids in `people`."""
    earned = [(one.seat, Item(ItemKind.BEETLE, str(one.design.body))) for one in finished.beetles]
    for beetle in finished.beetles:
        if beetle.seat in people:
            await kept_beetles.keep(transaction, people[beetle.seat], beetle)
    for result in finished.results:
        if result.won and (level := result.computer) and level not in COMPANIES:
            earned.append((result.seat, Item(ItemKind.COMPUTER, robot_for(Level(level)))))
    if finished.title:
        stored = await transaction.execute_fetchall("SELECT game FROM titles WHERE session_id = ?", (session_id,))
        earned += [(finished.title.seat, Item(ItemKind.TITLE, game)) for (game,) in stored]
    for seat, item in earned:
        if seat in people:
            for statement in adding(people[seat], item, Occasion(session_id, finished.number, seat)):
                await transaction.execute(*statement)
