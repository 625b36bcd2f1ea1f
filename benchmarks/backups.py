"""Backups of a large database.

python -m benchmarks.backups stall [MB]  how long the daily backup holds up taps
python -m benchmarks.backups kills [COUNT]  SIGKILL during `bugbox backup` and `bugbox restore`
"""

import asyncio
import json
import random
import sqlite3
import statistics
import sys
import time
from collections import Counter
from contextlib import closing, suppress

from benchmarks.load import percentile
from benchmarks.loopback.network import INSTANT
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import at_most, rig, until
from bugbox.data import schema

TAPS_A_SECOND, QUIET_SECONDS = 10, 25


def grow(path, megabytes):
    """With copies of its first game."""
    with closing(sqlite3.connect(path)) as database:
        columns = ", ".join(row[1] for row in database.execute("PRAGMA table_info(sessions)") if row[1] != "id")
        finished = columns.replace("status", "'finished'").replace("deadline", "NULL")
        while path.stat().st_size < megabytes * 10**6:
            with database:
                for _ in range(200):
                    copy = f"INSERT INTO sessions ({columns}) SELECT {finished} FROM sessions WHERE id = 1"
                    new = database.execute(copy).lastrowid
                    database.execute(
                        "INSERT INTO seats SELECT ?, seat, person_id FROM seats WHERE session_id = 1", [new]
                    )
                    log = "SELECT ?, version, step, seat, action, chance, events FROM log WHERE session_id = 1"
                    database.execute(f"INSERT INTO log {log}", [new])
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


async def _played(bot, megabytes):
    parties = seat_parties(bot, ("quick",))
    await bot.start(BUGBOX_BACKUPS="off")
    await parties[0].finish()
    await asyncio.gather(*(party.step() for party in parties))
    await bot.stop()
    await asyncio.to_thread(grow, bot.database, megabytes)
    return parties


async def stall(megabytes=1000):
    """With no network delay, so that a tap's time is the bot's alone. The backup also deletes an old one."""
    async with rig(20, INSTANT) as bot:
        parties, taps = await _played(bot, megabytes), []
        (folder := bot.folder / "bugbox.db-backups").mkdir()
        await (await bot.launch("backup", str(folder / "bugbox-2020-01-01T000000Z-daily.db"))).wait()
        await bot.start(LOOPBACK_LOOK=str(QUIET_SECONDS))
        await bot.until_idle()

        async def tap(party):
            is_during = any(folder.glob("*.unfinished")) or "Backed up" in bot.log
            if party.board.ids("roll"):
                taps.append((is_during, await party.step()))
            else:
                await party.step()

        began = ended = None
        async with asyncio.TaskGroup() as group:
            for number in range(10**6):
                group.create_task(tap(parties[number % len(parties)]))
                await asyncio.sleep(1 / TAPS_A_SECOND)
                began = began or (any(folder.glob("*.unfinished")) and time.monotonic())
                ended = ended or ("Backed up" in bot.log and time.monotonic())
                if ended and time.monotonic() > ended + 5 and not any(folder.glob("*2020*")):
                    break
        report = {"database MB": bot.database.stat().st_size // 10**6, "backup s": round(ended - began, 1)}
        for name, wanted in (("before", False), ("during", True)):
            times = [1000 * (seconds or 10**3) for is_during, seconds in taps if is_during == wanted]
            figures = len(times), statistics.median(times), percentile(times, 0.99), max(times)
            report[f"{name}: taps, median, p99, slowest ms"] = [*map(round, figures)]
        return report | {"files left": len([*folder.iterdir()]), "errors logged": bot.log.count(" ERROR ")}


def _mark_of(path):
    """None unless it is a whole database."""
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path)) as database:
        if database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]:
            return database.execute("SELECT name FROM people ORDER BY id").fetchone()[0]
    return None


async def kills(count=100, megabytes=20):
    """Each kill comes after the work has begun. The database has moves in its -wal file, as after a crash."""
    chance, found = random.Random(1), Counter()
    async with rig(1, INSTANT) as bot:
        await _played(bot, megabytes)
        (folder := bot.folder / "copies").mkdir()
        bot.query("UPDATE people SET name = 'the copy'")
        lives = {}
        for command in (("backup", "copy.db"), ("restore", "copy.db")):
            lives[command[0]] = await _run(bot, command, 60)
        for number in range(count):
            schema.prepare(bot.database)
            _change_and_crash(bot.database, mark := f"move {number}")
            command = ("restore", "copy.db") if number % 2 else ("backup", str(folder / f"{number}.db"))
            await _run(bot, command, chance.uniform(0, 1.1 * lives[command[0]]))
            now, kept = _mark_of(bot.database), map(_mark_of, bot.folder.glob("*-backups/*-replaced.db"))
            found[f"{command[0]}: {'no whole database' if not now else 'as it was' if now == mark else now}"] += 1
            found["replaced and not kept"] += now == "the copy" and mark not in kept
            found["backups that are not whole"] += sum(_mark_of(one) != mark for one in folder.glob("*.db"))
            for file in (*folder.iterdir(), *bot.folder.glob("*-backups/*"), *bot.folder.glob("*.unfinished")):
                file.unlink()
    return dict(sorted(found.items()))


async def _run(bot, command, seconds):
    """Kill it this long after it has begun its copy. Returns how long it lived from then."""
    process = await bot.launch(*command)
    await until(lambda: any(bot.folder.rglob("*.unfinished")) or process.returncode is not None)
    began = time.monotonic()
    await at_most(seconds, lambda: process.returncode is not None)
    with suppress(ProcessLookupError):
        process.kill()
    assert await process.wait() in (0, -9), bot.log
    return time.monotonic() - began


def _change_and_crash(path, mark):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("UPDATE people SET name = ?", (mark,))
        files = {one: one.read_bytes() for one in (path, path.with_name(f"{path.name}-wal"))}
    for file, content in files.items():
        file.write_bytes(content)


if __name__ == "__main__":
    run = {"stall": stall, "kills": kills}[sys.argv[1]]
    print(json.dumps(asyncio.run(run(*map(int, sys.argv[2:]))), indent=2))
