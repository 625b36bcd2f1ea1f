"""Writing sessions and their changes. Only the session service calls these."""

import json
from dataclasses import replace

from bugbox.data import alerts, boards, deadlines, followers, people, results, sessions
from bugbox.data.database import Database, Statement, Transaction
from bugbox.data.errors import Outdated
from bugbox.data.records import Change, Place, Session


async def create(database: Database, blank: Session, change: Change) -> int:
    """Store a new session with its first change. Raises `Outdated` if its channel or cup match has one already."""
    async with database.transaction() as transaction:
        if change.holds_place and await transaction.execute_fetchall(sessions.FIRST_IN, (blank.place.channel_id,)):
            raise Outdated
        is_part = blank.parent_id is not None
        return await _insert(transaction, blank, await _known(transaction, blank, change) if is_part else change)


async def hand_over(database: Database, before: Session, last: Change, blank: Session, first: Change) -> int:
    """Store a session's last change, and the session that follows from it. Returns that one's id.

    If another session has the channel, it is played beside that.
    """
    async with database.transaction() as transaction:
        await _write(transaction, before.id, before, last)
        if last.attended is not None:
            await followers.count_week(transaction, before, last.attended)
        return await _insert(transaction, blank, await _known(transaction, blank, first))


async def save(database: Database, before: Session, change: Change) -> None:
    """Store a change. Raises `Outdated` if the session has changed since `before`."""
    async with database.transaction() as transaction:
        await _write(transaction, before.id, before, change)


async def drop(database: Database, session_id: int) -> None:
    """Free the channel of a session that cannot go on. Its state and log stay as they are."""
    await database.write(
        """UPDATE sessions SET status = 'dropped', deadline = NULL, starts_at = NULL, shown_revision = revision,
               attempt = NULL WHERE id = ?""",
        (session_id,),
    )


async def note_bot(database: Database, session_id: int, has_bot: bool) -> None:
    """Store that the bot has joined or left the chat. The board is redrawn, since its clock depends on that."""
    await database.write("UPDATE sessions SET has_bot = ?, revision = revision + 1 WHERE id = ?", (has_bot, session_id))


async def move(database: Database, session_id: int, place: Place) -> bool:
    """Bring a session to another channel. False if that one has a game of its own."""
    return await database.write_if(_moving(session_id, place)) is not None


async def relocate(database: Database, session: Session, place: Place, now: float) -> None:
    """Move a suspended cup match, ping its players and resume it, in one write so that no crash moves it twice."""
    calling = boards.notifying(session.id, session.players)
    await database.write_if(_moving(session.id, place), calling, deadlines.resuming(session.id, now))


def _moving(session_id: int, place: Place) -> Statement:
    return (
        """UPDATE OR IGNORE sessions
           SET channel_id = ?, home_id = ?, has_bot = ?, message_id = NULL, ping_id = NULL, attempt = NULL
           WHERE id = ?""",
        (place.channel_id, place.home_id, place.has_bot, session_id),
    )


async def _known(transaction: Transaction, blank: Session, change: Change) -> Change:
    """Drop the seats, copied from another session, of people who have been forgotten since."""
    scope_id = blank.place.scope_id
    seated = {seat: one for seat, one in change.seated.items() if await people.is_stored(transaction, scope_id, one)}
    return replace(change, seated=seated)


async def _insert(transaction: Transaction, blank: Session, change: Change) -> int:
    columns = (blank.game, *blank.place, blank.language, blank.clock, change.at, blank.state, blank.state)
    cursor = await transaction.execute(
        """INSERT OR IGNORE INTO sessions (game, guild_id, channel_id, home_id, has_bot, language, clock, changed_at,
                                           opening, state, origin_id, parent_id, part, status, version, revision,
                                           holds_place)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'live', 0, 0, 0)""",
        (*columns, blank.origin_id, blank.parent_id, blank.part),
    )
    if not cursor.rowcount or cursor.lastrowid is None:
        raise Outdated
    await _write(transaction, cursor.lastrowid, blank, change)
    await alerts.note_opening(transaction, cursor.lastrowid, blank, change)
    return cursor.lastrowid


async def _write(transaction: Transaction, session_id: int, before: Session, change: Change) -> None:
    if change.moved_to:
        await transaction.execute(*_moving(session_id, change.moved_to))
    if not (await transaction.execute(*_update(session_id, before, change))).rowcount:
        raise Outdated
    if change.starts_at != before.starts_at:
        await alerts.note_new_time(transaction, session_id, change)
    if log := [(session_id, before.version + 1, step, *entry) for step, entry in enumerate(change.entries)]:
        await transaction.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)", log)
    if change.explained:
        await transaction.execute(*people.explaining(before.place.scope_id, *change.explained))
    for seat, player in change.seated.items():
        await people.seat(transaction, before.place.scope_id, session_id, seat, player)
    for finished in change.rounds:
        await results.record(transaction, session_id, before.game, before.place, finished, change.at)


def _update(session_id: int, before: Session, change: Change) -> Statement:
    return (
        """UPDATE sessions SET
               state = :state, controls = :controls, status = :status, version = version + 1, changed_at = :at,
               waiting_since = iif(:restarts_clock, :at, waiting_since),
               deadline = iif(:restarts_clock, :deadline, deadline),
               revision = iif(:is_quiet, revision, revision + 1),
               show_failures = iif(:is_quiet, show_failures, 0), show_after = iif(:is_quiet, show_after, :at),
               repost_revision = iif(:repost, revision + 1, repost_revision),
               notify_revision = iif(:notify_seats IS NULL, notify_revision, revision + 1),
               notify_seats = coalesce(:notify_seats, notify_seats),
               archived = coalesce(:archived, archived), starts_at = :starts_at,
               holds_place = :holds_place AND (holds_place OR NOT EXISTS (
                   SELECT 1 FROM sessions other
                   WHERE other.channel_id = sessions.channel_id AND other.status = 'live' AND other.holds_place))
           WHERE id = :id AND version = :version AND status = 'live'""",
        {
            "id": session_id,
            "version": before.version,
            "at": change.at,
            "state": change.state,
            "controls": change.controls,
            "status": change.status,
            "restarts_clock": change.deadline != before.deadline,
            "deadline": change.deadline,
            "repost": change.repost,
            "notify_seats": json.dumps(change.notify_seats) if change.notify_seats else None,
            "archived": change.archived,
            "starts_at": change.starts_at,
            "holds_place": change.holds_place,
            "is_quiet": change.is_quiet,
        },
    )
