"""Delays and rate limits. Discord publishes few of its buckets, so most of these figures are assumptions."""

import asyncio
import math
import random
import time
from collections import deque
from typing import NamedTuple

from benchmarks.loopback.wire import answer
from bugbox.bot.chat.assumed import CALL_SECONDS, CHANNEL, THREADS, Limit


class Conditions(NamedTuple):
    """Each delay is a range of seconds."""

    call: tuple = (0, 0)
    """Half on the way in, and half on the way out."""
    event: tuple = (0, 0)
    """From Discord to the bot, over the gateway."""
    sight: tuple = (0, 0)
    """From a change in the chat until a tap that is based on it can reach Discord."""
    has_limits: bool = False


REALISTIC = Conditions(call=CALL_SECONDS, event=(0.02, 0.08), sight=(0.1, 0.25), has_limits=True)
INSTANT = Conditions()


TOKEN, GLOBAL = Limit("token", 5, 2), Limit("global", 50, 1)
COMMANDS, EMOJIS = Limit("commands", 2, 60), Limit("emojis", 50, 3600)
_LONG = {"create_thread": THREADS, "register": COMMANDS, "create_emoji": EMOJIS}


class Bucket:
    """Fills up again all at once, a fixed time after its first call."""

    def __init__(self, limit):
        self.limit, self.remaining, self.resets_at = limit, 0, 0.0

    @property
    def wait(self):
        return max(0.001, math.ceil(1000 * (self.resets_at - time.monotonic())) / 1000)

    def take(self):
        if time.monotonic() >= self.resets_at:
            self.remaining, self.resets_at = self.limit.calls, time.monotonic() + self.limit.seconds
        if not self.remaining:
            return False
        self.remaining -= 1
        return True

    def leave(self, calls, seconds):
        """As if all but these had been made, and it were this long until it fills up."""
        self.remaining, self.resets_at = calls, time.monotonic() + seconds

    def headers(self):
        return {
            "X-RateLimit-Bucket": self.limit.name,
            "X-RateLimit-Limit": str(self.limit.calls),
            "X-RateLimit-Remaining": str(self.remaining),
            "X-RateLimit-Reset": f"{time.time() + self.wait:.3f}",
            "X-RateLimit-Reset-After": f"{self.wait:.3f}",
        }


def too_many(wait, scope):
    """A 429. Without `Via`, discord.py takes it for a ban."""
    headers = {"Via": "1.1 loopback", "Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}
    headers |= {"X-RateLimit-Global": "true"} if scope == "global" else {}
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": scope == "global"}
    return answer(body, 429, headers)


class Network:
    def __init__(self, conditions):
        self.conditions = conditions
        self.refused = {"bucket": 0, "global": 0}
        self.in_channels = CHANNEL
        self._buckets = {}
        self._global = Bucket(GLOBAL)
        self._random = random.Random(1)

    def delay(self, kind):
        return self._random.uniform(*getattr(self.conditions, kind))

    def bucket(self, limit, owner):
        """Of a channel, a token or the application."""
        return self._buckets.setdefault((limit, str(owner)), Bucket(limit))

    def limit(self, request):
        """Count a call. Returns its 429 if it is one too many, and the headers for its answer."""
        where = request.match_info
        if not self.conditions.has_limits or "interaction" in where:
            return None, {}
        if "token" not in where and not self._global.take():
            self.refused["global"] += 1
            return too_many(self._global.wait, "global"), {}
        if "token" in where:
            limit, owner = TOKEN, where["token"]
        elif "/messages" in request.path and request.method != "GET":
            limit, owner = self.in_channels, where["channel"]
        elif limit := _LONG.get(where.route.name):
            owner = where.get("channel") or where["app"]
        else:
            return None, {}
        bucket = self.bucket(limit, owner)
        if bucket.take():
            return None, bucket.headers()
        self.refused["bucket"] += 1
        return too_many(bucket.wait, "user"), bucket.headers()


class DelayLine:
    """Runs callbacks late, but in their order."""

    def __init__(self):
        self._waiting = deque()

    def put(self, delay, callback):
        if not (delay or self._waiting):
            callback()
            return
        loop = asyncio.get_running_loop()
        self._waiting.append((loop.time() + delay, callback))
        if len(self._waiting) == 1:
            loop.call_later(delay, self._release)

    def _release(self):
        _, callback = self._waiting.popleft()
        if self._waiting:
            asyncio.get_running_loop().call_at(self._waiting[0][0], self._release)
        callback()
