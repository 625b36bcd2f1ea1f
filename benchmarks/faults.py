"""Kills, races and a failing Discord, against the real process.

python -m benchmarks.faults kills|races|flaky [COUNT]
"""

import asyncio
import json
import random
import sys
from contextlib import suppress

import psutil

from benchmarks.loopback.audit import audit
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import rig, until
from tests.bot.recount import recount


async def settle(bot):
    behind = "SELECT count(*) FROM sessions WHERE shown_revision < revision OR deadline <= waiting_since"
    with suppress(TimeoutError):
        await until(lambda: bot.query(behind) == [(0,)], 90)
    await asyncio.sleep(0.2)


async def verdict(bot, parties):
    await settle(bot)
    return await audit(bot, parties) | {
        "boards shown": sum(len(party.shown) for party in parties),
        "games finished": bot.query("SELECT count(*) FROM sessions WHERE status = 'finished'")[0][0],
        "games unfinished": bot.query("SELECT count(*) FROM sessions WHERE status != 'finished'")[0][0],
        "recount faults": len(recount(bot.database)),
        "errors logged": bot.log.count(" ERROR "),
    }


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


async def kills(count=200, kinds=("beetle", "quick", "bugball", "bugball", "quick", "normal")):
    chance, twice, left_behind, orphans = random.Random(1), 0, 0, []

    async def play(party):
        nonlocal twice
        before, first = bot.version(party.channel), len(party.sent)
        try:
            while True:
                await party.step(patience=0.5)
        finally:
            # Each tap that was not refused may change the game once. The computer makes changes of its own.
            allowed = sum(not tap.private for tap in party.sent[first:])
            twice += not party.plays_computer and bot.version(party.channel) - before > allowed

    async with rig(len(kinds)) as bot:
        parties = seat_parties(bot, kinds)
        for number in range(count):
            await bot.start()
            if number % 20 == 1:
                # With nobody tapping, start-up alone must bring every board up to date.
                await settle(bot)
                left_behind += (await audit(bot, parties))["boards stuck"]
            playing = [asyncio.create_task(play(party)) for party in parties]
            await asyncio.sleep(chance.uniform(0.05, 2.5))
            orphans += (await bot.stop(kill=True))[1]
            for task in playing:
                task.cancel()
            await asyncio.gather(*playing, return_exceptions=True)
        await bot.start()
        await settle(bot)
        await asyncio.gather(*(party.finish(patience=2) for party in parties))
        report = await verdict(bot, parties)
    report["boards stuck"] += left_behind
    return {"kills": count, "applied twice": twice, "workers left alive": sum(map(is_alive, orphans)), **report}


def rival_of(party, user, custom_id):
    """A tap that cannot stand together with this one."""
    board = party.board
    if custom_id.startswith("bugball") and custom_id in board.ids("join"):
        return user + 10**6, custom_id
    others = [other for other in board.ids("end_turn", "who", "return") if other != custom_id]
    return user, others[0] if others else custom_id


async def races(count=1000):
    counts = {"pairs": 0, "not exactly one effect": 0, "unanswered": 0}

    async def race(party):
        await party.step()
        while counts["pairs"] < count:
            counts["pairs"] += 1
            before, tap = bot.version(party.channel), party.next_tap()
            taps = random.sample([tap, rival_of(party, *tap)], 2)
            pair = await asyncio.gather(*map(party.send, taps))
            try:
                await until(lambda: all(one.acknowledged_at for one in pair) and party.changed.is_set(), 5)  # noqa: B023
                await until(lambda: any(one.private for one in pair), 5)  # noqa: B023
            except TimeoutError:
                counts["unanswered"] += 1
            counts["not exactly one effect"] += bot.version(party.channel) - before != 1
            await asyncio.sleep(0.02)

    async with rig(4) as bot:
        parties = seat_parties(bot, ("beetle", "bugball"))
        await bot.start()
        await asyncio.gather(*map(race, parties))
        await asyncio.gather(*(party.finish() for party in parties if count >= 1000))
        return counts | await verdict(bot, parties)


async def flaky(count=30, kinds=("beetle", "quick", "bugball", "easy", "bugball"), late_by=17):
    async def drop_the_gateway():
        while True:
            await asyncio.sleep(20)
            await bot.discord.drop_gateway()

    async with rig(count) as bot:
        parties = seat_parties(bot, kinds)
        await bot.start()
        bot.discord.failure_share, bot.discord.late_by = 0.1, late_by
        dropping = asyncio.create_task(drop_the_gateway())
        await asyncio.gather(*(party.finish(patience=4) for party in parties))
        dropping.cancel()
        calls = {"calls": bot.discord.requests, "calls failed": bot.discord.failures}
        await asyncio.sleep(late_by)
        return calls | await verdict(bot, parties)


if __name__ == "__main__":
    run = {"kills": kills, "races": races, "flaky": flaky}[sys.argv[1]]
    print(json.dumps(asyncio.run(run(*map(int, sys.argv[2:]))), indent=2))
