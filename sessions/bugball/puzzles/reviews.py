"""Making reviews, and keeping them. All of them together keep at most one worker busy, with one turn at a time."""

import asyncio
from functools import partial

from cachetools import LRUCache

from bugbox.data.records import Session
from bugbox.games.bugball.field import Team
from bugbox.sessions.bugball.puzzles.review import Review
from bugbox.sessions.bugball.puzzles.turns import turns_of
from bugbox.sessions.bugball.puzzles.weighing import weigh
from bugbox.sessions.locks import Locks
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.worker_pool import WorkerPool

MOST_WEIGHED_AT_ONCE = 8
_MOST_TURNS_KEPT = 5000

_Key = tuple[int, Team]
"""A game's id, and the side that reads its review."""


class Reviews:
    def __init__(self, service: SessionService, workers: WorkerPool, tasks: Tasks) -> None:
        self._service, self._workers, self._tasks = service, workers, tasks
        self._kept: LRUCache[_Key, Review] = LRUCache(_MOST_TURNS_KEPT, _size)
        self._under_way: dict[_Key, tuple[Review, asyncio.Task[None]]] = {}
        self._loading, self._the_worker = Locks(), asyncio.Lock()

    async def of(self, session: Session, reader: Team, patience: float = 0) -> Review:
        """With what has been weighed after so many seconds. The weighing goes on, if there is room for it."""
        key = session.id, reader
        async with self._loading[session.id]:
            review = self._under_way[key][0] if key in self._under_way else self._kept.get(key)
            if review is None:
                turns = await asyncio.to_thread(turns_of, await self._service.events_of(session))
                review = Review(reader, dict(enumerate(turns, start=1)))
            self._kept[key] = review
        if review.next_to_weigh and key not in self._under_way and len(self._under_way) < MOST_WEIGHED_AT_ONCE:
            self._under_way[key] = review, self._tasks.start(self._weigh(key, review))
        if patience and key in self._under_way:
            await asyncio.wait([self._under_way[key][1]], timeout=patience)
        return review

    async def _weigh(self, key: _Key, review: Review) -> None:
        """The lock is fair, so reviews take turns."""
        try:
            while (number := review.next_to_weigh) and not self._tasks.is_stopping:
                work = partial(weigh, review.turns[number], review.reader, is_last=number == len(review.turns))
                async with self._the_worker:
                    review.weighed[number] = await self._workers.run(work)
        finally:
            del self._under_way[key]


def _size(review: Review) -> int:
    return min(len(review.turns) + 1, _MOST_TURNS_KEPT)
