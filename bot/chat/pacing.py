"""Staying under Discord's limit of 50 calls a second, with boards ahead of tidying up."""

import asyncio
import time
from collections import deque

CALLS_A_WINDOW = 46
WINDOW_SECONDS = 1.2
"""Over a second, because calls that leave evenly arrive in clumps."""


class Pacer:
    def __init__(self) -> None:
        self._started: deque[float] = deque(maxlen=CALLS_A_WINDOW)
        self._urgent, self._spare = asyncio.Lock(), asyncio.Lock()
        self.share = 1.0
        """This process's part of the limit, which is the whole bot's."""

    async def wait(self) -> None:
        async with self._urgent:
            await asyncio.sleep(self._seconds_until_room(self.share))
            self._started.append(time.perf_counter())

    async def wait_for_spare_room(self) -> None:
        """Half of the limit is always left for what is urgent."""
        async with self._spare:
            while True:
                # Behind every urgent call that is waiting.
                async with self._urgent:
                    if not (pause := self._seconds_until_room(self.share / 2)):
                        break
                await asyncio.sleep(pause)
            self._started.append(time.perf_counter())

    def _seconds_until_room(self, share: float) -> float:
        most = max(1, int(CALLS_A_WINDOW * share))
        if len(self._started) < most:
            return 0
        return max(0, self._started[-most] + WINDOW_SECONDS - time.perf_counter())
