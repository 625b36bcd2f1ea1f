"""SIGKILL at random moments, in games of every kind: python -m benchmarks.kills [COUNT [RIGS]]"""

import asyncio
import json
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

import psutil

from benchmarks.loopback.audit import audit, changes_by_people, moves_doubled, settle, verdict
from benchmarks.loopback.network import REALISTIC
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import rig, until

KINDS = ("beetle", "quick", "bugball", "bugball", "quick", "normal", "easy")
KILLS_A_RIG = 50
"""An audit replays the whole database, so no database is left to grow."""


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


async def _keep_playing(party):
    while True:
        await party.step(patience=2)


async def kills(count, seed=1, kinds=KINDS, conditions=REALISTIC, tidying_seconds=30):
    chance, twice, left_behind, orphans, marks = random.Random(seed), 0, 0, [], {}

    def doubled_since_the_last_kill():
        doubled = sum(moves_doubled(bot, party, *marks.get(party, ())) for party in parties)
        marks.update({party: (changes_by_people(bot, party), len(party.sent)) for party in parties})
        return doubled

    async with rig(len(kinds), conditions) as bot:
        parties = seat_parties(bot, kinds)
        for number in range(count):
            await bot.start()
            if number % 20 == 1:
                # With nobody tapping, start-up alone must bring every board up to date.
                await settle(bot)
                left_behind += (await audit(bot, parties))["boards stuck"]
            playing = [asyncio.create_task(_keep_playing(party)) for party in parties]
            await asyncio.sleep(chance.uniform(0.05, 2.5))
            orphans += (await bot.stop(kill=True))[1]
            for task in playing:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            await until(lambda: not bot.discord.calls_in_flight)
            twice += doubled_since_the_last_kill()
        with bot.instantly():
            await bot.start()
            await settle(bot)
            await asyncio.gather(*(party.finish(patience=2) for party in parties))
            report = await verdict(bot, parties, tidying_seconds)
        twice += doubled_since_the_last_kill()
    report["boards stuck"] += left_behind
    return {"kills": count, "applied twice": twice, "workers left alive": sum(map(is_alive, orphans)), **report}


def _batch(count, seed):
    return asyncio.run(kills(count, seed))


def in_parallel(count=1000, rigs=5):
    """A rig mostly waits for the network, so two cores have room for several."""
    size, total, started = min(KILLS_A_RIG, -(-count // rigs)), Counter(), time.monotonic()
    sizes = [min(size, count - done) for done in range(0, count, size)]
    with ProcessPoolExecutor(rigs) as pool:
        for report in pool.map(_batch, sizes, range(len(sizes))):
            total.update(report)
            print(json.dumps(total), file=sys.stderr)
    return {**total, "seconds a kill": round((time.monotonic() - started) / count, 1)}


if __name__ == "__main__":
    print(json.dumps(in_parallel(*map(int, sys.argv[1:])), indent=2))
