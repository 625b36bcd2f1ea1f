"""How calls to Discord fail."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

CALL_SECONDS = 15.0
"""Room for discord.py's own retries after a 429 or a 5xx."""
INVALID_FORM, TOO_MANY_THREADS, UPLOADS_LIMITED = 50035, 160006, 400001
UNKNOWN_MEMBER = 10007
BLOCKED = (200000, 240000)
"""By a server's AutoMod, and by Discord's own filter of links."""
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
    def was_blocked(self) -> bool:
        """Whether a filter has refused the message for what it says."""
        return self.code in BLOCKED

    @property
    def retry_after(self) -> float | None:
        """The seconds that are left of a rate limit that was too long to wait out."""
        return self.__cause__.retry_after if isinstance(self.__cause__, discord.RateLimited) else None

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


async def patiently(work: Callable[[], Awaitable[object]]) -> None:
    """For work in the background, which begins again when a long rate limit has passed."""
    while True:
        try:
            # With no time limit: cancelled while it sleeps out a global 429, a call would block all later ones.
            async with calling_discord(math.inf):
                await work()
                return
        except Undelivered as error:
            if error.retry_after is None:
                raise
            await asyncio.sleep(error.retry_after)


@asynccontextmanager
async def best_effort(what: str) -> AsyncIterator[None]:
    """For calls that the game does not depend on."""
    try:
        async with calling_discord():
            yield
    except Undelivered as error:
        log.info("Could not %s: %s", what, error)
