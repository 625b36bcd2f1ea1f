"""Noticing spells in which Discord takes files slowly."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

SLOW_SECONDS = 1.5
SPELL_SECONDS = 60
"""How long after the last slow upload the next is expected to be slow too."""


class Uploads:
    def __init__(self) -> None:
        self._slow_until = float("-inf")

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
