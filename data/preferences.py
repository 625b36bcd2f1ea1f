"""What a person has chosen for themselves, wherever they play."""

import json

from bugbox.data.database import Database
from bugbox.data.family import MOST_SHOWN
from bugbox.data.records import Guest, Look, Preferences

_OF_PERSON = f"""
    SELECT coalesce(wants_pings, 1), coalesce(takes_challenges, 1), species, colour,
        (SELECT json_group_array(json_array(id, guest_name, species, colour)) FROM
            (SELECT * FROM family WHERE user_id = ?1 ORDER BY session_id DESC, id LIMIT {MOST_SHOWN}))
    FROM (SELECT ?1 AS user_id) LEFT JOIN preferences USING (user_id)"""


async def of(database: Database, user_id: int) -> Preferences:
    [(wants_pings, takes_challenges, species, colour, guests)] = await database.look_up(_OF_PERSON, (user_id,))
    remembered = tuple(Guest(number, name, Look(*look)) for number, name, *look in json.loads(guests))
    return Preferences(bool(wants_pings), bool(takes_challenges), Look(species, colour), remembered)


async def set_pings(database: Database, user_id: int, *, is_on: bool) -> None:
    await _set(database, user_id, wants_pings=is_on)


async def set_challenges(database: Database, user_id: int, *, is_on: bool) -> None:
    await _set(database, user_id, takes_challenges=is_on)


async def set_look(database: Database, user_id: int, look: Look) -> None:
    await _set(database, user_id, **look._asdict())


async def _set(database: Database, user_id: int, **columns: int | None) -> None:
    await database.write(
        f"""INSERT INTO preferences (user_id, {", ".join(columns)}) VALUES (?{", ?" * len(columns)})
            ON CONFLICT DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in columns)}""",
        (user_id, *columns.values()),
    )
