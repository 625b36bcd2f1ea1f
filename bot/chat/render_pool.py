"""Drawing off the event loop, in small fixed pools."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress

from bugbox.bot.chat.emojis import Emojis
from bugbox.bot.chat.layout import Drawn, Image
from bugbox.bot.chat.rush import Rush
from bugbox.bot.chat.screen import Block, Download, Picture, Screen
from bugbox.language import spoken
from bugbox.render import apart
from bugbox.sessions.worker_pool import WorkerDied

log = logging.getLogger(__name__)

THREADS = 2
MOST_ANIMATIONS_WAITING = 8


class RenderPool:
    def __init__(self, emojis: Emojis) -> None:
        self._emojis = emojis
        self._stills = ThreadPoolExecutor(THREADS, "picture")
        # Animations have a thread of their own, so that no board waits for one.
        self._animations = ThreadPoolExecutor(1, "animation")
        self._animating = 0
        self._rush = Rush()
        self._one_at_a_time = asyncio.Lock()

    @property
    def can_animate(self) -> bool:
        return self._animating < MOST_ANIMATIONS_WAITING

    async def draw(self, screen: Screen) -> Drawn:
        blocks = [
            await self._draw(block, index) if isinstance(block, Picture) else block
            for index, block in enumerate(screen.blocks)
            if block
        ]
        return Drawn(blocks, emojis=self._emojis, language=spoken())

    def warm_up(self, samples: Iterable[Callable[[], bytes]]) -> None:
        for draw in samples:
            self._animations.submit(draw)
            self._rush.samples.append(draw)

    def close(self) -> None:
        self._rush.end()
        for pool in (self._stills, self._animations):
            pool.shutdown(wait=False, cancel_futures=True)

    async def _draw(self, picture: Picture, index: int) -> Block | Image:
        if picture.is_animated and not self.can_animate:
            # A picture that is returned undrawn is shown as its description.
            return picture
        self._animating += picture.is_animated
        try:
            async with self._one_at_a_time if picture.can_wait else nullcontext():
                content = await self._content(picture)
        except Exception:
            log.exception("A picture could not be drawn, so its description stands in for it")
            return picture
        finally:
            self._animating -= picture.is_animated
        return Image(Download(f"bugbox-{index}.{'gif' if picture.is_animated else 'png'}", content), picture.alt)

    async def _content(self, picture: Picture) -> bytes:
        if self._rush.takes(picture):
            # The rush may end, or its process be killed for want of memory, with this picture in hand.
            with suppress(WorkerDied):
                return await self._rush.draw(picture)
        pool = self._animations if picture.is_animated else self._stills
        return await asyncio.get_running_loop().run_in_executor(pool, apart.draw, picture.draw, spoken())
