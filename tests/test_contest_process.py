"""Drives and cups in the real process: short versions of their benchmarks."""

import os

import pytest

from benchmarks import contest_kills, contests
from benchmarks.loopback import contest_audit
from benchmarks.loopback.network import INSTANT
from benchmarks.loopback.players import session_of
from benchmarks.loopback.process import until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these send POSIX signals")


async def test_a_crowd_at_a_drive_is_never_refused(monkeypatch):
    monkeypatch.setenv("LOOPBACK_COLD", "1")
    report = await contests.drive(25, rounds=1, people=10, quiet_seconds=0, conditions=INSTANT, neighbours=())
    assert (report["private answers"], report["not acknowledged in 3 s"], report["faults"]) == ({}, 0, {})
    assert report["changes never shown"] == 0 < report["changes stored"] < report["taps"]


async def test_a_kill_after_a_thread_is_opened_doubles_nothing_and_the_audit_would_notice():
    async with contest_kills.with_rooms(("weekly cup", "weekly drive"), INSTANT) as (bot, rooms):
        cup, drive = rooms
        cup.fates, cup.warm_up, announce = ("resign",), 0, bot.discord.channels.on_thread

        def die_at_the_final_s_thread(thread):
            announce(thread)
            if "Final" in thread["name"]:
                bot.bot.kill()

        bot.discord.channels.on_thread = die_at_the_final_s_thread
        await bot.start()
        moments = await contest_kills.kill(bot, rooms, until(lambda: bot.bot.returncode))
        assert moments == ["a match had ended, and the next was not opened", "a thread had no match yet"]
        assert contest_audit.stalled_cups(bot) == 1
        bot.discord.channels.on_thread = announce
        assert +await contest_kills.play_out(bot, rooms, seconds=30) == {}
        await bot.stop(kill=True)

        [*_, final], messages = cup.threads.values(), bot.discord.messages
        ping = next(one for one in messages.notifications if one.channel == final.channel)
        messages.notifications.append(ping)
        for board in (drive.contest, next(one for one in drive.shown if one.ids("roll"))):
            messages.create(drive.channel, board.message)
        messages.delete(cup.channel, cup.contest.message["id"])
        drive.sent[:] = [tap for tap in drive.sent if tap.user != drive.users[0]]
        bot.query("DELETE FROM titles WHERE game = 'beetle'")
        bot.query("UPDATE sessions SET status = 'dropped' WHERE id = ?", session_of(drive.contest))
        last = "(SELECT max(id) FROM sessions WHERE parent_id)"
        bot.query(f"DELETE FROM log WHERE session_id = {last} AND version > 1")
        bot.query(f"UPDATE seats SET person_id = (SELECT min(id) FROM people) WHERE session_id = {last}")
        found = {name for name, count in (await contest_audit.faults(bot, rooms)).items() if count}
        assert found >= {
            "shown but lost",
            "boards stuck",
            "sessions with more than one live board",
            "sessions with no live board",
            "rolls doubled",
            "matches opened twice",
            "pings doubled",
            "titles wrong",
            "successors wrong",
        }
