"""Speed and memory of the real process under load.

python -m benchmarks.load steady|burst|turns|scale
python -m benchmarks.load capacity [OTHER_PYTHON]
"""

import asyncio
import gc
import json
import random
import re
import sqlite3
import statistics
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing
from datetime import UTC

from benchmarks.loopback.audit import spare_boards
from benchmarks.loopback.players import Party, seat_parties
from benchmarks.loopback.process import at_most, rig, until
from benchmarks.loopback.wire import new_id
from bugbox.data import leaderboards
from bugbox.data.database import Database
from bugbox.data.leaderboards import Order
from bugbox.data.periods import Period

KINDS = ("beetle", "bugball", "quick", "bugball", "quick")
BUSY_SERVER, ITS_PEOPLE, ITS_CHANNELS = 77, 5000, 20


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


@asynccontextmanager
async def live_games(count, *, live_clocks=True, results=0, originals=100, computers=12, python=sys.executable):
    """A bot with `count` games under way: some played for a while, and the rest copies of those."""
    async with rig(count + computers, python=python) as bot:
        parties = seat_parties(bot, KINDS)
        parties, against_hard = parties[:count], parties[count:]
        for party in against_hard:
            party.kind = "hard"
        with bot.instantly():
            await bot.start()
            for step in range(14):
                for batch in range(0, originals, 10):
                    playing = parties[:originals][batch : batch + 10]
                    await asyncio.gather(*(party.step() for party in playing if step < 8 + party.channel % 7))
            for party in against_hard:
                await party.step()
            await until(lambda: all(party.next_tap() for party in against_hard))
            await bot.stop()
            _copy_games(bot, parties[:originals], parties[originals:], live_clocks)
            if results:
                _store_results(bot.database, results)
            await bot.start()
        await bot.until_idle()
        bot.discord.calls.clear()
        bot.discord.messages.notifications.clear()
        yield bot, parties, against_hard


def _copy_games(bot, originals, copies, live_clocks):
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.row_factory = sqlite3.Row
        for number, party in enumerate(copies):
            model, guild = originals[number % len(originals)], bot.discord.channels.guild_of[party.channel]
            party.kind, party.users = model.kind, model.users
            row = dict(
                database.execute(
                    "SELECT * FROM sessions WHERE channel_id = ? ORDER BY id DESC", (model.channel,)
                ).fetchone()
            )
            old, message_id = row.pop("id"), new_id()
            row |= {"guild_id": guild, "channel_id": party.channel, "home_id": party.channel, "message_id": message_id}
            new = database.execute(
                f"INSERT INTO sessions VALUES (NULL{', ?' * len(row)})", list(row.values())
            ).lastrowid
            for table, columns in (
                ("seats", "seat, person_id"),
                ("log", "version, step, seat, action, chance, events"),
            ):
                database.execute(
                    f"INSERT INTO {table} SELECT ?, {columns} FROM {table} WHERE session_id = ?", (new, old)
                )
            message = json.loads(
                re.sub(rf'("custom_id": "[a-z]+):{old}:', rf"\1:{new}:", json.dumps(model.board.message))
            )
            where = {"id": message_id, "channel_id": str(party.channel), "guild_id": str(guild)}
            bot.discord.messages.of[party.channel][message_id] = message | where
            party.notice(message_id, message | where)
        # Spread the deadlines, as if the games had been tapped at different times.
        later = "abs(random() % 45) + iif(game = 'beetle', 5, 120)" if live_clocks else "86400"
        database.execute(f"UPDATE sessions SET deadline = ? + {later} WHERE status = 'live'", (time.time(),))
        database.execute("UPDATE sessions SET clock = ?", ("live" if live_clocks else "slow",))
        database.execute("UPDATE heartbeats SET at = ?", (time.time(),))


def _store_results(path, count):
    """All in one server, the hardest case for its leaderboard, spread over a year."""
    now = time.time()
    with closing(sqlite3.connect(path)) as database, database:
        people = [
            (10**6 + number, 10**9 + number, BUSY_SERVER, f"Name {number}", "user") for number in range(ITS_PEOPLE)
        ]
        database.executemany("INSERT INTO people VALUES (?, ?, ?, ?, ?, 0, '')", people)
        database.executescript(f"""
            INSERT INTO ratings SELECT id, 'bugball', 25 + random() % 1000 / 100.0, 3, 100 FROM people WHERE id >= 1e6;
            WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count - 1})
            INSERT INTO results SELECT NULL, 1e6 + n / 2, 1, n % 2, 1e6 + abs(random()) % {ITS_PEOPLE},
                iif(n % 4 < 2, 'beetle', 'bugball'), {now} - ({count} - n) * 31e6 / {count}, n % 2, 0, NULL, NULL, NULL,
                {BUSY_SERVER}, 1 + n / 4 % {ITS_CHANNELS}, 0.5, 20, 20, NULL, 0, 0
            FROM numbers;""")
        for home in ("home_id", "0"):
            database.execute(f"""INSERT INTO tallies
                SELECT guild_id, game, {home} + 0, 'all', person_id, count(*), sum(won), 0, count(*) / 2.0, 0, 3, 20, 20
                FROM results WHERE session_id >= 1e6 GROUP BY 2, 3, 5""")


async def drive(bot, parties, against_hard, rate, seconds):
    """Taps at random moments in random games, whether or not the bot keeps up."""
    chance, busy, times, memory = random.Random(rate), set(), [], []
    lapses = bot.log.count("a deadline passed")

    async def tap(party):
        busy.add(party)
        times.append(await party.step() or float("inf"))
        busy.discard(party)

    async def in_the_background():
        for second in range(seconds):
            party = against_hard[second // 5 % len(against_hard)]
            if second % 5 == 0 and (next_tap := party.next_tap()):
                party.send((next_tap[0], [*party.board.ids("end_turn"), next_tap[1]][0]))
            # Seldom, since measuring it stops the bot for a moment.
            if second % 5 == 4:
                memory.append(await asyncio.to_thread(bot.memory))
            await asyncio.sleep(1)

    # This process keeps every message, and its collector's pauses would be counted against the bot.
    gc.freeze()
    started, cpu = time.monotonic(), bot.cpu_seconds()
    async with asyncio.TaskGroup() as group:
        group.create_task(in_the_background())
        for moment in sorted(chance.uniform(0, seconds) for _ in range(rate * seconds)):
            await asyncio.sleep(started + moment - time.monotonic())
            while (party := chance.choice(parties)) in busy:
                pass
            group.create_task(tap(party))
    answered = [one for one in times if one < float("inf")]
    return {
        "taps": len(times),
        "without a new board": len(times) - len(answered),
        "deadlines played meanwhile": bot.log.count("a deadline passed") - lapses,
        "median ms": round(1000 * min(statistics.median(times), 99)),
        "p99 ms": round(1000 * min(percentile(times, 0.99), 99)),
        "cores used by the bot": round((bot.cpu_seconds() - cpu) / (time.monotonic() - started), 2),
        "peak PSS MB": round(max(memory, default=0)),
        "errors logged": bot.log.count(" ERROR "),
    }


async def steady(games=1000, seconds=60):
    async with live_games(games) as (bot, parties, against_hard):
        return await drive(bot, parties, against_hard, 30, seconds) | bot.discord.traffic()


async def burst(taps=300):
    async with live_games(taps, live_clocks=False) as (bot, parties, _):
        return await tap_all(parties) | bot.discord.traffic()


async def tap_all(parties, choose=Party.next_tap):
    sent = [party.send(choose(party)) for party in parties]
    await at_most(60, lambda: all(party.changed.is_set() for party in parties))
    await until(lambda: all(one.is_decided for one in sent))
    waits = [one.acknowledged_at - one.sent_at for one in sent if one.acknowledged_at]
    return {
        "taps": len(sent),
        "acknowledged within 3 s": len(waits),
        "without a new board": sum(not party.changed.is_set() for party in parties),
        "slowest acknowledgement s": round(max(waits, default=0), 2),
        "last board s": round(max(party.changed_at for party in parties) - sent[0].sent_at, 2),
    }


async def turns(count=50):
    """Bugball turns that end at the same moment. Each needs a new board, and its old one taken away."""
    async with rig(count) as bot:
        parties = seat_parties(bot, ("bugball",))
        with bot.instantly():
            await bot.start()
            for first in range(0, count, 10):
                await asyncio.gather(*(party.play_until("end_turn") for party in parties[first : first + 10]))
            await bot.until_idle()
            await bot.until_quiet(1)
        bot.discord.calls.clear()
        bot.discord.messages.notifications.clear()
        report = await tap_all(parties, lambda party: (party.due, party.board.ids("end_turn")[0]))
        await at_most(30, lambda: not any(map(spare_boards, parties)))
        return report | {"old boards left": sum(map(spare_boards, parties))} | bot.discord.traffic()


async def scale(games=1000, results=1_000_000, seconds=40):
    report = {}
    for count, stored in ((games, 0), (10 * games, results)):
        async with live_games(count, live_clocks=False, results=stored) as (
            bot,
            parties,
            against_hard,
        ):
            report[f"{count} games, {stored} results"] = await drive(bot, parties, against_hard, 30, seconds)
            if stored:
                report["slowest leaderboard query ms"] = await slowest_leaderboard(bot.database)
    return report


async def slowest_leaderboard(path):
    database, times = Database(path), []
    await database.open()
    for game in ("beetle", "bugball"):
        for home in (0, 1):
            for period in Period:
                listing = leaderboards.Listing(BUSY_SERVER, game, home, period.span(time.time(), UTC))
                order = Order.RATING if (game, period) == ("bugball", Period.ALL) else Order.WINS
                started = time.perf_counter()
                page = await leaderboards.page(database, listing, order, 10**9, number=0, size=10)
                times.append(time.perf_counter() - started)
                assert page.standings or home or period is not Period.ALL
    await database.close()
    return round(1000 * max(times), 1)


async def capacity(other_python=None):
    """Raises the rate until boards come late. With another installation, the two take each rate turn about."""
    report = {}
    async with AsyncExitStack() as stack:
        running = {
            name: await stack.enter_async_context(live_games(1000, live_clocks=False, python=python))
            for name, python in {"this": sys.executable, "other": other_python}.items()
            if python
        }
        for rate in range(50, 140, 10):
            for name, scene in list(running.items()):
                await drive(*scene, rate, 5)
                report[f"{rate} taps a second, {name}"] = found = await drive(*scene, rate, 20)
                print(rate, name, found, file=sys.stderr)
                if found["p99 ms"] > 1500:
                    del running[name]
                    await scene[0].stop(kill=True)
    return report


if __name__ == "__main__":
    run = {"steady": steady, "burst": burst, "turns": turns, "scale": scale, "capacity": capacity}[sys.argv[1]]
    print(json.dumps(asyncio.run(run(*sys.argv[2:])), indent=2))
