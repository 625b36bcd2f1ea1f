"""Timed work for many sessions, spread out so that people's taps never wait behind a clump of it."""

import asyncio
from collections.abc import Awaitable, Callable

from bugbox.sessions.tasks import Tasks

MOST_IN_HAND = 100
"""The most sessions that wait or run at once, which is as many as can start between two ticks."""
SPACING_SECONDS = 0.05


class Backlog:
    def __init__(self, work: Callable[[int], Awaitable[None]], tasks: Tasks) -> None:
        self._work, self._tasks = work, tasks
        self._in_hand: set[int] = set()
        self._passed_over: list[int] = []

    def add(self, session_ids: list[int]) -> None:
        """Start work on these sessions. Any that don't fit go first when they are added again, so that none starves."""
        waiting = set(session_ids) - self._in_hand
        line = [one for one in dict.fromkeys([*self._passed_over, *session_ids]) if one in waiting]
        room = MOST_IN_HAND - len(self._in_hand)
        self._passed_over = line[room:]
        for session_id in line[:room]:
            self._tasks.start(self._run(session_id, len(self._in_hand) * SPACING_SECONDS))
            self._in_hand.add(session_id)

    async def _run(self, session_id: int, pause: float) -> None:
        try:
            await asyncio.sleep(pause)
            if not self._tasks.is_stopping:
                await self._work(session_id)
        finally:
            self._in_hand.discard(session_id)
