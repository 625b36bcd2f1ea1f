"""The part of `benchmarks.kills` that has drives and cups. Every other kill is aimed between two matches."""

import asyncio
import random
import sys
from collections import Counter

from benchmarks.loopback import contest_audit
from benchmarks.loopback.network import REALISTIC
from benchmarks.loopback.process import at_most, rig, until
from benchmarks.loopback.rooms import CupRoom, DriveRoom, TableRoom, end, watch

WEEKLY = {"when": "2h", "weekly": True}
FATES = ("resign", "draw", "resign", "delete", "draw", "draw", "leave", "resign", "away")
"""Short games, so that many kills come near the end of one."""
ROOMS = {
    "drive": lambda bot, channel: DriveRoom(bot, channel, 5, rounds=2),
    "weekly drive": lambda bot, channel: DriveRoom(bot, channel, 3, rounds=1, **WEEKLY),
    "table": lambda bot, channel: TableRoom(bot, channel, 3),
    "cup": lambda bot, channel: CupRoom(bot, channel, 6, FATES, field="small"),
    "weekly cup": lambda bot, channel: CupRoom(bot, channel, 3, FATES[:3], field="small", **WEEKLY),
    "cup in place": lambda bot, channel: CupRoom(bot, channel, 4, FATES, field="small"),
}
ENDED = "SELECT count(*) FROM sessions WHERE parent_id IS NOT NULL AND status != 'live'"


async def _until_a_kill(bot, chance, is_aimed, longest):
    if not is_aimed:
        await asyncio.sleep(chance.uniform(0.05, longest))
        return
    # At a match's end, or as the cup takes a later step.
    signs = [lambda: bot.query(ENDED), lambda: bot.discord.calls["create_thread"]]
    sign = chance.choice(signs)
    before = sign()
    await at_most(2 * longest, lambda: sign() != before)
    await asyncio.sleep(chance.uniform(0, 3 * bot.discord.network.delay("call") if sign is signs[0] else 0.2))


async def contest_kills(count, seed=1, kinds=tuple(ROOMS), conditions=REALISTIC, longest=4.0, tidying_seconds=30):
    chance, landed, stuck, stalled = random.Random(seed), Counter(), 0, 0
    # A life is shorter than the usual tick, which is what takes a cup up again.
    async with rig(len(kinds), conditions, LOOPBACK_COLD="1", LOOPBACK_TICK="0.3") as bot:
        rooms = [ROOMS[kind](bot, channel) for kind, channel in zip(kinds, bot.channels, strict=True)]
        in_place = (room.channel for kind, room in zip(kinds, rooms, strict=True) if kind.endswith("in place"))
        bot.discord.channels.without_threads.update(in_place)
        watch(bot, rooms)
        for number in range(count):
            await bot.start()
            if number % 10 == 4:
                # With nobody tapping, start-up alone must open every match and bring every board up to date.
                await contest_audit.settle_cups(bot)
                stalled += contest_audit.stalled_cups(bot)
                stuck += (await contest_audit.boards(bot, rooms))["boards stuck"]
            playing = [asyncio.create_task(room.play()) for room in rooms]
            await _until_a_kill(bot, chance, number % 2, longest)
            await bot.stop(kill=True)
            await end(*playing)
            await until(lambda: not bot.discord.calls_in_flight)
            moments = [*contest_audit.between_matches(bot)]
            moments += ["a thread had no match yet"] * bool(contest_audit.spare_threads(bot, rooms))
            landed.update(f"kills when {moment}" for moment in moments)
        with bot.instantly():
            await bot.start()
            await contest_audit.settle_cups(bot)
            stalled += contest_audit.stalled_cups(bot)
            for room in rooms:
                room.rate = 20
            await asyncio.gather(*(room.finish(seconds=240) for room in rooms))
            report = Counter(await contest_audit.verdict(bot, rooms, tidying_seconds))
        report.update({"boards stuck": stuck, "cups stalled": stalled})
        if any(report.values()):
            print(bot.log, file=sys.stderr)
        return {"kills": count, **report, **contest_audit.tally(bot, rooms), **landed}
