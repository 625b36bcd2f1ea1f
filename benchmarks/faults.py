"""Races, a failing Discord and a shutdown, against the real process.

python -m benchmarks.faults races|flaky|slow-uploads|sigterm [COUNT]
"""

import asyncio
import itertools
import json
import random
import re
import sys

from benchmarks.loopback.audit import changes_by_people, moves_doubled, verdict
from benchmarks.loopback.failures import SLOW_UPLOAD_SECONDS
from benchmarks.loopback.network import REALISTIC
from benchmarks.loopback.players import Board, seat_parties, verb_of
from benchmarks.loopback.process import at_most, rig, until


def rival_of(party, user, custom_id):
    """A tap that cannot stand together with this one: another taker, another choice, or else its own repeat."""
    verb = verb_of(custom_id)
    if custom_id.startswith("bugball") and verb == "join":
        return user + 10**6, custom_id
    pushes = (one for one in party.board.buttons if re.search("Tackle|Push", one.get("label", "")))
    if len({str(one.get("emoji")) for one in pushes}) > 1:
        # Pushes of two opponents, which may both be played.
        return user, custom_id
    return user, next((other for other in party.board.ids(verb) if other != custom_id), custom_id)


async def races(count=1000, conditions=REALISTIC):
    counts = {"pairs": 0, "not exactly one effect": 0, "unanswered": 0}

    async def run_pair(party, tap):
        rival, labels = rival_of(party, *tap), [button.get("label") for button in party.board.buttons]
        pair = [party.tap(*one) for one in random.sample([tap, rival], 2)]

        def is_answered():
            # Only a repeat may lose in silence.
            is_told = rival == tap or any(one.private for one in pair)
            return is_told and all(one.acknowledged_at for one in pair) and party.changed.is_set()

        await at_most(10, is_answered)
        counts["unanswered"] += not is_answered()
        if not is_answered():
            print("Unanswered:", tap, rival, "on", labels, file=sys.stderr)
        return pair

    async def race(party):
        await party.step()
        before = changes_by_people(bot, party)
        while counts["pairs"] < count:
            counts["pairs"] += 1
            pair = await run_pair(party, await until(party.next_tap))
            await asyncio.sleep(0.02)
            after = changes_by_people(bot, party)
            counts["not exactly one effect"] += after - before != 1
            if after - before != 1:
                taps = [(one.payload["data"]["custom_id"], one.private) for one in pair]
                print(after - before, "effects:", taps, file=sys.stderr)
            before = after

    async with rig(8 if conditions.has_limits else 4, conditions) as bot:
        parties = seat_parties(bot, ("beetle", "bugball"))
        await bot.start()
        await asyncio.gather(*map(race, parties))
        await asyncio.gather(*(party.finish() for party in parties if count >= 1000))
        return counts | await verdict(bot, parties) | bot.discord.traffic()


async def _make_trouble(discord, pace):
    """Every 30 s: a global 429, a dropped gateway, and 6 s of slow uploads. The first 429 lasts 16 s."""
    for retry_after in itertools.chain([16], itertools.cycle([1, 3])):
        await asyncio.sleep(8 * pace)
        discord.failures.block_globally(retry_after * pace)
        await asyncio.sleep(8 * pace)
        await discord.gateway.drop()
        await asyncio.sleep(8 * pace)
        discord.failures.upload_seconds = SLOW_UPLOAD_SECONDS * pace
        await asyncio.sleep(6 * pace)
        discord.failures.upload_seconds = 0


async def flaky(
    count=30,
    seconds=1200,
    kinds=("beetle", "quick", "bugball", "easy", "bugball"),
    conditions=REALISTIC,
    share=0.3,
    pace=1,
):
    """Games get `seconds` to finish. `pace` scales the length of every trouble, and the players' patience."""
    async with rig(count, conditions) as bot:
        parties, failures = seat_parties(bot, kinds), bot.discord.failures
        await bot.start()
        failures.share, failures.late_by = share, 17 * pace
        trouble = asyncio.create_task(_make_trouble(bot.discord, pace))
        await asyncio.gather(*(party.finish(max(0.5, 4 * pace), seconds) for party in parties))
        trouble.cancel()
        failures.share = failures.upload_seconds = 0
        report = {"calls failed": failures.failed, "global 429s injected": failures.blocked} | bot.discord.traffic()
        report |= await verdict(bot, parties, tidying_seconds=90 * pace)
        return report | {"applied twice": sum(moves_doubled(bot, party) for party in parties)}


async def slow_spell(first, count=10, patience=20):
    """Uploads turn slow. One tap or `/stats` finds that out, and once it is too late for that one, the rest follow."""

    def ask(party, kind):
        kept = list(bot.discord.messages.of[party.channel].values())

        def has_picture():
            now = bot.discord.messages.of[party.channel].values()
            return any(message not in kept and Board.read(message).alt for message in now)

        return party.command("stats") if kind == "stats" else party.send(), has_picture

    async with rig(count) as bot:
        parties = seat_parties(bot, ("beetle", "bugball"))
        with bot.instantly():
            await bot.start()
            await asyncio.gather(*(party.play_until("roll", "who") for party in parties))
            await bot.until_quiet()
        bot.discord.failures.upload_seconds = SLOW_UPLOAD_SECONDS
        asked = [ask(parties[0], first)]
        await asyncio.sleep(SLOW_UPLOAD_SECONDS + 0.5)
        for party, kind in zip(parties[1:], itertools.cycle(("stats", "tap", "tap"))):
            asked.append(ask(party, kind))
            await asyncio.sleep(0.3)
        await at_most(patience, lambda: all(one.is_decided and has_picture() for one, has_picture in asked))
        return {
            "interactions": len(asked),
            "the first was acknowledged": bool(asked[0][0].acknowledged_at),
            "the first got its picture": asked[0][1](),
            "others not acknowledged": sum(not one.acknowledged_at for one, _ in asked[1:]),
            "others without their picture": sum(not has_picture() for _, has_picture in asked[1:]),
        }


async def slow_uploads(count=10):
    return {f"{first} first": await slow_spell(first, count) for first in ("tap", "stats")}


async def sigterm(count=10, games=30, rate=30):
    """Taps keep coming, at `rate` a second, until the process has gone."""
    chance, statuses = random.Random(1), []

    async def keep_tapping():
        for party in itertools.cycle(parties):
            party.send()
            await asyncio.sleep(chance.expovariate(rate))

    async with rig(games) as bot:
        parties = seat_parties(bot, ("beetle", "bugball", "quick"))
        for _ in range(count):
            with bot.instantly():
                await bot.start()
                await asyncio.gather(*(party.step() for party in parties if not party.history))
            await bot.until_idle()
            tapping = asyncio.create_task(keep_tapping())
            await asyncio.sleep(chance.uniform(1, 2))
            statuses.append((await bot.stop())[0])
            tapping.cancel()
            await bot.until_quiet()
        arrived = [one for party in parties for one in party.sent if one.reached_bot]
        return {
            "shutdowns": count,
            "interactions that reached the bot": len(arrived),
            "unanswered": sum(not one.acknowledged_at for one in arrived),
            "exits with an error": sum(map(bool, statuses)),
            "errors logged": bot.log.count(" ERROR "),
        }


if __name__ == "__main__":
    run = {"races": races, "flaky": flaky, "slow-uploads": slow_uploads, "sigterm": sigterm}[sys.argv[1]]
    print(json.dumps(asyncio.run(run(*map(int, sys.argv[2:]))), indent=2))
