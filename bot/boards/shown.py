"""The record of what has reached the chat."""

import logging
from contextlib import suppress
from dataclasses import replace

from bugbox.data import boards, sessions
from bugbox.data.boards import Shown
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import Attempt, Session

log = logging.getLogger(__name__)


class ShownRecord:
    """What can't be stored, as on a full disk, is held in memory. Otherwise every tap would post the board again."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unstored: dict[int, Shown] = {}

    async def load(self, session_id: int, just_stored: Session | None = None) -> Session | None:
        if just_stored and session_id not in self._unstored:
            return just_stored
        if unstored := self._unstored.get(session_id):
            await self.note(session_id, unstored)
        session = await sessions.load(self._database, session_id)
        if session is None or (shown := self._unstored.get(session_id)) is None:
            return session
        return as_shown(session, shown)

    async def note(self, session_id: int, shown: Shown) -> None:
        earlier = self._unstored.pop(session_id, None)
        if earlier:
            shown = shown._replace(archived=shown.archived or earlier.archived)
        try:
            await boards.mark_shown(self._database, session_id, shown)
        except StorageError as error:
            self._unstored[session_id] = shown
            if earlier is None:
                log.warning("Session %s: could not note its board: %s", session_id, error)

    async def note_attempt(self, session_id: int, attempt: Attempt) -> None:
        with suppress(StorageError):
            await boards.mark_attempt(self._database, session_id, attempt)

    async def note_notified(self, session: Session) -> None:
        with suppress(StorageError):
            await boards.mark_notified(self._database, session.id, session.board.notify_revision)


def as_shown(session: Session, shown: Shown) -> Session:
    """The session as it is once this has been noted."""
    board = replace(
        session.board,
        shown_revision=shown.revision,
        message_id=shown.message_id,
        ping_id=shown.ping_id,
        archived=None if session.board.archived == shown.archived else session.board.archived,
        attempt=None,
    )
    return replace(session, board=board)
