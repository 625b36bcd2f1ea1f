"""Processes for searches and for a rush of pictures, which would otherwise hold up every game.

Python's own pools need semaphores, which Android and some containers lack. Here, threads wait at pipes instead.
"""

import asyncio
import logging
import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from bugbox.sessions.worker_start import serve_parent

log = logging.getLogger(__name__)

T = TypeVar("T")
WORKERS = 2


class WorkerDied(Exception):
    pass


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        with far_end:
            self.process = context.Process(target=serve_parent, args=(far_end,), daemon=True)
            self.process.start()

    def ask(self, work: Callable[[], Any]) -> tuple[Any, Exception | None]:
        try:
            self._pipe.send(work)
            answer: tuple[Any, Exception | None] = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerDied from None
        return answer


class WorkerPool:
    def __init__(self, size: int = WORKERS) -> None:
        self._threads = ThreadPoolExecutor(size, "worker")
        self._workers: dict[int, _Worker] = {}
        """Each thread's worker process, by the thread's id. It is started when the thread first has work."""
        self._lock = threading.Lock()
        self._is_closed = False

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.submit(work))

    def submit(self, work: Callable[[], T]) -> Future[T]:
        return self._threads.submit(self._run, work)

    def close(self) -> None:
        """Work that is under way, or waiting, ends with `WorkerDied`."""
        with self._lock:
            self._is_closed = True
            for worker in self._workers.values():
                worker.process.kill()
        self._threads.shutdown()

    def _run(self, work: Callable[[], T]) -> T:
        result: T
        try:
            result, error = self._worker().ask(work)
        except WorkerDied:
            worker = self._worker(afresh=True)
            log.warning("A worker process died, and is started again")
            result, error = worker.ask(work)
        if error:
            raise error
        return result

    def _worker(self, *, afresh: bool = False) -> _Worker:
        thread = threading.get_ident()
        with self._lock:
            if self._is_closed:
                raise WorkerDied
            if afresh or thread not in self._workers:
                self._workers[thread] = _Worker()
            return self._workers[thread]
