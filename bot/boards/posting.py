"""Putting a drawn board in the chat, in its old message or in a new one, and noting what has got there."""

import logging
from dataclasses import replace
from typing import NamedTuple

from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.locations import Locations
from bugbox.bot.boards.routes import Route
from bugbox.bot.chat.failures import Undelivered, best_effort
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.faces import notices
from bugbox.data import boards, sessions
from bugbox.data.boards import Shown
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import Session, Status

log = logging.getLogger(__name__)


class Messages(NamedTuple):
    archived: Drawn | None
    """An earlier board, such as a round's result, which stays in the old message."""
    board: Drawn
    ping: Text | None
    """To follow the board, with a link to it."""


class Posting:
    def __init__(self, database: Database, locations: Locations, leftovers: Leftovers) -> None:
        self._database, self._locations, self._leftovers = database, locations, leftovers
        self._unstored: dict[int, Shown] = {}
        """Notes that the database has refused, as on a full disk. Without them, every tap would post a new board."""

    async def load(self, session_id: int) -> Session | None:
        """The session, with what has been shown of it even if that could not be stored."""
        if unstored := self._unstored.get(session_id):
            await self._store(session_id, unstored)
        session = await sessions.load(self._database, session_id)
        return _as_shown(session, shown) if session and (shown := self._unstored.get(session_id)) else session

    async def put_up(self, session: Session, route: Route, messages: Messages) -> None:
        """Raises `Undelivered` if the board, or its ping, could not be shown."""
        board, old, drawn, shown = session.board, route.board_id(), messages.board, None
        if archived := messages.archived:
            kept = await route.recover(board.pending, archived) or await _edit_or_post(route, old, archived)
            self._locations.know(kept)
            self._locations.remove(session)
            noted = Shown(board.shown_revision, None, board.ping_id, board.archived)
            session, old = await self._note(session, route, noted, {board.message_id} - {kept}), None
        elif pending := board.pending:
            # That post may have got through. If it was to notify someone, no other message may do so.
            silent = drawn._replace(mentions=())
            first, second = (drawn, silent) if board.notify_revision <= pending.revision else (silent, drawn)
            shown = await route.recover(pending, first)
            if shown and board.repost_revision > pending.revision:
                # Yet another message has been asked for since.
                self._locations.shown(session, shown)
                noted = Shown(board.shown_revision if messages.ping else pending.revision, shown, board.ping_id)
                session = await self._note(session, route, noted, {board.message_id} - {shown})
                old, drawn, shown = None, second, None
        if shown is None:
            shown = await _edit_or_post(route, None if old and route.moves_down(session, old, drawn) else old, drawn)
        await self._finish(session, route, shown, messages.ping)

    async def delete_now(self, route: Route, message_ids: set[int]) -> None:
        """For a route that can't try later."""
        for message_id in message_ids:
            async with best_effort("delete an old board"):
                await route.delete(message_id)

    async def _finish(self, session: Session, route: Route, shown: int, ping: Text | None) -> None:
        board = session.board
        if route.can_try_later:
            # On the other route, a board that has been replaced must count as a stray, so that a tap removes it.
            self._locations.shown(session, shown)
        replaced = {*route.strays(), board.message_id} - {shown}
        # Until its ping has gone too, the board counts as behind, and would be tried again.
        noted = Shown(board.shown_revision, shown, board.ping_id)
        try:
            if ping:
                link = notices.link(session.place, shown)
                noted = noted._replace(ping_id=await _ping(route, ping._replace(link=link)))
            elif shown != board.message_id or board.must_repost or session.status is not Status.LIVE:
                noted = noted._replace(ping_id=None)
            noted = noted._replace(revision=board.revision)
        finally:
            await self._note(session, route, noted, replaced | ({board.ping_id} - {noted.ping_id}))

    async def _note(self, session: Session, route: Route, shown: Shown, replaced: set[int | None]) -> Session:
        """Stores before it deletes, so that a crash can't leave a message that nothing remembers."""
        old = set(filter(None, replaced))
        leftovers = frozenset(old if route.can_try_later else ())
        await self._store(session.id, shown._replace(replaced=leftovers))
        if leftovers:
            self._leftovers.delete(session, leftovers)
        else:
            await self.delete_now(route, old)
        return _as_shown(session, shown)

    async def _store(self, session_id: int, shown: Shown) -> None:
        if earlier := self._unstored.pop(session_id, None):
            shown = shown._replace(archived=shown.archived or earlier.archived)
        try:
            await boards.mark_shown(self._database, session_id, shown)
        except StorageError as error:
            self._unstored[session_id] = shown
            if earlier is None:
                log.warning("Session %s: could not note its board: %s", session_id, error)


async def _edit_or_post(route: Route, old: int | None, drawn: Drawn) -> int:
    return old if old and await route.edit(old, drawn) else await route.post_board(drawn)


async def _ping(route: Route, ping: Text) -> int | None:
    """A ping that would be refused at every try is left out, or the board would stay behind and stop the clock."""
    try:
        return await route.ping(ping)
    except Undelivered as error:
        if not (error.was_blocked or (error.is_lasting and route.can_try_later)):
            raise
    return None


def _as_shown(session: Session, shown: Shown) -> Session:
    """The session as it is once this has been stored."""
    board = replace(
        session.board,
        shown_revision=shown.revision,
        message_id=shown.message_id,
        ping_id=shown.ping_id,
        archived=None if session.board.archived == shown.archived else session.board.archived,
        pending=None,
    )
    return replace(session, board=board)
