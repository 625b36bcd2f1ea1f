"""SIGKILL at random moments, in games of every kind.

python -m benchmarks.kills [COUNT [RIGS [games|contests|nights]]]
"""

import asyncio
import json
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

import psutil

from benchmarks.contest_kills import contest_kills
from benchmarks.loopback.audit import (
    audit,
    changes_by_people,
    moves_doubled,
    pings_doubled,
    settle,
    spare_boards,
    verdict,
)
from benchmarks.loopback.network import REALISTIC
from benchmarks.loopback.players import MOVES, seat_parties
from benchmarks.loopback.process import at_most, rig, until
from benchmarks.nights import night_kills

KINDS = ("beetle", "quick", "bugball", "match", "teams", "quick", "normal", "easy")
KILLS_A_RIG = 50
"""An audit replays the whole database, so no database is left to grow."""
BATCHES = ("games", "contests", "nights", "games", "contests")
AIMED = 5
"""One kill in so many is aimed between two games of a match."""
BREAKS = "SELECT id, message_id FROM sessions WHERE game = 'bugball' AND status = 'live' AND state ->> 'is_break'"


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


async def _keep_playing(party):
    while True:
        await party.step(patience=2)


async def _keep_drawing(party):
    """A goal would take many lives, and a match goes on after a draw."""
    while True:
        if party.board and party.board.ids(*MOVES):
            for user in (*party.users, *party.team_mates):
                party.subcommand(user, "bugball draw")
            await at_most(2, lambda: not (party.board and party.board.ids(*MOVES)))
        else:
            await party.step(patience=2)


async def _between_games(bot):
    before = {game for game, _message in bot.query(BREAKS)}
    await at_most(8, lambda: any(game not in before for game, _message in bot.query(BREAKS)))


def story(bot, party, killed_at):
    """What a channel went through, for tracing a spare board or a doubled ping."""
    live, events = {board.message["id"] for board in party.live_boards}, [(at, "KILLED") for at in killed_at]
    for board in party.history:
        message = board.message
        way = "edited" if message["edited_timestamp"] else f"posted, nonce {message.get('nonce')}"
        control = board.buttons[0]["custom_id"] if board.buttons else "no controls"
        events.append((board.at, f"{message['id']}{' (LIVE)' * (message['id'] in live)} {way}: {control}"))
    events += [(tap.sent_at, f"{tap.user} sent {tap.payload['data']}") for tap in party.sent]
    pings = bot.discord.messages.notifications
    events += [(ping.at, f"{ping.user} notified") for ping in pings if ping.channel == party.channel]
    columns = "id, status, revision, shown_revision, repost_revision, notify_revision, message_id, attempt"
    rows = bot.query(f"SELECT {columns} FROM sessions WHERE channel_id = ?", party.channel)
    lines = [f"{at:.3f} {event}" for at, event in sorted(events)]
    return "\n".join([f"Channel {party.channel}, {party.kind}:", *lines, f"{columns}: {rows}"])


async def kills(count, seed=1, kinds=KINDS, conditions=REALISTIC, tidying_seconds=30):
    chance, twice, left_behind, orphans, marks = random.Random(seed), 0, 0, [], {}
    killed_at, landed = [], Counter()

    def doubled_since_the_last_kill():
        doubled = sum(moves_doubled(bot, party, *marks.get(party, ())) for party in parties)
        marks.update({party: (changes_by_people(bot, party), len(party.sent)) for party in parties})
        return doubled

    # Drawing all the art ahead would take most of each short life.
    async with rig(len(kinds), conditions, LOOPBACK_COLD="1") as bot:
        parties = seat_parties(bot, kinds)
        matches = [party for party in parties if party.wins > 1]
        for number in range(count):
            await bot.start()
            if number % 20 == 1:
                # With nobody tapping, start-up alone must bring every board up to date.
                await settle(bot)
                left_behind += (await audit(bot, parties))["boards stuck"]
            aim = chance.choice(matches) if matches and number % AIMED == 3 else None
            playing = [asyncio.create_task((_keep_drawing if one is aim else _keep_playing)(one)) for one in parties]
            if aim:
                await _between_games(bot)
            await asyncio.sleep(chance.uniform(0, 0.8) if aim else chance.uniform(0.05, 2.5))
            orphans += (await bot.stop(kill=True))[1]
            killed_at.append(time.monotonic())
            for task in playing:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            await until(lambda: not bot.discord.calls_in_flight)
            twice += doubled_since_the_last_kill()
            boards = [message for _game, message in bot.query(BREAKS)]
            landed["kills between two games of a match"] += bool(boards)
            landed["kills before the next game's board was noted"] += None in boards
        with bot.instantly():
            await bot.start()
            await settle(bot)
            await asyncio.gather(*(party.finish(patience=2) for party in parties))
            report = await verdict(bot, parties, tidying_seconds)
        twice += doubled_since_the_last_kill()
        for party in parties:
            if spare_boards(party) or pings_doubled(bot, party):
                print(story(bot, party, killed_at), bot.log, sep="\n", file=sys.stderr)
    report["boards stuck"] += left_behind
    alive = sum(map(is_alive, orphans))
    return {"kills": count, "applied twice": twice, "workers left alive": alive, **report, **landed}


def _batch(count, seed, only):
    run = {"games": kills, "contests": contest_kills, "nights": night_kills}[only or BATCHES[seed % len(BATCHES)]]
    return asyncio.run(run(count, seed))


def in_parallel(count=1000, rigs=5, only=None):
    """A rig mostly waits for the network, so two cores have room for several."""
    size, total, started = min(KILLS_A_RIG, -(-count // rigs)), Counter(), time.monotonic()
    sizes = [min(size, count - done) for done in range(0, count, size)]
    with ProcessPoolExecutor(rigs) as pool:
        for report in pool.map(_batch, sizes, range(len(sizes)), [only] * len(sizes)):
            total.update(report)
            print(json.dumps(total), file=sys.stderr)
    return {**total, "seconds a kill": round((time.monotonic() - started) / count, 1)}


if __name__ == "__main__":
    print(json.dumps(in_parallel(*map(int, sys.argv[1:3]), *sys.argv[3:]), indent=2))
