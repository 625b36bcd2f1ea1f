"""Sending a message and its files in one piece. aiohttp would make a system call for each of their nine parts."""

from typing import Any

import aiohttp
from aiohttp.connector import Connection


class WholeRequests(aiohttp.TCPConnector):
    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any) -> Connection:
        if isinstance(parts := req.body, aiohttp.MultipartWriter):
            await req.update_body(aiohttp.BytesPayload(await parts.as_bytes(), content_type=parts.content_type))
        return await super().connect(req, *arguments, **options)
