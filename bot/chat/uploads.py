"""Noticing spells in which Discord takes files slowly, or not at all."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache

SLOW_SECONDS = 1.5
SPELL_SECONDS = 60
"""How long after an upload that was slow, or refused, the next is expected to be so too."""


class Uploads:
    def __init__(self) -> None:
        self._slow_until = float("-inf")
        self._limited: TTLCache[int, None] = TTLCache(5000, SPELL_SECONDS, lambda: time.monotonic())

    def are_limited_in(self, channel_id: int) -> bool:
        return channel_id in self._limited

    def note_limit(self, channel_id: int) -> None:
        """So that not every message is sent twice. Refusals count toward Discord's ban."""
        self._limited[channel_id] = None

    @property
    def are_slow(self) -> bool:
        return time.perf_counter() < self._slow_until

    @contextmanager
    def timing(self) -> Iterator[None]:
        started = time.perf_counter()
        try:
            yield
        finally:
            if (now := time.perf_counter()) - started > SLOW_SECONDS:
                self._slow_until = now + SPELL_SECONDS
