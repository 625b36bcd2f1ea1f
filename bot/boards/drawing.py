"""A session as the messages that show it."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.faces.face import Face
from bugbox.data import standings
from bugbox.data.database import Database
from bugbox.data.records import Clock, Session, Status
from bugbox.language import speaking
from bugbox.sessions.codec import Unreadable
from bugbox.sessions.service import SessionService


class Messages(NamedTuple):
    archived: Drawn | None
    board: Drawn
    ping: Text | None
    """To follow the board, with a link to it."""


class Drawing:
    def __init__(
        self, database: Database, service: SessionService, faces: Mapping[str, Face[Any]], render_pool: RenderPool
    ) -> None:
        self._database, self._service, self._faces, self._render_pool = database, service, faces, render_pool

    async def draw(self, session: Session) -> Messages:
        snapshot = await self._service.read(session)
        face = self._faces[session.game]
        view = face.view(snapshot)
        if session.status is Status.FINISHED:
            view.standing_changes = await standings.changes_from(self._database, session.id)
        users = list(view.notified.values())
        with speaking(session.language):
            archived = await self._draw_archived(session)
            board = (await self._render_pool.draw(face.board(view)))._replace(drawing=_number_of(session))
            is_watched = session.clock is not Clock.SLOW and not face.calls_from_afar(view)
            if not users or (is_watched and session.place.has_bot):
                return Messages(archived, board._replace(mentions=users), None)
            # A phone's notification of a board is blank, and without the bot a board mostly stays in its message.
            mentions = " ".join(f"<@{user_id}>" for user_id in users)
            return Messages(archived, board, Text(f"{mentions} {face.ping_reason(view)}", users))

    async def _draw_archived(self, session: Session) -> Drawn | None:
        face, rulebook = self._faces[session.game], self._service.rulebooks[session.game]
        with suppress(Unreadable):
            if session.board.archived:
                view = face.view(rulebook.read(replace(session, state=session.board.archived)))
                view.is_archived = True
                return await self._render_pool.draw(face.board(view).without_controls())
        return None


def _number_of(session: Session) -> int:
    """With the time, since revisions come round again after a backup is restored."""
    return zlib.crc32(repr((session.board.revision, session.changed_at)).encode()) >> 2
