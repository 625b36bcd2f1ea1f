"""The biggest drive and cup, each to its champion, and that cup up to its first pings.

python -m benchmarks.contests drive [TAPS A SECOND EACH [PEOPLE AWAY [ROUNDS]]]
python -m benchmarks.contests cup [PLAYERS]
python -m benchmarks.contests kickoff [PLAYERS]
"""

import asyncio
import json
import sys
import time
from collections import Counter

from benchmarks.crowd import NOTE_TIMES, waits_until_shown
from benchmarks.load import percentile
from benchmarks.loopback import contest_audit
from benchmarks.loopback.audit import settle
from benchmarks.loopback.network import REALISTIC
from benchmarks.loopback.players import Party
from benchmarks.loopback.process import at_most, rig, until
from benchmarks.loopback.rooms import CupRoom, DriveRoom, end, watch

PEOPLE, SECONDS_ALONE = 60, 40
PING_SECONDS = 10
NEIGHBOURS = ("beetle", "bugball", "quick")
THINKING_SECONDS = 1.0
"""Between a neighbour's taps, so that their own channel's limit is not what is measured."""
FATES = ("goal", "away", "goal", "draw", "goal", "leave", "delete", "goal", "resign", "goal", "goal")


def _spread(name, seconds):
    shares = (("p50", 0.5), ("p95", 0.95), ("max", 1))
    return {f"{name}, {label} ms": round(1000 * percentile(seconds, share)) for label, share in shares if seconds}


def _answers(taps):
    waits = [tap.acknowledged_at - tap.sent_at for tap in taps if tap.acknowledged_at]
    return {
        "taps": len(taps),
        "not acknowledged in 3 s": len(taps) - len(waits),
        **_spread("acknowledgement", waits),
        "private answers": dict(Counter(text for tap in taps for text in tap.private)),
    }


async def _time_taps(party, times):
    while True:
        times.append(await party.step() or 10)
        await asyncio.sleep(THINKING_SECONDS)


async def _beside(neighbours, work):
    """The seconds from each of their taps to its board, while this goes on."""
    times = []
    playing = [asyncio.create_task(_time_taps(party, times)) for party in neighbours]
    await work
    await end(*playing)
    return times


async def drive(
    rate=5, away=0, rounds=3, *, people=PEOPLE, quiet_seconds=SECONDS_ALONE, conditions=REALISTIC, neighbours=NEIGHBOURS
):
    async with rig(1 + len(neighbours), conditions) as bot:
        room = DriveRoom(bot, bot.channels[0], people, rounds=int(rounds))
        room.rate, room.away = rate, int(away)
        neighbours = [Party(bot.discord, *each) for each in zip(bot.channels[1:], neighbours, strict=True)]
        watch(bot, [room, *neighbours])
        await bot.start()
        await bot.until_idle()
        await asyncio.gather(*(party.play_until("roll", "who") for party in neighbours))
        alone = await _beside(neighbours, asyncio.sleep(quiet_seconds))
        # All tap Join in the same moment.
        room.patience = 10
        await room.gather()
        for statement in NOTE_TIMES:
            bot.query(statement)
        started, cpu = time.monotonic(), bot.cpu_seconds()
        beside = await _beside(neighbours, room.finish(room.patience, seconds=3600))
        seconds, cpu = time.monotonic() - started, bot.cpu_seconds() - cpu
        await until(lambda: all(tap.is_decided for tap in room.sent))
        await settle(bot)
        waits = await waits_until_shown(bot, room)
        return {
            "seconds": round(seconds),
            **_answers(room.sent),
            "changes stored": len(waits),
            "changes never shown": waits.count(None),
            **_spread("stored to shown", [wait for wait in waits if wait is not None]),
            "cores used by the bot": round(cpu / seconds, 2),
            "the bot's CPU ms a tap": round(1000 * cpu / len(room.sent), 2),
            "other games' taps, alone and beside it": [len(alone), len(beside)],
            **_spread("other games alone, tap to board", alone),
            **_spread("other games beside it, tap to board", beside),
            "faults": _faults(await contest_audit.verdict(bot, [room])),
            **bot.discord.traffic(),
        }


async def cup(
    players=32,
):
    async with rig(1) as bot:
        room = CupRoom(bot, bot.channels[0], int(players), FATES, field="small")
        watch(bot, [room])
        await bot.start()
        await bot.until_idle()
        room.patience = 6
        await room.gather()
        started, cpu = time.monotonic(), bot.cpu_seconds()
        await room.finish(room.patience, seconds=3600)
        seconds, cpu = time.monotonic() - started, bot.cpu_seconds() - cpu
        verdict, [state] = await contest_audit.verdict(bot, [room]), contest_audit.states(bot, "cup").values()
        return {
            "seconds": round(seconds),
            "has a champion": state.champion is not None,
            **contest_audit.tally(bot, [room]),
            "ties won by": dict(Counter(tie.way for tie in state.ties)),
            "games drawn": sum(tie.draws for tie in state.ties),
            "threads deleted": sum(thread not in bot.discord.channels for thread in room.threads),
            **_spread("Start to a player's first ping", _first_pings(bot, started)),
            **_answers([tap for place in room.places for tap in place.sent]),
            "cores used by the bot": round(cpu / seconds, 2),
            "warnings logged": bot.log.count(" WARNING "),
            "faults": _faults(verdict),
            **bot.discord.traffic(),
        }


async def kickoff(players=32):
    """Whoever has a bye is not pinged yet, so `players` is a power of two."""
    async with rig(1) as bot:
        room = CupRoom(bot, bot.channels[0], int(players))
        watch(bot, [room])
        await bot.start()
        await bot.until_idle()
        room.patience = 6
        await room.gather()
        await bot.until_quiet()
        started, cpu = time.monotonic(), bot.cpu_seconds()
        room.tap(room.users[0], room.contest.ids("start")[0], room.contest)
        await at_most(PING_SECONDS, lambda: len(_first_pings(bot, started)) == players)
        waits = [wait for wait in _first_pings(bot, started) if wait <= PING_SECONDS]
        return {
            f"players with no ping in {PING_SECONDS} s": int(players) - len(waits),
            **_spread("Start to a player's first ping", waits),
            "threads": len(bot.discord.channels.threads[room.channel]),
            "the bot's CPU seconds": round(bot.cpu_seconds() - cpu, 2),
            **bot.discord.traffic(),
        }


def _first_pings(bot, started):
    return list({ping.user: ping.at - started for ping in reversed(bot.discord.messages.notifications)}.values())


def _faults(verdict):
    return {name: count for name, count in verdict.items() if count}


if __name__ == "__main__":
    run = {"drive": drive, "cup": cup, "kickoff": kickoff}[sys.argv[1]]
    print(json.dumps(asyncio.run(run(*map(float, sys.argv[2:]))), indent=2, ensure_ascii=False))
