"""The real process: its status, its daily backup, and being killed amid a backup, a restore or a game night."""

import asyncio
import json
import os
import time

import pytest
from click.testing import CliRunner

from benchmarks import backups, nights
from benchmarks.loopback.network import INSTANT
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import rig, until
from benchmarks.loopback.rooms import end
from bugbox.bot.cli.main import bugbox

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these send POSIX signals")


def status(bot, *arguments, **settings):
    result = CliRunner().invoke(bugbox, ["status", *arguments], env={"BUGBOX_DATABASE": str(bot.database), **settings})
    assert "player1" not in result.output
    return result.exit_code, result.output


async def test_the_status_follows_the_bot_from_before_its_start_to_its_death():
    async with rig(3, INSTANT, LOOPBACK_COLD="1", LOOPBACK_LOOK="0.2", LOOPBACK_TICK="0.2") as bot:
        assert (status(bot)[0], "doesn't exist" in status(bot)[1], bot.database.exists()) == (1, True, False)
        finished, *others = seat_parties(bot, ("quick", "bugball", "beetle"))
        await bot.start()
        await finished.finish()
        for _ in range(3):
            await asyncio.gather(*(party.step() for party in others))
        await until(lambda: "Backed up to" in bot.log)
        code, output = status(bot, "--json")
        found = json.loads(output)
        assert (code, found["connected"], found["live_games"], found["boards_behind"]) == (0, True, 2, 0)
        assert (len(found["days"]), sum(day["games"] for day in found["days"])) == (14, 3)
        assert (found["days"][-1]["players"] >= 4, bool(found["last_backup"])) == (True, True)
        assert f"Bugbox {found['version']} is running, and connected." in status(bot)[1]
        assert status(bot, BUGBOX_SHARD_COUNT="2", BUGBOX_SHARD_IDS="1")[0] == 1
        assert await (await bot.launch("doctor")).wait() == 0, bot.log

        await bot.stop()
        assert (status(bot)[0], status(bot)[1].splitlines()[0]) == (1, "Bugbox is not running.")
        await bot.start()
        await until(lambda: status(bot)[0] == 0)
        await bot.stop(kill=True)
        bot.query("UPDATE heartbeats SET at = at - 60")
        bot.query("UPDATE sessions SET revision = revision + 1, show_failures = 1 WHERE status = 'live'")
        code, output = status(bot)
        assert (code, "but not connected" in output, "Boards behind: 2" in output) == (1, True, True)
        bot.query("UPDATE processes SET at = ?", time.time() - 60)
        assert "is not running" in status(bot)[1]


async def test_a_kill_amid_a_backup_or_a_restore_leaves_a_whole_database():
    found = await backups.kills(4, megabytes=3)
    whole = {"backup: as it was", "restore: as it was", "restore: the copy"}
    assert sum(found.get(one, 0) for one in whole) == sum(found.values()) == 4


async def test_a_night_s_pings_event_and_role_happen_once_and_the_audit_would_notice():
    async with nights.with_nights(nights.usual_rooms, 2, INSTANT) as (bot, rooms):
        playing = [asyncio.create_task(room.play()) for room in rooms]
        await until(lambda: bot.discord.calls["add_role"], 60)
        await bot.stop(kill=True)
        await end(*playing)
        assert not any((await nights.play_out(bot, rooms)).values())
        await bot.stop(kill=True)

        pings, servers = bot.discord.messages.notifications, bot.discord.servers
        told = [one for one in pings if nights.SIGNS["lobby"] in one.message["content"]]
        pings.append(told[0])
        pings.remove(told[1])
        servers.events_made.append(servers.events.popitem()[1])
        servers.role_calls[False] += 1
        servers.roles.clear()
        assert [name for name, count in nights.faults(bot, rooms).items() if not count] == ["errors logged"]
