"""Computer players' turns. They think in another process, outside the session's lock."""

import asyncio
from contextlib import nullcontext
from typing import Any

from bugbox.sessions.service import Changed, ChangeKind, SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.update import Update
from bugbox.sessions.worker_pool import WorkerPool


class ComputerTurns:
    def __init__(self, service: SessionService, workers: WorkerPool, tasks: Tasks) -> None:
        self._service, self._workers, self._tasks = service, workers, tasks
        self._thinking: set[int] = set()
        self._slow_lane = asyncio.Lock()
        """Slow thinkers take turns at one worker, so that other games never wait for them."""

    def on_change(self, changed: Changed) -> None:
        update = changed.update
        if changed.kind is ChangeKind.RESUMED or (
            update and self._service.rulebooks[update.session.game].computer_turn(update.state)
        ):
            self.start(changed.session_id)

    def start(self, session_id: int) -> None:
        """Play for as long as it is a computer's turn."""
        if session_id not in self._thinking:
            self._thinking.add(session_id)
            self._tasks.start(self._play(session_id))

    async def _play(self, session_id: int) -> None:
        try:
            async with self._service.guarding(session_id):
                while await self._take_turn(session_id):
                    pass
        finally:
            self._thinking.discard(session_id)

    async def _take_turn(self, session_id: int) -> bool:
        """Think and play once for the computer. Returns whether there may be more to play."""
        snapshot = await self._service.live(session_id)
        computer_turn = self._service.rulebooks[snapshot.session.game].computer_turn
        if (turn := computer_turn(snapshot.state)) is None:
            return False
        async with self._slow_lane if turn.is_slow else nullcontext():
            actions = await self._workers.run(turn.think)

        def act(update: Update[Any]) -> bool:
            if update.state == snapshot.state:
                for action in actions:
                    update.act_for(turn.seat, action)
            return computer_turn(update.state) is not None

        return await self._service.apply(session_id, None, act)
