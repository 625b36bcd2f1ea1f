"""Which shards are connected. Players' clocks run only while theirs is."""

from collections.abc import Callable

from bugbox.data import uptime
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import Shards

TICK_SECONDS: float = 5
"""How often timed work runs, starting with `Uptime.note`."""


class Uptime:
    def __init__(self, database: Database, shard_count: Callable[[], int]) -> None:
        self._database, self._shard_count = database, shard_count
        self._connected: set[int] = set()
        self._steady: set[int] = set()
        """The shards that have stayed connected since the last `note`."""

    @property
    def shards(self) -> Shards:
        return Shards(self._shard_count(), sorted(self._connected))

    def connect(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    def disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self._steady.discard(shard_id)

    async def note(self, now: float) -> Shards:
        """Give back the time that was lost since the last note. Returns the shards whose deadlines are now right."""
        shards = self.shards
        try:
            # A long gap on a steady shard means that the whole machine stood still.
            await uptime.note(self._database, shards, now, self._steady, longest_gap=4 * TICK_SECONDS)
        except StorageError:
            # Nobody can move while the database fails, so that counts as downtime too.
            self._steady.clear()
            raise
        self._steady = self._connected & set(shards.ids)
        return shards
