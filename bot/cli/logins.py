"""Keeping a bot that is restarted without end inside Discord's limit on logins. Past it, the token is reset."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from bugbox.bot.cli.text_files import SettingsFailure

log = logging.getLogger(__name__)

SPARE_LOGINS = 50
"""Left for the shards of running processes, which log in again when they cannot resume."""
SHORTEST_WAIT_SECONDS = 5.0
REJECTION_SECONDS = 3600

Gateway = tuple[int, str, Mapping[str, Any]]
"""The recommended shards, the address and the `session_start_limit` of GET /gateway/bot."""


async def wait_for_logins(
    ask: Callable[[], Awaitable[Gateway]],
    shard_count: int | None,
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> None:
    """Once half of the day's logins are used, spread the rest over the day.

    The count is Discord's own, so it holds across processes and containers. Room is kept for every
    shard, since the other processes may be starting at the same moment.
    """
    has_waited = False
    while True:
        recommended, _, limit = await ask()
        shards, total, left = shard_count or recommended, limit["total"], limit["remaining"]
        if shards + SPARE_LOGINS > total:
            raise SettingsFailure(f"{shards} shards are too many for {total} logins a day. See BUGBOX_SHARD_COUNT.")
        starts = max(0, (left - SPARE_LOGINS) // shards)
        if starts and (has_waited or left > total / 2):
            return
        seconds = max(SHORTEST_WAIT_SECONDS, limit["reset_after"] / 1000 / (starts + 1))
        log.warning("Only %s of today's %s logins are left, so the bot waits %.0f s to connect", left, total, seconds)
        await sleep(seconds)
        has_waited = True


class Rejection:
    """A note beside the database of the tokens that Discord has lately rejected, as hashes."""

    def __init__(self, database: Path, token: str) -> None:
        self.file = Path(f"{database}.refused")
        self._hash = hashlib.sha256(token.encode()).hexdigest().encode()

    def is_recent(self) -> bool:
        return self._hash in self._recent()

    def note(self) -> None:
        hashes = [*self._recent(), self._hash]
        with suppress(OSError):
            self.file.touch(mode=0o600)
            self.file.write_bytes(b"\n".join(hashes))

    def _recent(self) -> list[bytes]:
        with suppress(OSError):
            # The file's time can lie in the future if the clock has been set back, hence abs().
            if abs(time.time() - self.file.stat().st_mtime) < REJECTION_SECONDS:
                return self.file.read_bytes().split()
        return []
