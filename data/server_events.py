"""Which of a server's own events stands for each planned contest."""

from typing import NamedTuple

from bugbox.data.database import Database
from bugbox.data.departures import NOT_DEPARTED
from bugbox.data.records import Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters


class ServerEvent(NamedTuple):
    session_id: int
    event_id: int | None = None
    shown: str | None = None
    """A digest of what the event says."""
    starts_at: float | None = None
    version: int | None = None
    """The session's, when the event was last known to be right."""
    retry_at: float = 0


class Planned(NamedTuple):
    guild_id: int
    channel_id: int
    home_id: int | None
    """None if the channel is gone."""
    event: ServerEvent
    was_tried: bool
    """Whether Discord has ever been asked for the event."""
    has_changed: bool
    """Whether the session has, since the event was last known to be right."""


async def planned(database: Database, shards: Shards, now: float) -> list[Planned]:
    """The sessions that have an event, or a time for one."""
    rows = await database.read(
        f"""SELECT guild_id, channel_id, iif(suspended_at IS NULL, home_id, NULL), e.session_id IS NOT NULL,
                status != 'live' OR e.version IS NOT s.version AND coalesce(s.starts_at, e.starts_at) IS NOT NULL,
                id, event_id, shown, e.starts_at, e.version, coalesce(retry_at, 0)
            FROM sessions s LEFT JOIN server_events e ON e.session_id = id
            WHERE id IN (SELECT id FROM sessions WHERE starts_at IS NOT NULL UNION SELECT session_id FROM server_events)
                AND coalesce(retry_at, 0) <= :now AND {NOT_DEPARTED} AND {OWN_SHARDS}""",
        {"now": now, **shard_parameters(shards)},
    )
    return [
        Planned(guild, channel, home, ServerEvent(*event), bool(was_tried), bool(has_changed))
        for guild, channel, home, was_tried, has_changed, *event in rows
    ]


async def note(database: Database, event: ServerEvent) -> None:
    await database.write("REPLACE INTO server_events VALUES (?, ?, ?, ?, ?, ?)", event)


async def forget(database: Database, session_id: int) -> None:
    await database.write("DELETE FROM server_events WHERE session_id = ?", (session_id,))
