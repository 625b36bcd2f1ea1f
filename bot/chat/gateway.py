"""Leaving the gateway without losing what is already on its way."""

import asyncio
from contextlib import suppress

import discord

_LAST_EVENTS_SECONDS = 1.0


async def disconnect(shard: discord.ShardInfo) -> None:
    """discord.py's own throws away the events that arrive between its goodbye and Discord's."""
    connection = shard._parent
    connection._cancel_task()
    await asyncio.sleep(0)
    # Reading ends in an error, whichever way the socket closes.
    with suppress(Exception):
        async with asyncio.timeout(_LAST_EVENTS_SECONDS):
            await connection.ws.socket._writer.close(1000)
            while True:
                await connection.ws.poll_event()
    await shard.disconnect()
