"""Keeping discord.py from rationing the calls whose rate limit lasts for minutes, as opening threads does.

With a limit on its waits, it refuses every such call after the first, however many are left. With none, it sits on
the answer to the last. So it isn't told of those limits, and Discord's own 429 says when one is used up.
"""

from typing import Any

import aiohttp
from aiohttp.connector import Connection

LONGEST_RATIONED_SECONDS = 10
"""Less than a call is waited for."""


class ShortBuckets(aiohttp.TCPConnector):
    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any) -> Connection:
        req.response_class = _Response
        return await super().connect(req, *arguments, **options)


class _Response(aiohttp.ClientResponse):
    @property
    def headers(self) -> Any:
        headers = super().headers
        if float(headers.get("X-RateLimit-Reset-After", 0)) <= LONGEST_RATIONED_SECONDS:
            return headers
        shown = headers.copy()
        shown.popall("X-RateLimit-Remaining", None)
        return shown
