"""The part of `benchmarks.kills` that has drives and cups. Every other kill is aimed between two matches."""

import asyncio
import random
import sys
from collections import Counter
from contextlib import asynccontextmanager

from benchmarks.loopback import contest_audit
from benchmarks.loopback.audit import settle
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
    "cup": lambda bot, channel: CupRoom(bot, channel, 6, FATES, wins=2, field="small"),
    "weekly cup": lambda bot, channel: CupRoom(bot, channel, 3, FATES[:3], field="small", **WEEKLY),
    "cup in place": lambda bot, channel: CupRoom(bot, channel, 4, FATES, field="small"),
}
LONGEST_LIFE = 4
CHANGES = "SELECT total(version) FROM sessions"
ENDED = "SELECT count(*) FROM sessions WHERE parent_id IS NOT NULL AND status != 'live'"


async def _any_moment(_bot, chance):
    await asyncio.sleep(chance.uniform(0.05, LONGEST_LIFE))


async def _between_matches(bot, chance):
    """Soon after a match has ended, or a thread has been asked for."""
    signs = (lambda: bot.query(ENDED), 0.6), (lambda: bot.discord.calls["create_thread"], 0.2)
    sign, within = chance.choice(signs)
    before = sign()
    await at_most(2 * LONGEST_LIFE, lambda: sign() != before)
    await asyncio.sleep(chance.uniform(0, within))


def _delete_a_thread(bot):
    """One with a live match, while the bot can't hear of it."""
    threads = bot.query("SELECT channel_id FROM sessions WHERE channel_id != home_id AND status = 'live'")
    for thread in [one for (one,) in threads if one in bot.discord.channels][:1]:
        bot.discord.channels.delete_thread(thread)


@asynccontextmanager
async def with_rooms(kinds=tuple(ROOMS), conditions=REALISTIC):
    # A life is shorter than the usual tick, which is what takes a cup up again.
    async with rig(len(kinds), conditions, LOOPBACK_COLD="1", LOOPBACK_TICK="0.3") as bot:
        rooms = [ROOMS[kind](bot, channel) for kind, channel in zip(kinds, bot.channels, strict=True)]
        in_place = (room.channel for kind, room in zip(kinds, rooms, strict=True) if kind.endswith("in place"))
        bot.discord.channels.without_threads.update(in_place)
        watch(bot, rooms)
        yield bot, rooms


async def kill(bot, rooms, moment):
    """Play until this moment. Returns what the cups were in the middle of."""
    playing = [asyncio.create_task(room.play()) for room in rooms]
    await moment
    await bot.stop(kill=True)
    await end(*playing)
    await until(lambda: not bot.discord.calls_in_flight)
    has_bare_thread = contest_audit.spare_threads(bot, rooms) > 0
    return [*contest_audit.between_matches(bot), *["a thread had no match yet"] * has_bare_thread]


async def left_undone(bot, rooms):
    """With nobody tapping, start-up alone must open every match and bring every board up to date."""
    await at_most(20, lambda: not contest_audit.stalled_cups(bot))
    while True:
        before = bot.query(CHANGES)
        await settle(bot)
        stuck = (await contest_audit.boards(bot, rooms))["boards stuck"]
        # A clock that runs out during the audit puts a board behind for a moment, so look again.
        if not stuck or bot.query(CHANGES) == before:
            return {"cups stalled": contest_audit.stalled_cups(bot), "boards stuck": stuck}


async def play_out(bot, rooms, seconds=240):
    """Returns the count of each fault."""
    with bot.instantly():
        await bot.start()
        faults = Counter(await left_undone(bot, rooms))
        for room in rooms:
            room.rate = 50
        await asyncio.gather(*(room.finish(seconds=seconds) for room in rooms))
        faults.update(await contest_audit.verdict(bot, rooms))
    return faults


def story(bot, room):
    """Where a room has got stuck: its live sessions, and its last taps with their private answers."""
    live = bot.query("SELECT id, state FROM sessions WHERE home_id = ? AND status = 'live'", room.channel)
    taps = [f"{tap.user} sent {tap.payload['data']}: {tap.private}" for tap in room.sent[-10:]]
    return "\n".join([f"Channel {room.channel}, {room.kind}: {live}", *taps])


async def contest_kills(count, seed=1):
    chance, landed, faults = random.Random(seed), Counter(), Counter()
    async with with_rooms() as (bot, rooms):
        for number in range(count):
            await bot.start()
            if number % 10 == 4:
                faults.update(await left_undone(bot, rooms))
            moments = await kill(bot, rooms, (_between_matches if number % 2 else _any_moment)(bot, chance))
            landed.update(f"kills when {moment}" for moment in moments)
            landed["kills between two matches"] += any(moment.startswith("a match had ended") for moment in moments)
            if number % 10 == 3:
                _delete_a_thread(bot)
        faults.update(await play_out(bot, rooms))
        if any(faults.values()):
            stories = (story(bot, room) for room in rooms if not room.is_finished)
            print(bot.log, *stories, *contest_audit.describe_spare_boards(bot, rooms), sep="\n", file=sys.stderr)
        return {"kills": count, "kills in contests": count, **faults, **contest_audit.tally(bot, rooms), **landed}
