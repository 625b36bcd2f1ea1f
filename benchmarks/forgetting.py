"""What `/forget-me` costs everyone else: how often tables are rewritten, and for how long no move can be stored.

python -m benchmarks.forgetting [PEOPLE [TIMES]]
"""

import asyncio
import json
import random
import sys
import tempfile
import time
from pathlib import Path

from bugbox.data.database import Database
from bugbox.data.records import Player
from bugbox.sessions.retention import Retention
from bugbox.sessions.service import SessionService
from bugbox.sessions.uptime import TICK_SECONDS, Uptime


class CountingDatabase(Database):
    rewrites = 0

    async def rewrite(self, tables):
        self.rewrites += 1
        await super().rewrite(tables)


async def _fill(database, crowd):
    async with database.transaction() as transaction:
        await transaction.executemany(
            "INSERT INTO people (user_id, guild_id, name, username) VALUES (?, 1, ?, ?)", [one[:3] for one in crowd]
        )
        await transaction.execute(
            "INSERT INTO albums SELECT user_id, 'beetle', value, 1 FROM people, json_each('[0, 1]')"
        )
    await database.empty_wal()


def _on_disk(database, players):
    content = b"".join(file.read_bytes() for file in database.path.parent.iterdir())
    return sum(one.user_id.to_bytes(8) in content or one.username.encode() in content for one in players)


async def _forget(database, players):
    """They ask a second apart, by a clock that doesn't wait. Then it ticks until no wipe is left."""
    now, database.rewrites, busy = 0.0, 0, []
    retention = Retention(database, SessionService(database, [], lambda: now), Uptime(database, lambda: 1))
    for player in players:
        now, began = now + 1, time.perf_counter()
        await retention.forget(player, None)
        await retention.wipe()
        busy.append(time.perf_counter() - began)
    while await database.read("SELECT 1 FROM wipes"):
        now, began = now + TICK_SECONDS, time.perf_counter()
        await retention.wipe()
        busy.append(time.perf_counter() - began)
    return {
        "rewrites": database.rewrites,
        "seconds in all": round(sum(busy), 2),
        "longest": round(max(busy), 3),
        "still in the files": _on_disk(database, players),
    }


async def main(people=200_000, times=40):
    picker, times = random.Random(0), int(times)
    stranger, *crowd = (
        Player(picker.getrandbits(60) | 2**60, f"Name {n}", f"user{n}_") for n in range(int(people) + 1)
    )
    with tempfile.TemporaryDirectory() as folder:
        database = CountingDatabase(Path(folder) / "bugbox.db")
        await database.open()
        try:
            await _fill(database, crowd)
            return {
                "someone unknown": await _forget(database, [stranger] * times),
                "people who are stored": await _forget(database, picker.sample(crowd, times)),
            }
        finally:
            await database.close()


if __name__ == "__main__":
    print(json.dumps(asyncio.run(main(*sys.argv[1:])), indent=2))
