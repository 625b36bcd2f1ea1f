"""Drawing in worker processes while there is a rush.

A drawing thread shares Python's lock with the taps, so the bot as a whole never gets past one core. A process doesn't,
but it needs its own copy of the art. So there is one only for as long as many pictures are wanted.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from bugbox.bot.chat.screen import Picture
from bugbox.language import spoken
from bugbox.render import apart
from bugbox.sessions.worker_pool import WorkerPool

log = logging.getLogger(__name__)

PICTURES, SECONDS = 250, 5
"""So many in so long are a rush."""
LINGER_SECONDS = 300


class Rush:
    def __init__(self) -> None:
        self.samples: list[Callable[[], bytes]] = []
        """A new process draws these before it is given any work. With none, there is never a rush."""
        self._asked: deque[float] = deque(maxlen=PICTURES)
        self._pools: dict[bool, WorkerPool] = {}
        """By whether they are for animations."""
        self._warming: Future[None] | None = None
        self._ending: asyncio.TimerHandle | None = None

    def takes(self, picture: Picture) -> bool:
        """Counts the picture, too."""
        self._asked.append(now := time.perf_counter())
        if self.samples and len(self._asked) == PICTURES and now - self._asked[0] < SECONDS:
            self._asked.clear()
            self._begin_or_go_on()
        is_ready = self._warming is not None and self._warming.done() and self._warming.exception() is None
        return is_ready and apart.can_be_sent(picture.draw)

    async def draw(self, picture: Picture) -> bytes:
        return await self._pools[picture.is_animated].run(partial(apart.draw, picture.draw, spoken()))

    def end(self) -> None:
        if self._ending:
            self._ending.cancel()
        for pool in self._pools.values():
            pool.close()
        self._pools, self._warming, self._ending = {}, None, None

    def _begin_or_go_on(self) -> None:
        if self._ending:
            self._ending.cancel()
        else:
            log.info("Over %s pictures a second are wanted, so other processes draw them", PICTURES // SECONDS)
            self._pools = {False: WorkerPool(1), True: WorkerPool(1)}
            self._warming = self._pools[False].submit(partial(apart.warm_up, self.samples))
        self._ending = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.end)
