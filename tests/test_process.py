"""The real process against a loopback Discord: short versions of the benchmarks, and hosting."""

import asyncio
import os
import re
import signal
import sys

import discord
import psutil
import pytest
from aiohttp import web

from benchmarks import cost, crowd, faults, impatient, kills, load, teams
from benchmarks.loopback.audit import audit, computer_turns_twice, is_played, moves_doubled, pings_doubled, spare_boards
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.network import INSTANT
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import rig, until
from bugbox.bot.chat.permissions import NEEDED
from tests.bot.recount import recount

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these send POSIX signals")
NEVER = (
    "shown but lost",
    "edits out of order",
    "boards stuck",
    "channels with no live board",
    "computer turns stored twice",
    "recount faults",
    "errors logged",
)
NOTHING_SPARE = ("channels with more than one live board", "pings doubled")


@pytest.fixture(autouse=True)
def without_drawing_ahead(monkeypatch):
    """That would be most of these tests' work."""
    monkeypatch.setenv("LOOPBACK_COLD", "1")


def only(report, *names):
    return {name: report[name] for name in (*NEVER, *names) if report[name]}


async def test_kills_lose_nothing():
    report = await kills.kills(2, kinds=("quick", "easy"), conditions=INSTANT)
    assert only(report, "applied twice", "workers left alive", "games unfinished", *NOTHING_SPARE) == {}
    assert report["games finished"] >= 2


async def test_a_kill_before_the_call_leaves_the_win_and_the_button():
    async with rig(1, INSTANT) as bot:
        [party] = seat_parties(bot, ("beetle",))
        await bot.start()
        await party.play_until("call")
        await bot.stop(kill=True)
        assert bot.query("SELECT count(*) FROM kept_beetles") == [(1,)]
        await bot.start()
        await party.play_until("rematch")
        assert bot.query("SELECT count(*) FROM results WHERE won") == [(1,)]
        assert (recount(bot.database), bot.log.count(" ERROR ")) == ([], 0)


async def test_of_two_conflicting_taps_exactly_one_takes_effect():
    report = await faults.races(40, INSTANT)
    assert only(report, "not exactly one effect", "unanswered", *NOTHING_SPARE) == {}
    assert report["boards shown"] >= 40


async def test_games_finish_with_one_board_while_discord_fails():
    report = await faults.flaky(3, seconds=60, kinds=("quick",), conditions=INSTANT, share=0.1, pace=0.03)
    assert only(report, "games unfinished", "applied twice", *NOTHING_SPARE) == {}
    assert report["calls failed"] > 0


async def test_only_the_first_interaction_of_a_slow_spell_can_be_late():
    report = await faults.slow_spell("tap", count=3, patience=8)
    assert report["the first got its picture"]
    assert (report["others not acknowledged"], report["others without their picture"]) == (0, 0)


async def test_every_tap_that_arrives_before_sigterm_has_closed_the_socket_is_answered():
    report = await faults.sigterm(1, games=6, rate=15)
    assert (report["unanswered"], report["exits with an error"], report["errors logged"]) == (0, 0, 0)
    assert report["interactions that reached the bot"] > 6


async def test_five_team_mates_who_tap_at_once_each_get_their_move():
    report = await teams.teams(turns=2, games=1)
    faults = ("taps lost", "turns stalled", "moves not as meant", "private refusals", "recount faults", "errors logged")
    assert (report["taps at once"], [fault for fault in faults if report[fault]]) == (10, [])


async def test_a_crowd_at_one_board_is_never_refused():
    report = await crowd.crowd(seconds=60, rounds=1)
    assert (report["private refusals"], report["not acknowledged in 3 s"], report["moves never shown"]) == ({}, 0, 0)
    assert report["rounds"] >= 1


async def test_a_crowd_that_draws_as_it_rolls_has_every_roll_shown():
    report = await crowd.crowd(seconds=60, changes=1, rounds=1)
    assert (report["private refusals"], report["not acknowledged in 3 s"], report["moves never shown"]) == ({}, 0, 0)
    assert (report["styles changed"] > 0, report["errors logged"]) == (True, 0)


async def test_nobody_is_punished_for_impatience():
    assert await impatient.impatient(1) == {name: {"right": 1} for name in impatient.SCENES}


async def test_every_tap_gets_its_board_under_load_and_in_a_burst():
    async with load.live_games(20, live_clocks=False, results=2000, originals=3, computers=1) as (bot, parties, hard):
        steady = await load.drive(bot, parties, hard, rate=10, seconds=1)
        burst = await load.tap_all(parties)
        assert await load.slowest_leaderboard(bot.database) > 0
    assert (steady["taps"], steady["without a new board"], steady["errors logged"]) == (10, 0, 0)
    assert burst["acknowledged within 3 s"] == 20


async def test_cpu_and_disk_can_be_measured():
    cpu, disk = await asyncio.gather(
        cost.cpu_of(("quick",), sys.executable, games=1, taps=4, conditions=INSTANT, at_once=1),
        cost.disk(4, kinds=("quick",)),
    )
    assert cpu["taps"] == [4, 4]
    assert disk["quick"]["bytes a game"] > 0


async def test_turns_that_end_together_each_leave_one_new_board():
    report = await load.turns(4)
    assert (report["without a new board"], report["old boards left"], report["global 429s"]) == (0, 0, 0)
    assert report["notifications"] == 4


async def test_starting_duplicates_a_dropped_gateway_sigterm_and_a_restored_backup():
    async with rig(4, INSTANT, BUGBOX_LOG_LEVEL="DEBUG") as bot:
        parties = seat_parties(bot, ("quick",))
        await bot.start()
        intents = discord.Intents._from_value(bot.discord.gateway.intents)
        assert not any((intents.members, intents.presences, intents.message_content))
        assert len(bot.discord.commands) == 12
        assert all(command["description_localizations"]["fi"] for command in bot.discord.commands)
        assert int(re.search(r"oauth2/authorize\S+permissions=([0-9]+)", bot.log)[1]) == NEEDED.value
        assert str(bot.database) in bot.log
        for _ in range(8):
            await asyncio.gather(*(party.step() for party in parties))

        party = parties[0]
        before, tap = bot.version(party.channel), party.send()
        bot.discord.interactions.deliver(tap)
        await party.changed.wait()
        dropped = bot.discord.gateway.sockets[0]
        await bot.discord.gateway.drop()
        await until(lambda: bot.discord.gateway.sockets.get(0, dropped) is not dropped)
        assert (bot.version(party.channel), tap.callbacks) == (before + 1, 1)

        backup = await bot.launch("backup", "copy.db")
        while backup.returncode is None:
            await party.step()
        assert backup.returncode == 0

        sent = [one.send() for one in parties]
        await until(lambda: any(one.acknowledged_at for one in sent))
        assert (await bot.stop())[0] == 0
        assert all(one.acknowledged_at for one in sent)
        assert not any((await audit(bot, parties)).values())
        assert "loopback-token" not in bot.log
        assert "Traceback" not in bot.log

        (bot.folder / "copy.db").replace(bot.database)
        assert recount(bot.database) == []
        assert (await audit(bot, parties))["shown but lost"], "the audit must notice the moves made after the backup"
        await bot.start()
        await parties[1].finish()
        assert parties[1].is_finished


async def test_a_rejected_token_is_one_line():
    async with rig(1, INSTANT, BUGBOX_LOG_LEVEL="WARNING") as bot:
        assert await (await bot.launch("run", DISCORD_TOKEN="rejected-secret")).wait() == 78
        [line] = bot.log.splitlines()
    assert "Discord rejected DISCORD_TOKEN" in line
    assert "secret" not in line


async def test_a_second_bot_exits_and_names_the_first_and_a_killed_one_leaves_no_lock():
    async with rig(1, INSTANT, BUGBOX_LOG_LEVEL="WARNING") as bot:
        [party] = seat_parties(bot, ("easy",))
        await bot.start()
        bot.processes.insert(0, second := await bot.launch("run"))
        assert await asyncio.wait_for(second.wait(), 60) == 75
        [line] = bot.log.splitlines()
        assert f"another Bugbox has it: process {bot.bot.pid} on " in line
        assert await party.step()
        await bot.stop(kill=True)
        await bot.start()
        assert len(list(bot.folder.glob("bugbox.db-locks/*.json"))) == 1


@pytest.mark.parametrize("is_again", [False, True], ids=["connects", "reconnects"])
async def test_sigterm_as_a_shard_connects_is_a_clean_stop(monkeypatch, is_again):
    serve, calls = Gateway.serve, []

    async def stop_the_bot_instead(gateway, request):
        calls.append(request)
        if len(calls) > is_again:
            bot.bot.terminate()
            await bot.bot.wait()
            return web.Response()
        return await serve(gateway, request)

    monkeypatch.setattr(Gateway, "serve", stop_the_bot_instead)
    async with rig(1, INSTANT, BUGBOX_LOG_LEVEL="WARNING") as bot:
        bot.processes.append(await bot.launch("run"))
        if is_again:
            await until(lambda: bot.discord.gateway.sockets)
            await bot.discord.gateway.drop()
        assert (await asyncio.wait_for(bot.bot.wait(), 60), bot.log) == (0, "")


async def test_the_computer_moves_and_games_are_simulated_on_a_system_with_no_semaphores(tmp_path):
    # Python is built without these on Android.
    (tmp_path / "sitecustomize.py").write_text(
        "import _multiprocessing as m; del m.SemLock, m.sem_unlink; print('none')"
    )
    async with rig(1, INSTANT, PYTHONPATH=str(tmp_path)) as bot:
        [party] = seat_parties(bot, ("easy",))
        await bot.start()
        await party.play_until("end_turn")
        await party.step((party.due, party.board.ids("end_turn")[0]))
        if not is_played(party.board):
            # The coach has warned.
            await party.step((party.due, party.board.ids("end_turn")[0]))
        await until(lambda: bot.query("SELECT * FROM log WHERE seat = 1"), what="the computer")
        assert await (await bot.launch("simulate", "beetle", "--games", "2")).wait() == 0
        assert "none" in bot.log.splitlines()
        assert "Traceback" not in bot.log


async def test_a_dead_worker_is_replaced_and_workers_end_with_a_killed_bot():
    async with rig(1, INSTANT) as bot:
        [party] = seat_parties(bot, ("easy",))
        await bot.start()
        await party.step()

        async def let_the_computer_play():
            played = "SELECT count(*) FROM log WHERE seat = 1"
            before = bot.query(played)
            while bot.query(played) == before:
                user, custom_id = await until(party.next_tap)
                await party.step((user, [*party.board.ids("end_turn"), custom_id][0]))
                await until(party.next_tap)

        await until(party.next_tap)
        await let_the_computer_play()
        for child in psutil.Process(bot.bot.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.send_signal(signal.SIGKILL)
        await let_the_computer_play()
        assert "process died" in bot.log
        _, children = await bot.stop(kill=True)
        assert len(children) > 1
        await until(lambda: not any(map(kills.is_alive, children)), 10, "the workers to exit")


async def test_the_audit_notices_what_is_doubled():
    async with rig(1, INSTANT) as bot:
        [party] = seat_parties(bot, ("easy",))
        await bot.start()
        await party.step()
        while not bot.query("SELECT * FROM log WHERE seat = 1"):
            await party.step(party.board.ids("end_turn") and (party.due, party.board.ids("end_turn")[0]))
        await bot.stop()

        def doubled():
            counts = (count(bot, party) for count in (moves_doubled, computer_turns_twice, pings_doubled))
            return [*counts, spare_boards(party)]

        assert doubled() == [0, 0, 0, 0]
        bot.query("UPDATE sessions SET version = version + ?", len(party.sent))
        assert moves_doubled(bot, party)
        last = "SELECT max(version) FROM log WHERE seat = 1"
        bot.query(f"""INSERT INTO log (session_id, version, step, seat, action, chance, events)
            SELECT session_id, version + 1, step + 100, seat, action, chance, events
            FROM log WHERE version = ({last})""")
        ping = {"flags": 0, "content": "<@7>", "allowed_mentions": {"users": [7]}}
        for _ in range(2):
            bot.discord.messages.create(party.channel, party.board.message | ping)
        assert doubled()[1:] == [1, 1, 2]


async def test_two_processes_each_serve_their_own_shard_and_fire_only_its_deadlines():
    async with rig(11, INSTANT, BUGBOX_SHARD_COUNT="2", LOOPBACK_TICK="0.2") as bot:
        parties = seat_parties(bot, ("beetle",))
        of_shard = {1: parties[0], 0: parties[10]}
        for shard, party in of_shard.items():
            await bot.start(shard, BUGBOX_SHARD_IDS=str(shard), DISCORD_TOKEN=f"shard-{shard}")
            for _ in range(3):
                await party.step()

        # A restart drops the interactions that boards could otherwise go through.
        for process in bot.processes:
            process.terminate()
            await process.wait()
        for shard in of_shard:
            await bot.start(shard, BUGBOX_SHARD_IDS=str(shard), DISCORD_TOKEN=f"shard-{shard}")

        def expire():
            bot.query("UPDATE sessions SET deadline = 2, waiting_since = 1")
            return {shard: len(party.shown) for shard, party in of_shard.items()}

        before = expire()
        await until(lambda: all(len(party.shown) > before[shard] for shard, party in of_shard.items()))
        assert {shard: bot.discord.messages.senders[party.channel] for shard, party in of_shard.items()} == {
            0: {"shard-0"},
            1: {"shard-1"},
        }

        await bot.stop()
        version, before = bot.version(of_shard[0].channel), expire()
        await until(lambda: len(of_shard[1].shown) > before[1])
        await asyncio.sleep(0.5)
        assert bot.version(of_shard[0].channel) == version
