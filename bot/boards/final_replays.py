"""The animation that follows a finished game."""

import asyncio
from collections.abc import Mapping
from typing import Any

from bugbox.bot.boards.new_messages import NewMessages
from bugbox.bot.chat.failures import best_effort
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.faces.extras import Replays
from bugbox.bot.faces.face import Face
from bugbox.data.records import Session, Status
from bugbox.language import speaking
from bugbox.sessions.service import SessionService


class FinalReplays:
    def __init__(
        self,
        service: SessionService,
        faces: Mapping[str, Face[Any]],
        replays: Mapping[str, Replays[Any]],
        render_pool: RenderPool,
        new_messages: NewMessages,
    ) -> None:
        self._service, self._faces, self._replays = service, faces, replays
        self._render_pool, self._new_messages = render_pool, new_messages

    async def post(self, session: Session) -> None:
        if session.status is not Status.FINISHED or not self._render_pool.can_animate:
            return
        snapshot, events = await self._service.read(session), await self._service.events_of(session)
        with speaking(session.language):
            view = self._faces[session.game].view(snapshot)
            screen = await asyncio.to_thread(self._replays[session.game].final, view, events)
            drawn = screen and await self._render_pool.draw(screen)
        if drawn:
            async with best_effort("post a final replay"):
                await self._new_messages.replay(session, drawn)
