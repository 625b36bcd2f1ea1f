"""Processes for searches, which would otherwise hold up every game."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from bugbox.sessions.worker_start import serve_parent

log = logging.getLogger(__name__)

T = TypeVar("T")
WORKERS = 2


class WorkerPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], T]) -> T:
        try:
            return await self._run_once(work)
        except BrokenProcessPool:
            log.warning("A worker process died, and is started again")
            return await self._run_once(work)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _run_once(self, work: Callable[[], T]) -> T:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), serve_parent)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise
