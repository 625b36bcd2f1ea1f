"""Leaving the gateway without losing what is already on its way."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord
from discord.gateway import ReconnectWebSocket

log = logging.getLogger(__name__)

_LAST_EVENTS_SECONDS = 1.0


async def disconnect(shard: discord.ShardInfo) -> None:
    """discord.py's own throws away the events that arrive between its goodbye and Discord's."""
    try:
        # Reading ends in one of these, whichever way the socket closes.
        with suppress(discord.ConnectionClosed, ReconnectWebSocket, OSError, aiohttp.ClientError):
            async with asyncio.timeout(_LAST_EVENTS_SECONDS):
                await _read_to_the_end(shard)
        await shard.disconnect()
    except Exception:
        log.exception("Shard %s did not leave the gateway cleanly", shard.id)


async def _read_to_the_end(shard: discord.ShardInfo) -> None:
    connection = shard._parent
    connection._cancel_task()
    await asyncio.sleep(0)
    await connection.ws.socket._writer.close(1000)
    while True:
        await connection.ws.poll_event()
