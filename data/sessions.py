"""Loading sessions."""

import json
import sqlite3
from collections.abc import Iterable

from bugbox.data.database import Database
from bugbox.data.records import Board, Clock, Entry, PendingPost, Place, Player, Session, Shards, Status
from bugbox.data.shards import OWN_SHARDS, shard_parameters


def _setting(name: str) -> str:
    return f"""(SELECT value FROM settings
                WHERE guild_id = s.guild_id AND home_id IN (s.home_id, 0) AND name = '{name}'
                ORDER BY home_id DESC)"""


_EXPLAINED = """iif(guest_name IS NULL,
    (SELECT group_concat(explained, '') FROM people anywhere WHERE anywhere.user_id = people.user_id),
    (SELECT explained FROM family WHERE family.user_id = people.user_id AND family.guest_name = guests.guest_name))"""
_SELECT = f"""
    SELECT s.*, {_setting("language")} AS set_language, {_setting("pings")} AS set_pings,
        {_setting("guests")} AS set_guests, {_setting("channels")} AS set_channels,
        (SELECT channel_id FROM sessions WHERE id = s.parent_id) AS parent_channel_id,
        (SELECT json_group_array(json_array(seat, user_id, name, username, guest_name, i.seat IS NOT NULL,
                                            wants_pings, {_EXPLAINED}))
         FROM seats JOIN people ON people.id = person_id LEFT JOIN guests USING (session_id, seat)
             LEFT JOIN invitations i USING (session_id, seat) LEFT JOIN preferences USING (user_id)
         WHERE session_id = s.id) AS players
    FROM sessions s"""
_BY_ID = f"{_SELECT} WHERE id = ?"
_LIVE_IN = f"{_SELECT} WHERE channel_id = ? AND status = 'live'"
_FOREMOST_FIRST = "ORDER BY parent_id IS NULL, NOT holds_place, starts_at, id"
FIRST_IN = f"{_LIVE_IN} AND (holds_place OR parent_id IS NOT NULL) {_FOREMOST_FIRST} LIMIT 1"


async def load(database: Database, session_id: int) -> Session | None:
    rows = await database.look_up(_BY_ID, (session_id,))
    return session_of(rows[0]) if rows else None


async def live_in(database: Database, channel_id: int) -> Session | None:
    """The game that takes up the channel: a cup's match, or else the session that holds it."""
    rows = await database.read(FIRST_IN, (channel_id,))
    return session_of(rows[0]) if rows else None


async def all_live_in(database: Database, channel_id: int) -> list[Session]:
    """A channel's live sessions: the one that takes it up first, then the others in the order of starting."""
    return [session_of(row) for row in await database.read(f"{_LIVE_IN} {_FOREMOST_FIRST}", (channel_id,))]


async def parts_of(database: Database, parent_id: int, parts: Iterable[str]) -> dict[str, Session]:
    """A cup's matches by name: those named in `parts`, and any other that is live."""
    rows = await database.read(
        f"{_SELECT} WHERE parent_id = ? AND (status = 'live' OR part IN (SELECT value FROM json_each(?)))",
        (parent_id, json.dumps(list(parts))),
    )
    return {row["part"]: session_of(row) for row in rows}


async def under_way(database: Database, shards: Shards, game: str) -> list[int]:
    """A game's sessions that are neither suspended nor waiting for a set time, or that still have a live match."""
    rows = await database.read(
        f"""SELECT id FROM sessions WHERE +suspended_at IS NULL AND {OWN_SHARDS} AND id IN
            (SELECT coalesce(parent_id, id) FROM sessions INDEXED BY sessions_live
             WHERE status = 'live' AND (game = :game AND starts_at IS NULL OR parent_id IS NOT NULL))""",
        {"game": game, **shard_parameters(shards)},
    )
    return [session_id for (session_id,) in rows]


async def channels_used(database: Database, place: Place) -> set[int]:
    """The channel and those of its threads that have had a session."""
    query = "SELECT DISTINCT channel_id FROM sessions WHERE guild_id = ? AND home_id = ?"
    return {channel_id for (channel_id,) in await database.read(query, (place.guild_id, place.home_id))}


async def live_with(database: Database, user_id: int) -> list[Session]:
    """The live sessions in which a person has, or has had, a seat."""
    rows = await database.read(
        f"""{_SELECT} WHERE +status = 'live' AND id IN
            (SELECT session_id FROM seats JOIN people ON people.id = person_id WHERE user_id = ?)""",
        (user_id,),
    )
    return [session_of(row) for row in rows]


async def live_under(database: Database, guild_id: int, channel_id: int | None) -> list[Session]:
    """The live sessions of a channel and its threads, or of a whole server."""
    rows = await database.read(
        f"""{_SELECT} INDEXED BY sessions_live_by_server WHERE status = 'live' AND guild_id = :guild
            AND (:channel IS NULL OR :channel IN (channel_id, home_id))""",
        {"guild": guild_id, "channel": channel_id},
    )
    return [session_of(row) for row in rows]


async def next_start(database: Database, ended: Session) -> float | None:
    """The time of the contest that follows from this one, or else of the next that is planned in its channel."""
    rows = await database.read(
        """SELECT starts_at FROM sessions WHERE channel_id = ? AND status = 'live' AND starts_at IS NOT NULL
           ORDER BY origin_id IS NOT ?, starts_at LIMIT 1""",
        (ended.place.channel_id, ended.chain_id),
    )
    return float(rows[0][0]) if rows else None


async def latest_with(database: Database, scope_id: int, game: str, user_id: int) -> Session | None:
    rows = await database.read(
        f"""{_SELECT} WHERE id = (
                SELECT session_id FROM people CROSS JOIN seats ON people.id = person_id
                CROSS JOIN sessions own ON own.id = session_id
                WHERE user_id = ? AND people.guild_id = ? AND own.game = ? AND own.status != 'dropped'
                ORDER BY session_id DESC)""",
        (user_id, scope_id, game),
    )
    return session_of(rows[0]) if rows else None


async def finished_in(database: Database, place: Place, most: int) -> list[Session]:
    """Games finished in this very channel or thread, which may be private. Newest first, cups before matches."""
    rows = await database.read(
        f"""{_SELECT} WHERE guild_id = ? AND home_id = ? AND channel_id = ? AND status = 'finished'
            ORDER BY coalesce(parent_id, id) DESC, parent_id IS NOT NULL, id DESC LIMIT ?""",
        (place.guild_id, place.home_id, place.channel_id, most),
    )
    return [session_of(row) for row in rows]


async def latest_game(database: Database, place: Place) -> str | None:
    rows = await database.read(
        """SELECT game FROM sessions WHERE guild_id = ? AND home_id = ? AND ? IN (channel_id, home_id)
           AND starts_at IS NULL ORDER BY id DESC LIMIT 1""",
        (place.guild_id, place.home_id, place.channel_id),
    )
    return str(rows[0]["game"]) if rows else None


async def log_of(database: Database, session_id: int) -> list[Entry]:
    """A session's log, followed by the logs of its matches if it is a cup."""
    rows = await database.read(
        """SELECT seat, action, chance, events FROM log
           WHERE session_id IN (SELECT ?1 UNION SELECT id FROM sessions WHERE parent_id = ?1)
           ORDER BY session_id, version, step""",
        (session_id,),
    )
    return [Entry(*row) for row in rows]


async def clock_changes_since(database: Database, session_id: int, version: int) -> int:
    """How many of the changes after this version were made by no seat."""
    [(count,)] = await database.look_up(
        "SELECT count(DISTINCT version) FROM log WHERE session_id = ? AND version > ? AND seat IS NULL",
        (session_id, version),
    )
    return int(count)


def session_of(row: sqlite3.Row) -> Session:
    seats = json.loads(row["players"])
    return Session(
        id=row["id"],
        game=row["game"],
        place=Place(row["guild_id"], row["channel_id"], row["home_id"], bool(row["has_bot"])),
        language=row["set_language"] or row["language"],
        clock=Clock.SLOW if row["clock"] == Clock.SLOW else Clock.LIVE,
        state=row["state"],
        players={seat: Player(*player) for seat, *player, _wants_pings, _tips in seats},
        status=Status(row["status"]),
        pings=row["set_pings"] != "off",
        unpinged=tuple(user_id for _seat, user_id, *_names, wants_pings, _tips in seats if wants_pings == 0),
        explained={seat: tips for seat, *_others, tips in seats if tips},
        version=row["version"],
        controls=row["controls"],
        deadline=row["deadline"],
        changed_at=row["changed_at"],
        suspended_at=row["suspended_at"],
        starts_at=row["starts_at"],
        parent_id=row["parent_id"],
        parent_channel_id=row["parent_channel_id"],
        part=row["part"],
        origin_id=row["origin_id"],
        allows_guests=row["set_guests"] != "off",
        is_welcome=not row["set_channels"] or str(row["home_id"]) in row["set_channels"].split(),
        board=Board(
            message_id=row["message_id"],
            ping_id=row["ping_id"],
            revision=row["revision"],
            shown_revision=row["shown_revision"],
            repost_revision=row["repost_revision"],
            notify_revision=row["notify_revision"],
            notify_seats=tuple(json.loads(row["notify_seats"] or "[]")),
            archived=row["archived"],
            failures=row["show_failures"],
            pending=row["attempt"] and PendingPost(*json.loads(row["attempt"])),
        ),
    )
