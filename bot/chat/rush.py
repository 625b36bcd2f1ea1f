"""Drawing in worker processes while there is a rush.

A drawing thread shares Python's lock with the taps, so the bot as a whole never gets past one core. A process doesn't,
but it needs its own copy of the art. So there is one only for as long as that core would not do.
"""

import asyncio
import logging
import math
import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from bugbox.bot.chat.screen import Picture
from bugbox.language import spoken
from bugbox.render import apart
from bugbox.sessions.worker_pool import WorkerPool

log = logging.getLogger(__name__)

SECONDS, CORES, FEWEST_A_SECOND = 5, 0.9, 10
"""A rush begins when the bot has used so much CPU for so long, with at least so many pictures wanted."""
LINGER_SECONDS = 300


class Rush:
    def __init__(self) -> None:
        self.samples: list[Callable[[], bytes]] = []
        """A new process draws these before it is given any work. With none, there is never a rush."""
        self._since, self._cpu_then, self._asked = time.perf_counter(), time.process_time(), 0
        self._too_many = math.inf
        """The pictures a second at which this rush began."""
        self._pools: dict[bool, WorkerPool] = {}
        """By whether they are for animations."""
        self._warming: Future[None] | None = None
        self._ending: asyncio.TimerHandle | None = None

    def takes(self, picture: Picture) -> bool:
        """Counts the picture, too."""
        self._asked += 1
        if (seconds := time.perf_counter() - self._since) > SECONDS:
            self._weigh(self._asked / seconds, (time.process_time() - self._cpu_then) / seconds)
            self._since, self._cpu_then, self._asked = time.perf_counter(), time.process_time(), 0
        is_ready = self._warming is not None and self._warming.done() and self._warming.exception() is None
        return is_ready and apart.can_be_sent(picture.draw)

    async def draw(self, picture: Picture) -> bytes:
        return await self._pools[picture.is_animated].run(partial(apart.draw, picture.draw, spoken()))

    def end(self) -> None:
        if self._ending:
            self._ending.cancel()
        for pool in self._pools.values():
            pool.close()
        self._pools, self._warming, self._ending, self._too_many = {}, None, None, math.inf

    def _weigh(self, rate: float, cores: float) -> None:
        """During a rush this process has less to do, so only the rate tells whether it goes on."""
        if cores > CORES and rate >= FEWEST_A_SECOND and self.samples and (os.cpu_count() or 1) > 1:
            self._too_many = min(rate, self._too_many)
        if rate > 0.75 * self._too_many:
            self._begin_or_go_on()

    def _begin_or_go_on(self) -> None:
        if self._ending:
            self._ending.cancel()
        else:
            log.info("One core is not enough just now, so other processes draw the pictures")
            self._pools = {False: WorkerPool(1), True: WorkerPool(1)}
            self._warming = self._pools[False].submit(partial(apart.warm_up, self.samples))
        self._ending = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.end)
