"""Taps that a whole room makes at once. Those that wait together share one transaction and one redraw."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap
from bugbox.bot.interactions.judge import Judge
from bugbox.bot.interactions.moves import Moves
from bugbox.data.errors import StorageError
from bugbox.data.records import Place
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
    def __init__(self, service: SessionService, judge: Judge, moves: Moves, publisher: Publisher, tasks: Tasks) -> None:
        self._service, self._judge, self._moves, self._publisher, self._tasks = service, judge, moves, publisher, tasks
        self._gathering: dict[tuple[int, Place], tuple[_Batch, asyncio.Task[None]]] = {}
        self._unanswered = Counter[int]()

    async def take(self, responder: Responder, tap: Tap, session_id: int) -> bool:
        """Play the tap in the next batch. False if it was left out and needs its own answer, as an onlooker's does."""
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
                    self._moves.faces[game].on_tap(update, tap)
                    taken.append(responder)
            return taken, update.has_changed

        try:
            if self._unanswered[session_id] >= A_CROWD:
                await asyncio.sleep(GATHERING_SECONDS)
        finally:
            del self._gathering[session_id, place]
        # If the batch fails, no tap is taken. Each is then played alone, so that its player is told what is wrong.
        with suppress(SessionError, StorageError, Refused):
            try:
                batch.taken, batch.has_changed = await self._service.apply(session_id, None, step, at=place)
            except Over as over:
                # The room taps on until it sees the end, and a reply to each tap would hold up the last board.
                if over.session and (over.session.board.is_behind or self._judge.has_just_ended(over.session)):
                    batch.taken = [responder for responder, _tap in batch.taps]
