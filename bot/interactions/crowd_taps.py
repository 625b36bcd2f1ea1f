"""Taps that a whole room makes at once. Those that wait together share one transaction and one redraw."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap
from bugbox.bot.faces.face import Face
from bugbox.bot.interactions.game_taps import JUST_ENDED_SECONDS
from bugbox.bot.interactions.moves import Moves
from bugbox.data.errors import StorageError
from bugbox.data.records import Place, Session
from bugbox.games.common import Refused
from bugbox.sessions.errors import Over, SessionError
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.update import Actor, Update

A_CROWD = 8
"""With this many taps unanswered, a batch gathers for a moment before it is played."""
GATHERING_SECONDS = 0.12


@dataclass
class _Batch:
    taps: list[tuple[Responder, Tap]] = field(default_factory=list)
    taken: list[Responder] = field(default_factory=list)
    has_changed: bool = False


class CrowdTaps:
    def __init__(
        self, service: SessionService, faces: Mapping[str, Face[Any]], moves: Moves, publisher: Publisher, tasks: Tasks
    ) -> None:
        self._service, self._faces, self._moves, self._publisher, self._tasks = service, faces, moves, publisher, tasks
        self._gathering: dict[tuple[int, Place], tuple[_Batch, asyncio.Task[None]]] = {}
        self._unanswered = Counter[int]()

    def owns(self, tap: Tap) -> bool:
        return tap.topic in self._faces and tap.verb in self._faces[tap.topic].early_taps.together

    async def take(self, responder: Responder, tap: Tap, session_id: int) -> bool:
        """False if it needs an answer of its own, as when it is not a player's."""
        key = session_id, responder.place
        if key not in self._gathering:
            self._gathering[key] = (batch := _Batch()), self._tasks.start(self._play(*key, batch))
        batch, playing = self._gathering[key]
        batch.taps.append((responder, tap))
        self._unanswered[session_id] += 1
        try:
            await asyncio.wait([playing])
            if responder not in batch.taken:
                return False
            if responder is batch.taken[-1] and (batch.has_changed or not self._publisher.is_busy(session_id)):
                await self._moves.show(responder, session_id)
            await responder.acknowledge()
            return True
        finally:
            self._unanswered -= Counter([session_id])

    async def _play(self, session_id: int, place: Place, batch: _Batch) -> None:
        def step(update: Update[Any]) -> tuple[list[Responder], bool]:
            game, taken = update.session.game, []
            for responder, tap in batch.taps:
                update.turn_to(Actor(responder.user))
                if tap.topic == game and self._service.rulebooks[game].is_playing(update.state, update.seat):
                    self._faces[game].on_tap(update, tap)
                    taken.append(responder)
            return taken, update.has_changed

        try:
            if self._unanswered[session_id] >= A_CROWD:
                await asyncio.sleep(GATHERING_SECONDS)
        finally:
            del self._gathering[session_id, place]
        # Each tap then meets the trouble by itself, and is told of it.
        with suppress(SessionError, StorageError, Refused):
            try:
                batch.taken, batch.has_changed = await self._service.apply(session_id, None, step, at=place)
            except Over as over:
                if over.session and self._is_end_unseen(over.session):
                    batch.taken = [responder for responder, _tap in batch.taps]

    def _is_end_unseen(self, ended: Session) -> bool:
        """Then the room taps on, and answering each by itself would only hold up the last board."""
        return ended.board.is_behind or abs(self._service.now() - ended.changed_at) < JUST_ENDED_SECONDS
