"""Timed work that calls Discord. It is done one piece after another, which leaves the rate limit to the boards."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from bugbox.sessions.tasks import Tasks

T = TypeVar("T")


class Errands(Generic[T]):
    def __init__(
        self, tasks: Tasks, due: Callable[[], Awaitable[Sequence[T]]], attend: Callable[[T], Awaitable[None]]
    ) -> None:
        """`attend` must see that what it was given is not `due` again at once."""
        self._tasks, self._due, self._attend = tasks, due, attend
        self._working: asyncio.Task[None] | None = None

    async def tick(self) -> None:
        if (self._working is None or self._working.done()) and (due := await self._due()):
            self._working = self._tasks.start(self._work(due))

    async def _work(self, due: Sequence[T]) -> None:
        while due:
            for one in due:
                if self._tasks.is_stopping:
                    return
                await self._attend(one)
            due = await self._due()
