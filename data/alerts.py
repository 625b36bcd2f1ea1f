"""Pings for people who are not watching a board, from when they fall due until they have been sent."""

import json
from collections.abc import Collection
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from bugbox.data.database import Database, Transaction
from bugbox.data.departures import NOT_DEPARTED
from bugbox.data.followers import ANY_GAME
from bugbox.data.records import Change, Session, Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters

REMINDER_AHEAD = timedelta(minutes=15)
WANTED_AFTER = timedelta(minutes=1)
"""A game that is taken up at once, or given to the computer, costs nobody their day's ping."""
BETWEEN_TELLINGS = timedelta(days=1)
"""The least time between two pings for one thing that someone follows."""
_BETWEEN_REMINDERS = timedelta(hours=12)
"""A lobby whose time is changed after its reminder gets another only if that is this much later."""
MOST_IN_ONE = 70
"""So many mentions, a name and a link fit in a message's 2,000 characters."""
_ADD = "INSERT INTO alerts (session_id, kind, due_at)"
_HAS_FOLLOWERS = "EXISTS (SELECT 1 FROM followers WHERE guild_id = ? AND origin_id = ?)"
_PINGS_ARE_ON = "NOT EXISTS (SELECT 1 FROM preferences WHERE user_id = person.user_id AND NOT wants_pings)"


class AlertKind(StrEnum):
    NEXT_LOBBY = "lobby"
    REMINDER = "reminder"
    WANTED = "wanted"


class Alert(NamedTuple):
    id: int
    session_id: int
    kind: AlertKind
    is_addressed: bool
    attempted_at: float | None

    def followed(self, session: Session) -> int:
        """The `origin_id` of the followers that it is for."""
        return ANY_GAME if self.kind is AlertKind.WANTED else session.chain_id


async def note_opening(transaction: Transaction, session_id: int, blank: Session, first: Change) -> None:
    """For a new session: next week's lobby, or a game that wants players."""
    if blank.origin_id and first.starts_at is not None:
        kind, due_at, origin_id = AlertKind.NEXT_LOBBY, first.at, blank.origin_id
    elif first.wants_players:
        kind, due_at, origin_id = AlertKind.WANTED, first.at + WANTED_AFTER.total_seconds(), ANY_GAME
    else:
        return
    await transaction.execute(
        f"{_ADD} SELECT ?, ?, ? WHERE {_HAS_FOLLOWERS}", (session_id, kind, due_at, blank.place.guild_id, origin_id)
    )


async def note_new_time(transaction: Transaction, session_id: int, change: Change) -> None:
    """The reminder follows the set time. One that is set for just now needs none."""
    own = f"session_id = :id AND kind = '{AlertKind.REMINDER}'"
    await transaction.execute(f"DELETE FROM alerts WHERE {own} AND attempted_at IS NULL", {"id": session_id})
    if change.starts_at is not None and (due_at := change.starts_at - REMINDER_AHEAD.total_seconds()) > change.at:
        await transaction.execute(
            f"""{_ADD} SELECT :id, '{AlertKind.REMINDER}', :due
                WHERE NOT EXISTS (SELECT 1 FROM alerts WHERE {own} AND attempted_at > :since)""",
            {"id": session_id, "due": due_at, "since": due_at - _BETWEEN_REMINDERS.total_seconds()},
        )


async def due(database: Database, shards: Shards, now: float, most: int) -> list[Alert]:
    """Any that may not have arrived come first. The others wait until the board that they point to is up."""
    rows = await database.read(
        f"""SELECT alerts.id, session_id, kind, is_addressed, attempted_at
            FROM alerts CROSS JOIN sessions s ON s.id = session_id
            WHERE due_at <= :now AND {NOT_DEPARTED} AND {OWN_SHARDS}
                AND (message_id IS NOT NULL OR status != 'live' OR suspended_at IS NOT NULL)
            ORDER BY attempted_at IS NULL, due_at, alerts.id LIMIT :most""",
        {"now": now, "most": most, **shard_parameters(shards)},
    )
    return [Alert(number, session_id, AlertKind(kind), *rest) for number, session_id, kind, *rest in rows]


async def followers_to_tell(database: Database, guild_id: int, origin_id: int, now: float) -> list[int]:
    rows = await database.read(
        f"""SELECT user_id FROM followers person WHERE guild_id = ? AND origin_id = ? AND {_PINGS_ARE_ON}
            AND (told_at IS NULL OR told_at <= ?)""",
        (guild_id, origin_id, now - BETWEEN_TELLINGS.total_seconds()),
    )
    return [user_id for (user_id,) in rows]


async def address(database: Database, alert: Alert, session: Session, user_ids: Collection[int], now: float) -> None:
    """Put in its place as many alerts as these people need, each with its own list."""
    everyone = sorted(user_ids)
    async with database.transaction() as transaction:
        if not (await transaction.execute("DELETE FROM alerts WHERE id = ?", (alert.id,))).rowcount:
            return
        for start in range(0, len(everyone), MOST_IN_ONE):
            added = await transaction.execute(
                "INSERT INTO alerts VALUES (NULL, ?, ?, ?, 1, NULL)", (alert.session_id, alert.kind, now)
            )
            some = everyone[start : start + MOST_IN_ONE]
            await transaction.executemany("INSERT INTO alerted VALUES (?, ?)", [(added.lastrowid, one) for one in some])
        if alert.kind is not AlertKind.REMINDER:
            await transaction.execute(
                """UPDATE followers SET told_at = ?
                   WHERE guild_id = ? AND origin_id = ? AND user_id IN (SELECT value FROM json_each(?))""",
                (now, session.place.guild_id, alert.followed(session), json.dumps(everyone)),
            )


async def people_of(database: Database, alert: Alert) -> list[int]:
    query = f"SELECT user_id FROM alerted person WHERE alert_id = ? AND {_PINGS_ARE_ON}"
    return [user_id for (user_id,) in await database.read(query, (alert.id,))]


async def note_attempt(database: Database, alert: Alert, attempted_at: float | None, again_at: float) -> bool:
    """False if it has been called off meanwhile."""
    statement = "UPDATE alerts SET attempted_at = ?, due_at = ? WHERE id = ? RETURNING 1"
    return bool(await database.write(statement, (attempted_at, again_at, alert.id)))


async def finish(database: Database, alert: Alert) -> None:
    await database.write_if(
        ("UPDATE alerts SET due_at = NULL WHERE id = ?", (alert.id,)),
        ("DELETE FROM alerted WHERE alert_id = ?", (alert.id,)),
    )
