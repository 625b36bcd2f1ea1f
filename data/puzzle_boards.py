"""The private boards of puzzles and lessons, and what is written along with them."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from bugbox.data.database import Database, Statement
from bugbox.data.errors import Outdated
from bugbox.data.puzzles import Puzzler

DAILY = "daily"
"""Begins the name of a board for the day's puzzle, the only kind that counts for streaks."""
MOST_OTHERS = 12

_OWNER = "(SELECT id FROM puzzlers WHERE user_id = :user)"
_SELECT = f"SELECT id, name, version, state, controls FROM puzzle_boards WHERE puzzler_id = {_OWNER}"


class StoredBoard(NamedTuple):
    id: int
    name: str
    """A person has one board of each name."""
    version: int
    state: str
    controls: str | None


async def by_id(database: Database, user_id: int, board_id: int) -> StoredBoard | None:
    rows = await database.look_up(f"{_SELECT} AND id = :id", {"user": user_id, "id": board_id})
    return StoredBoard(*rows[0]) if rows else None


async def by_name(database: Database, user_id: int, name: str) -> StoredBoard | None:
    rows = await database.look_up(f"{_SELECT} AND name = :name", {"user": user_id, "name": name})
    return StoredBoard(*rows[0]) if rows else None


async def begin(
    database: Database, user_id: int, board: StoredBoard, now: float, news: Puzzler, *, spared: Sequence[str]
) -> StoredBoard:
    """Store a new board, which replaces the person's board of the same name and keeps its id.

    Their oldest boards are deleted to make room, except daily ones and those named in `spared`.
    """
    parameters = {"user": user_id, "now": now, "spared": json.dumps(spared), **board._asdict()}
    rows = await database.write_if(
        ("INSERT INTO puzzlers (user_id) VALUES (:user) ON CONFLICT (user_id) DO UPDATE SET id = id", parameters),
        (
            f"""DELETE FROM puzzle_boards WHERE id IN (
                    SELECT id FROM puzzle_boards
                    WHERE puzzler_id = {_OWNER} AND name NOT LIKE '{DAILY}%' AND name != :name
                        AND name NOT IN (SELECT value FROM json_each(:spared))
                    ORDER BY changed_at DESC, id DESC LIMIT -1 OFFSET {MOST_OTHERS - 1})""",
            parameters,
        ),
        *_writing(user_id, news),
        (
            f"""INSERT INTO puzzle_boards VALUES (NULL, {_OWNER}, :name, 0, :now, :state, :controls)
                ON CONFLICT (puzzler_id, name) DO UPDATE
                    SET version = version + 1, changed_at = :now, state = :state, controls = :controls
                RETURNING id, name, version, state, controls""",
            parameters,
        ),
    )
    assert rows
    return StoredBoard(*rows[0])


async def save(database: Database, user_id: int, board: StoredBoard, now: float, news: Puzzler) -> None:
    """Store the board as its next version. Raises `Outdated` if the stored version is no longer `board.version`."""
    change = """UPDATE puzzle_boards SET version = version + 1, changed_at = :now, state = :state, controls = :controls
                WHERE id = :id AND version = :version"""
    if await database.write_if((change, {"now": now, **board._asdict()}), *_writing(user_id, news)) is None:
        raise Outdated


async def sweep(
    database: Database, *, boards_before: float, days_before: date, streaks_from: date, wipe_at: float
) -> None:
    """Delete old boards and days, and the names and ids that only they needed.

    A person's last solved date holds their streak, so it stays unless it is also before `streaks_from`.
    """
    async with database.transaction() as transaction:
        await transaction.execute("DELETE FROM puzzle_boards WHERE changed_at < ?", (boards_before,))
        visitors = await transaction.execute_fetchall(
            "DELETE FROM puzzle_visits WHERE day < ? RETURNING person_id", (days_before.isoformat(),)
        )
        await transaction.execute(
            """DELETE FROM puzzle_days AS old WHERE day < ? AND (day < ? OR NOT streak OR EXISTS (
                   SELECT 1 FROM puzzle_days WHERE puzzler_id = old.puzzler_id AND day > old.day AND streak))""",
            (days_before.isoformat(), streaks_from.isoformat()),
        )
        people = await transaction.executemany(
            """DELETE FROM people WHERE id = ? AND NOT is_unlisted
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE person_id = people.id)
                   AND NOT EXISTS (SELECT 1 FROM puzzle_visits WHERE person_id = people.id)""",
            {tuple(row) for row in visitors},
        )
        puzzlers = await transaction.execute(
            """DELETE FROM puzzlers WHERE NOT (best_streak OR lessons_solved)
                   AND id NOT IN (SELECT puzzler_id FROM puzzle_days UNION SELECT puzzler_id FROM puzzle_boards)"""
        )
        if people.rowcount > 0 or puzzlers.rowcount > 0:
            await transaction.execute("INSERT INTO wipes VALUES (NULL, ?)", (wipe_at,))


def _writing(user_id: int, news: Puzzler) -> Iterator[Statement]:
    """The statements that store a person's progress. `news` holds only what changed, and lowers no record."""
    if news == Puzzler({}):
        return
    yield (
        """UPDATE puzzlers SET utc_offset = coalesce(?, utc_offset), best_streak = max(best_streak, ?),
               lessons_solved = lessons_solved | ? WHERE user_id = ?""",
        (news.utc_offset, news.best_streak, sum(1 << (number - 1) for number in news.lessons_solved), user_id),
    )
    for day, record in news.days.items():
        yield (
            f"""INSERT INTO puzzle_days
                VALUES ({_OWNER}, :day, :counts_until, :is_late, :misses, :is_hinted, :ended_at, :streak, :utc_offset,
                        :best_before, :best_after)
                ON CONFLICT (puzzler_id, day) DO UPDATE
                    SET misses = :misses, is_hinted = :is_hinted, ended_at = :ended_at, streak = :streak,
                        best_before = :best_before, best_after = :best_after""",
            {"user": user_id, "day": day.isoformat(), **record._asdict()},
        )
