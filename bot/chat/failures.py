"""How calls to Discord fail."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

CALL_SECONDS = 15.0
"""Room for discord.py's own retries after a 429 or a 5xx."""
_THREAD_IS_CLOSED = (50083, 160005)


class Undelivered(Exception):
    """Discord refused a call, or never answered it."""

    @property
    def code(self) -> int:
        """Discord's own number for the error, if it gave one."""
        return self.__cause__.code if isinstance(self.__cause__, discord.HTTPException) else 0

    @property
    def was_refused(self) -> bool:
        """The call is known to be over. After a time-out or a 5xx, it may yet take effect."""
        cause = self.__cause__
        if isinstance(cause, discord.HTTPException):
            return cause.status < 500
        return cause is None or isinstance(cause, discord.RateLimited)

    @property
    def never_left(self) -> bool:
        return isinstance(self.__cause__, aiohttp.ClientConnectorError)

    @property
    def was_cut_off(self) -> bool:
        """The connection broke, which discord.py mostly doesn't try again."""
        return isinstance(self.__cause__, aiohttp.ClientError)

    @property
    def is_lasting(self) -> bool:
        """Trying again won't help until a person does something."""
        cause = self.__cause__
        return isinstance(cause, discord.HTTPException) and (
            cause.status in (401, 403, 404) or self.code in _THREAD_IS_CLOSED
        )


@asynccontextmanager
async def calling_discord(seconds: float | None = None) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(None if seconds == math.inf else seconds or CALL_SECONDS):
            yield
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        # Only the kind of a connection error: its text may hold an interaction's token.
        raise Undelivered(str(error) if isinstance(error, discord.HTTPException) else type(error).__name__) from error


@asynccontextmanager
async def best_effort(what: str) -> AsyncIterator[None]:
    """For calls that the game does not depend on."""
    try:
        async with calling_discord():
            yield
    except Undelivered as error:
        log.info("Could not %s: %s", what, error)
