"""Faults that a benchmark can switch on."""

import asyncio
import random
import time

from benchmarks.loopback.network import too_many
from benchmarks.loopback.wire import error

SLOW_UPLOAD_SECONDS = 3.2
_WEIGHTS = {"429": 6, "500": 6, "502 after": 3, "cut": 2, "cut after": 2, "late": 1}


class Failures:
    def __init__(self):
        self.share = 0.0
        """Of the calls that change something. They fail before or after taking effect."""
        self.late_by = 17
        """Seconds before a late call takes effect: after the bot has given it up."""
        self.upload_seconds = 0.0
        self.failed = self.blocked = 0
        self._block_for, self._blocked_until = 0, 0.0
        self._random = random.Random(1)

    def block_globally(self, seconds):
        """The next call under the global limit gets a 429 with this `retry_after`, and so do the rest until then."""
        self._block_for = max(self._block_for, seconds)

    def global_block(self, request):
        if "token" in request.match_info:
            return None
        if wait := self._block_for:
            self._block_for, self._blocked_until = 0, time.monotonic() + wait
        elif (wait := self._blocked_until - time.monotonic()) <= 0:
            return None
        self.blocked += 1
        return too_many(wait, "global")

    async def handle(self, request, handler):
        if request.method == "GET" or self._random.random() >= self.share:
            return await handler(request)
        self.failed += 1
        [kind] = self._random.choices(list(_WEIGHTS), _WEIGHTS.values())
        if kind == "429":
            return too_many(0.3, "shared")
        if kind == "late":
            await asyncio.sleep(self.late_by)
        if kind == "late" or kind.endswith("after"):
            await handler(request)
        if kind.startswith("cut") and request.transport:
            request.transport.abort()
        return error(502 if kind == "502 after" else 500, 0)
