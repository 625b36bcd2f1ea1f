"""Calls into private parts of discord.py and aiohttp. Each is here because nothing public behaves as we need.

pyproject.toml bounds both libraries, and tests/bot/test_internals.py fails if one of these parts changes.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord.gateway import ReconnectWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context

log = logging.getLogger(__name__)

_LAST_EVENTS_SECONDS = 1.0
_LONGEST_SHOWN_LIMIT_SECONDS = 10
_ENTRY_POINT = 4
"""The type of the command that Discord adds when Activities are switched on."""


class Upload(discord.File):
    def close(self) -> None:
        """discord.py's own ties the buffer to itself, so that a picture stays in memory until a rare collection."""


async def disconnect(shard: discord.ShardInfo) -> None:
    """Reads the gateway to its end. `shard.disconnect` alone drops the taps that arrive while the socket closes."""
    try:
        # Reading ends in one of these errors, whichever way the socket closes.
        with suppress(discord.ConnectionClosed, ReconnectWebSocket, OSError, aiohttp.ClientError):
            async with asyncio.timeout(_LAST_EVENTS_SECONDS):
                connection = shard._parent
                connection._cancel_task()
                await asyncio.sleep(0)
                await connection.ws.socket._writer.close(1000)
                while True:
                    await connection.ws.poll_event()
        await shard.disconnect()
    except Exception:
        log.exception("Shard %s did not leave the gateway cleanly", shard.id)


async def first_answer(webhook: discord.Webhook, token: str) -> Mapping[str, Any]:
    """The message that answered an interaction. discord.py asks for the interaction itself, which a restart loses."""
    return await async_context.get().get_original_interaction_response(webhook.id, token, session=webhook.session)


async def gateway_info(client: discord.Client) -> tuple[int, str, Mapping[str, Any]]:
    """As `fetch_session_start_limits`, which leaves out how many shards Discord recommends."""
    return await client.http.get_bot_gateway()


async def sync_commands(tree: discord.app_commands.CommandTree[discord.Client]) -> None:
    """As `tree.sync`, but keeps the Entry Point command. Discord refuses a list that leaves it out."""
    http, path, translator = tree.client.http, f"/applications/{tree.client.application_id}/commands", tree.translator
    ours = [
        await command.get_translated_payload(tree, translator) if translator else command.to_dict(tree)
        for command in tree.get_commands()
    ]
    listed = await http.request(Route("GET", path), params={"with_localizations": "true"})
    await http.request(Route("PUT", path), json=ours + [one for one in listed if one.get("type") == _ENTRY_POINT])


class ShortBuckets(aiohttp.TCPConnector):
    """Hides from discord.py the rate limits that last for minutes, such as the one on opening threads.

    Once it knows of one, it refuses every later call, however many are left. Without `max_ratelimit_timeout`, it would
    instead hold back the last call's answer until the limit ends. Discord's own 429 still says when one is used up.
    """

    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any) -> Any:
        req.response_class = _Response
        return await super().connect(req, *arguments, **options)


class _Response(aiohttp.ClientResponse):
    @property
    def headers(self) -> Any:
        headers = super().headers
        if float(headers.get("X-RateLimit-Reset-After", 0)) <= _LONGEST_SHOWN_LIMIT_SECONDS:
            return headers
        shown = headers.copy()
        shown.popall("X-RateLimit-Remaining", None)
        return shown
