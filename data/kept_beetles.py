"""The beetles in a person's album: their latest, and one favourite that stays however many follow."""

from typing import NamedTuple

from msgspec import json

from bugbox.data.database import Database, Transaction
from bugbox.data.records import FinishedBeetle
from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import TABLES, PartTable

LATEST = 6
"""How many are kept besides the favourite."""


class KeptBeetle(NamedTuple):
    id: int
    design: Design
    table: PartTable
    is_pinned: bool


async def of(database: Database, user_id: int) -> list[KeptBeetle]:
    """Newest first."""
    rows = await database.read(
        "SELECT id, design, part_table, is_pinned FROM kept_beetles WHERE user_id = ? ORDER BY id DESC", (user_id,)
    )
    return [
        KeptBeetle(number, json.decode(design, type=Design), TABLES[table], bool(is_pinned))
        for number, design, table, is_pinned in rows
    ]


async def keep(transaction: Transaction, person_id: int, beetle: FinishedBeetle) -> None:
    await transaction.execute(
        "INSERT INTO kept_beetles (user_id, design, part_table) SELECT user_id, ?, ? FROM people WHERE id = ?",
        (json.encode(beetle.design).decode(), beetle.table, person_id),
    )
    await transaction.execute(
        f"""DELETE FROM kept_beetles WHERE id IN
            (SELECT id FROM kept_beetles WHERE user_id = (SELECT user_id FROM people WHERE id = ?) AND NOT is_pinned
             ORDER BY id DESC LIMIT -1 OFFSET {LATEST})""",
        (person_id,),
    )


async def pin(database: Database, user_id: int, beetle_id: int) -> None:
    """The old favourite stays until the next beetle is finished. If this one is gone, or another's, nothing changes."""
    await database.write(
        """UPDATE kept_beetles SET is_pinned = (id = ?2)
           WHERE user_id = ?1 AND EXISTS (SELECT 1 FROM kept_beetles WHERE id = ?2 AND user_id = ?1)""",
        (user_id, beetle_id),
    )
