import asyncio
import dataclasses
import sqlite3
import threading
import time
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import Mock

import discord
import pytest

from bugbox.bot.beetle import board as beetle_board
from bugbox.bot.boards.locations import BURIED_UNDER
from bugbox.bot.chat import failures, limits
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.uploads import Uploads
from bugbox.bot.chat.words import Notice
from bugbox.data import boards, changes, database
from bugbox.data.errors import StorageError, Trouble
from bugbox.games.bugball.match import Lateness
from bugbox.sessions import service
from tests.bot.club import alts_of, forbid, ids_of, mentions, private
from tests.bot.playing import beetle_round, bugball_game, due

pytestmark = pytest.mark.bot(draws=False)
MESSAGE, MESSAGES = "/channels/*/messages/*", "/channels/*/messages"


def roller(club):
    return club.player(club.state.due.number)


def is_up_to_date(club):
    return club.query("SELECT count(*) FROM sessions WHERE shown_revision < revision") == [(0,)]


async def test_a_buried_board_comes_to_the_bottom_once_between_moves(club):
    await beetle_round(club)

    async def chat():
        for _ in range(BURIED_UNDER):
            await club.cy.send(club.channel, "hello")
        return club.channel.last_message.id == club.board().id

    assert await chat()
    assert not await chat()
    await club.tap(roller(club), "roll")
    assert [message.id for message in club.messages()] == [club.channel.last_message.id]
    await club.restart()
    assert await chat()


async def test_a_deleted_board_comes_back(club):
    await beetle_round(club)
    for _ in range(BURIED_UNDER):
        await club.cy.send(club.channel, "hello")
    await club.admin.delete(club.board())
    await club.admin.delete(club.board())
    assert club.messages() == []
    await club.env.advance_time(60)
    assert club.state.round.rolls == ()
    await club.slash(club.cy, "game show")
    await club.tap(roller(club), "roll")
    assert "rolled" in club.alt()


@pytest.mark.parametrize(("status", "code"), [(400, 30046), (400, 50083), (404, 10008), (500, 0), (429, 0)])
async def test_a_message_that_takes_no_edit_is_replaced(club, status, code):
    await beetle_round(club)
    old = club.board().id
    club.env.inject_error("PATCH", MESSAGE, status=status, code=code, times=None)
    await club.env.advance_time(50)
    [board] = club.messages()
    assert board.id != old
    assert "rolled" in alts_of(board)[0]


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (401, 50027), (400, 40060), (502, 0)])
async def test_a_dead_interaction_still_gets_its_board(club, status, code):
    await beetle_round(club)
    club.env.inject_error("POST", "/interactions/*/*/callback", status=status, code=code, times=None)
    await roller(club).click(club.board(), label="Roll")
    await roller(club).slash(club.channel, "beetle roll")
    [board] = club.messages()
    assert alts_of(board)[0].count("rolled") == 2


async def test_an_edit_that_times_out_can_never_land_on_a_newer_board(club, monkeypatch):
    await beetle_round(club)
    old = club.board().id

    async def hang(*_args, **_options):
        await asyncio.sleep(5)

    monkeypatch.setattr(failures, "CALL_SECONDS", 0.5)
    monkeypatch.setattr(discord.InteractionResponse, "edit_message", hang)
    await club.tap(roller(club), "roll")
    assert [message.id > old for message in club.messages()] == [True]


@pytest.mark.bot(tick=600)
async def test_retries_end_and_a_tap_starts_the_game_again(club):
    await bugball_game(club)
    faults = club.env.backend.faults
    club.env.inject_error("*", "/channels/*", status=503, times=None)
    await club.env.advance_time(3 * 3600)
    tried = len(club.env.http_requests)
    await club.env.advance_time(3600)
    assert len(club.env.http_requests) == tried
    assert club.query("SELECT status FROM sessions") == [("live",)]
    faults.clear()
    await club.tap(due(club), "End turn")
    assert is_up_to_date(club)
    await club.tap(due(club), "End turn")
    assert club.state.position.turn_number >= 2


async def test_without_channel_permissions_taps_still_play_and_the_fix_is_named(club):
    player, waiting = await bugball_game(club)
    forbid(club, view_channel=True, send_messages=True)
    advice = private(await club.tap(player, "End turn"))
    assert "View Channel" in advice
    assert "Send Messages" in advice
    assert len(club.messages()) == 1
    await club.tap(waiting, "End turn")
    assert club.state.position.turn_number == 3
    assert is_up_to_date(club)


@pytest.mark.bot(tick=600)
async def test_nobody_loses_on_time_behind_a_missing_permission(club):
    await bugball_game(club)
    forbid(club, view_channel=True)
    await club.env.advance_time(2 * 3600)
    assert club.state.lateness is Lateness.REMINDED
    assert "/game show" in club.ada.user.dm_channel.last_message.content
    await club.slash(club.cy, "beetle start")
    assert club.query("SELECT status FROM sessions") == [("dropped",), ("live",)]


async def test_a_game_whose_channel_was_deleted_goes_on_in_another(club):
    await beetle_round(club)
    await club.tap(roller(club), "roll")
    elsewhere = club.guild.create_text_channel("elsewhere")
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert "/game show" in club.ben.user.dm_channel.last_message.content
    await club.env.advance_time(300)
    assert "no game" in private(await club.slash(club.cy, "game show", elsewhere))
    await club.slash(club.ben, "game show", elsewhere)
    await club.tap(roller(club), "roll", club.board(elsewhere))
    assert len(club.state.round.rolls) == 2


async def test_a_game_whose_thread_was_deleted_is_announced_in_the_channel(club):
    await club.slash(club.ada, "beetle start", clock="slow")
    club.env.backend.delete_channel(club.channel.threads[0].id)
    await club.env.settle()
    assert "/game show" in club.messages()[-1].content
    await club.slash(club.ada, "game show")
    await club.tap(club.ben, "Join")
    assert len(club.state.players) == 2


@pytest.mark.bot(tick=2 * 86400)
async def test_removal_from_the_server_keeps_the_game_for_a_month(club):
    await bugball_game(club)
    guild = club.bot.get_guild(club.guild.id)
    with club.env.time_context():
        await club.bot.on_guild_remove(guild)
    await club.env.advance_time(10 * 86400)
    await club.slash(due(club), "bugball end-turn")
    assert club.state.position.turn_number == 2
    with club.env.time_context():
        await club.bot.on_guild_remove(guild)
    await club.env.advance_time(28 * 86400)
    assert club.query("SELECT status FROM sessions") == [("live",)]
    await club.env.advance_time(6 * 86400)
    assert club.query("SELECT * FROM sessions") == club.query("SELECT * FROM results") == []


async def test_a_locked_database_refuses_the_move_and_loses_nothing(club, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    await club.restart()
    await beetle_round(club)
    with closing(sqlite3.connect(club.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "database is busy" in await club.refused(club.tap(roller(club), "roll"))
    await club.tap(roller(club), "roll")
    assert len(club.state.round.rolls) == 1


async def test_a_full_disk_refuses_the_move_and_loses_nothing(club):
    await beetle_round(club, pace="quick")
    await club.bot.database.write("PRAGMA max_page_count = 1")
    for _ in range(12):
        before = club.snapshot()
        result = await club.slash(club.ada, "bugball start", club.guild.create_text_channel("more"), computer="easy")
        if result.ephemeral:
            break
    assert "disk is full" in private(result)
    assert club.snapshot() == before
    await club.bot.database.write("PRAGMA max_page_count = 100000")
    await club.tap(club.ada, "roll")
    assert "rolled" in club.alt()


@pytest.mark.parametrize(
    "damage",
    [
        "state = '{\"seats\": 7'",
        "state = x'ff00'",
        "game = 'chess'",
        "state = CAST(x'ff' AS TEXT)",
    ],
)
async def test_a_damaged_session_harms_no_other(club, damage):
    other = club.guild.create_text_channel("other")
    await club.slash(club.cy, "beetle start", other)
    await beetle_round(club)
    club.query(f"UPDATE sessions SET {damage} WHERE id = 1")
    assert "damaged" in private(await club.tap(club.ada, "Join", club.board(other)))
    await club.restart()
    await club.tap(roller(club), "roll")
    assert not (await club.slash(club.cy, "beetle start", other)).ephemeral


@pytest.mark.bot(errors=True)
async def test_a_fault_in_our_code_is_answered(club, monkeypatch):
    await beetle_round(club)
    rulebooks = club.bot.parts.service.rulebooks
    broken = dataclasses.replace(rulebooks["beetle"], rules=rulebooks["beetle"].rules._replace(play=lambda *_: 1 / 0))
    with monkeypatch.context() as patch:
        patch.setitem(rulebooks, "beetle", broken)
        assert "went wrong" in await club.refused(club.tap(roller(club), "roll"))
        assert "went wrong" in await club.refused(club.slash(roller(club), "beetle roll"))


@pytest.mark.bot(errors=True)
@pytest.mark.bot(draws=True)
async def test_a_picture_that_fails_leaves_a_playable_board(club, monkeypatch):
    monkeypatch.setattr(beetle_board, "draw_board", lambda *_: 1 / 0)
    await beetle_round(club)
    assert alts_of(club.board()) == []
    assert "has an empty sheet" in club.text()


@pytest.mark.bot(patience=0.01)
async def test_a_slow_picture_is_deferred_and_still_arrives(club, monkeypatch):
    draw = RenderPool.draw

    async def slow_draw(pool, screen):
        await asyncio.sleep(0.05)
        return await draw(pool, screen)

    monkeypatch.setattr(RenderPool, "draw", slow_draw)
    await beetle_round(club)
    await club.tap(roller(club), "roll")
    await club.slash(roller(club), "beetle roll")
    await club.slash(club.ada, "leaderboard")
    assert club.alt().count("rolled") == 2
    assert [message.flags.ephemeral for message in club.channel.history(viewer=club.ada)] == [False, False]


@pytest.mark.parametrize(
    ("custom_id", "values"),
    [
        ("nonsense", None),
        ("beetle:::roll:", None),
        ("beetle:99::roll:", None),
        ("beetle:999999999999999999999::roll:", None),
        ("bugball:1::leave!:", None),
        ("beetle:1::free!:77", None),
        ("beetle:1::free!:-1", None),
        ("beetle:1::end!:", None),
        ("beetle:1::pace:", ["warp"]),
        ("beetle:1::length:", ["-1"]),
        ("beetle:1::length:", ["٣"]),
        ("beetle:1::rules:", ["again.7"]),
        ("beetle:1::free:", ["x"]),
        ("game:1::rematch:", None),
        ("replay:::export:1", None),
        ("leaderboard:::on:beetle.world.all.0", None),
        ("settings:::reset!:server", None),
        ("forget:::me!:", None),
        ("rules:::read:beetle.9", None),
    ],
)
async def test_a_forged_id_or_value_changes_nothing(club, custom_id, values):
    await club.slash(club.ada, "beetle start")
    await club.slash(club.ben, "game join")
    assert await club.refused(club.forge(club.ben, custom_id, values))


async def test_forged_bugball_choices_change_nothing(club):
    player, _ = await bugball_game(club)
    await club.tap(player, "who")
    stamp = ids_of(club.board(), "choose")[0].rpartition("choose")[0]
    for verb in (
        "choose:99",
        "choose:-1",
        "who:nobody",
        "steer:kick.",
        "steer:push.x",
        "flip:0",
        "place:0",
        "return:a.b",
    ):
        assert await club.refused(club.forge(player, stamp + verb))
    assert await club.refused(club.forge(player, "bugball:1::end_turn:"))


async def test_a_button_counts_only_in_its_own_channel(club):
    other = club.guild.create_text_channel("other")
    await club.slash(club.ada, "beetle start")
    await club.slash(club.ada, "beetle start", other)
    assert "isn't in this channel" in await club.refused(club.forge(club.ben, "beetle:1::join:", channel=other))


@pytest.mark.bot(limits=True)
async def test_asking_for_pictures_too_fast_is_refused_for_that_user_alone(club):
    answers = [await club.slash(club.ada, "stats") for _ in range(41)]
    assert [answer.ephemeral for answer in answers] == [False] * 40 + [True]
    assert "Try again in" in private(answers[-1])
    assert not (await club.slash(club.ben, "stats")).ephemeral


async def test_a_disk_that_fills_after_a_turn_leaves_one_board_and_one_ping(club, monkeypatch):
    player, waiting = await bugball_game(club)
    end_turn, earlier = ids_of(club.board(), "end_turn")[0], len(mentions(club))

    async def full(*_):
        raise StorageError("database or disk is full", Trouble.FULL)

    with monkeypatch.context() as patch:
        patch.setattr(boards, "mark_shown", full)
        await club.tap(player, end_turn)
        patch.setattr(changes, "save", full)
        for _ in range(5):
            [board] = club.messages()
            assert "disk is full" in private(await club.tap(waiting, "End turn", board))
        await club.env.advance_time(20)
    await club.env.advance_time(10)
    assert [message.id for message in club.messages()] == [club.board().id]
    assert mentions(club)[earlier:] == [waiting.id]
    assert is_up_to_date(club)


async def test_a_database_that_is_locked_during_the_computers_reply_is_no_lie_to_the_player(club, monkeypatch):
    await club.slash(club.ada, "bugball start", computer="easy")
    turn, save = club.state.position.turn_number, changes.save

    async def locked_for_the_computer(database, before, change):
        if any(entry.seat == 1 for entry in change.entries):
            raise StorageError("database is locked", Trouble.LOCKED)
        return await save(database, before, change)

    with monkeypatch.context() as patch:
        patch.setattr(changes, "save", locked_for_the_computer)
        result = await club.tap(club.ada, "End turn")
        if "The coach:" in club.text():
            result = await club.tap(club.ada, "End turn anyway")
    assert (result.ephemeral, result.followups) == (False, [])
    assert "is thinking" in club.text()
    await club.env.advance_time(10)
    assert club.state.is_over or club.state.position.turn_number == turn + 2


async def test_an_old_board_whose_deletion_failed_goes_after_a_restart(club):
    await beetle_round(club)
    club.env.inject_error("DELETE", "*", status=503, times=None)
    await club.slash(club.cy, "game show")
    assert len(club.messages()) == 2
    club.env.backend.faults.clear()
    await club.restart()
    await club.env.advance_time(10)
    assert [message.id for message in club.messages()] == [club.board().id]
    assert club.query("SELECT * FROM leftovers") == []


async def test_a_board_whose_posting_seemed_to_fail_is_not_left_beside_the_next(club, monkeypatch):
    await beetle_round(club)
    send = discord.InteractionResponse.send_message

    async def answer_lost(response, **options):
        await send(discord.InteractionResponse(response._parent), **options)
        raise discord.NotFound(SimpleNamespace(status=404, reason=""), {"code": 10062})

    monkeypatch.setattr(discord.InteractionResponse, "send_message", answer_lost)
    await club.slash(club.cy, "game show")
    assert [message.id for message in club.messages()] == [club.board().id]


@pytest.mark.parametrize("jump", [-3600, 86400])
async def test_ticks_keep_their_pace_when_the_clock_is_reset(club, monkeypatch, jump):
    ticks, now = [], club.env.now
    monkeypatch.setattr(club.bot.parts.retention, "wipe", lambda: asyncio.sleep(0, ticks.append(None)))
    monkeypatch.setattr(club.env, "now", lambda: now() + timedelta(seconds=jump))
    await club.env.advance_time(31)
    assert len(ticks) == 6


def test_the_limits_on_speed_ignore_the_time_of_day(monkeypatch):
    allowances, clock, now = limits.Limits(), time.perf_counter, time.time()
    for _ in range(limits.REPLAYS.user):
        allowances.spend(limits.REPLAYS, 1, 2)
    with pytest.raises(Notice):
        allowances.spend(limits.REPLAYS, 1, 2)
    monkeypatch.setattr(time, "time", lambda: now - 3600)
    monkeypatch.setattr(time, "perf_counter", lambda: clock() + 61)
    allowances.spend(limits.REPLAYS, 1, 2)


async def test_a_replays_log_is_read_off_the_event_loop(club, monkeypatch):
    threads, decode = set(), service.decode
    monkeypatch.setattr(service, "decode", lambda *both: threads.add(threading.current_thread()) or decode(*both))
    await bugball_game(club)
    await club.slash(club.ada, "bugball resign")
    assert threads
    assert threading.main_thread() not in threads


async def test_old_boards_are_deleted_even_where_files_may_not_be_sent(club):
    await bugball_game(club)
    forbid(club, attach_files=True)
    for _ in range(2):
        await club.env.advance_time(25)
        await club.slash(due(club), "bugball end-turn")
    assert len(club.messages()) == 1


async def test_a_board_that_a_moderator_keeps_deleting_stays_away_after_a_restart(club):
    await beetle_round(club)
    for _ in range(2):
        await club.admin.delete(club.board())
    await club.restart()
    for _ in range(BURIED_UNDER):
        await club.cy.send(club.channel, "hello")
    assert club.messages() == []


@pytest.mark.parametrize("is_slow", [False, True])
async def test_a_deferral_that_landed_at_its_first_try_does_not_make_the_board_private(club, monkeypatch, is_slow):
    await beetle_round(club)
    defer = discord.InteractionResponse.defer

    async def tried_twice(response, **options):
        await defer(discord.InteractionResponse(response._parent), **options)
        raise discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": 40060})

    monkeypatch.setattr(discord.InteractionResponse, "defer", tried_twice)
    monkeypatch.setattr(discord.InteractionResponse, "send_message", Mock(side_effect=ConnectionResetError))
    monkeypatch.setattr(Uploads, "are_slow", is_slow)
    await club.cy.slash(club.channel, "game show")
    assert [message.id for message in club.channel.history(viewer=club.cy)] == [club.board().id]
