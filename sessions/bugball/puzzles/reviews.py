"""Reviews of finished games. All of them together keep at most one worker busy, with one turn at a time."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from cachetools import LRUCache

from bugbox.data.records import Session
from bugbox.games.bugball.match import Event
from bugbox.games.bugball.position import Ending
from bugbox.sessions.bugball.puzzles.turns import CertainGoal, Turn, find_goal, is_worth_searching, turns_of
from bugbox.sessions.locks import Locks
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.worker_pool import WorkerPool

MOST_SEARCHED_AT_ONCE = 8
_MOST_TURNS_KEPT = 5000


@dataclass
class Review:
    """Turns are numbered from 1."""

    turns: dict[int, Turn]
    unsearched: list[int]
    goals: dict[int, CertainGoal] = field(default_factory=dict)

    def missed(self, number: int) -> CertainGoal | None:
        turn = self.turns[number]
        return self.goals.get(number) if turn.is_played_out and turn.ending is not Ending.GOAL else None

    def given_away(self, number: int) -> CertainGoal | None:
        goal = self.goals.get(number + 1)
        return goal if goal and goal.is_at_start else None

    @property
    def chances(self) -> int:
        """How many goals are marked. One that was given away and then missed marks two turns."""
        return sum(bool(self.missed(number) or (number > 1 and self.given_away(number - 1))) for number in self.goals)


class Reviews:
    def __init__(self, service: SessionService, workers: WorkerPool, tasks: Tasks) -> None:
        self._service, self._workers, self._tasks = service, workers, tasks
        self._kept: LRUCache[int, Review] = LRUCache(_MOST_TURNS_KEPT, _size)
        self._searches: dict[int, tuple[Review, asyncio.Task[None]]] = {}
        self._loading, self._the_worker = Locks(), asyncio.Lock()

    async def of(self, session: Session, patience: float = 0) -> Review:
        """With what has been found after so many seconds. The search goes on, if there is room for it."""
        async with self._loading[session.id]:
            review = self._searches[session.id][0] if session.id in self._searches else self._kept.get(session.id)
            if review is None:
                review = await asyncio.to_thread(_unsearched, await self._service.events_of(session))
            self._kept[session.id] = review
        if review.unsearched and session.id not in self._searches and len(self._searches) < MOST_SEARCHED_AT_ONCE:
            self._searches[session.id] = review, self._tasks.start(self._search(session.id, review))
        if patience and session.id in self._searches:
            await asyncio.wait([self._searches[session.id][1]], timeout=patience)
        return review

    async def _search(self, session_id: int, review: Review) -> None:
        """From the end, where the game was decided. The lock is fair, so reviews take turns."""
        try:
            while review.unsearched and not self._tasks.is_stopping:
                number = review.unsearched[-1]
                async with self._the_worker:
                    goal = await self._workers.run(partial(find_goal, review.turns[number]))
                if goal:
                    review.goals[number] = goal
                review.unsearched.pop()
        finally:
            del self._searches[session_id]


def _unsearched(log: list[Event]) -> Review:
    turns = dict(enumerate(turns_of(log), start=1))
    return Review(turns, [number for number, turn in turns.items() if is_worth_searching(turn)])


def _size(review: Review) -> int:
    return min(len(review.turns) + 1, _MOST_TURNS_KEPT)
