"""Cups and drives, when things happen at an awkward moment."""

import asyncio

import pytest

from bugbox.bot.boards.publisher import Publisher
from bugbox.data import changes, erasure
from tests.bot.club import alts_of, forbid, mentions, shown, text_of
from tests.bot.contests.test_cup import CUP, begin, live, players, resign
from tests.bot.playing import tap_in

pytestmark = pytest.mark.bot(draws=False)


async def test_a_tick_does_not_open_the_next_match_above_the_last_one_s_replay(club, monkeypatch):
    opened_meanwhile = []

    async def tick_instead(_replays, _session):
        await club.bot.parts.ticker._tick()
        await asyncio.sleep(0.1)
        opened_meanwhile.extend(live(club))

    forbid(club, create_public_threads=True)
    await club.restart()
    await begin(club)
    monkeypatch.setattr(Publisher, "post_replay", tick_instead)
    await resign(club, live(club)[0])
    assert (opened_meanwhile, len(live(club))) == ([], 1)


async def test_a_thread_that_was_deleted_unheard_is_replaced_at_start_up(club, monkeypatch):
    async def unheard(*_arguments):
        pass

    await begin(club, 3)
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.parts.watcher, "place_gone", unheard)
        club.env.backend.delete_channel(club.channel.threads[0].id)
        await club.env.settle()
    await club.restart()
    await club.env.advance_time(11)
    [thread] = club.channel.threads
    assert (f"<#{thread.id}>" in text_of(club.board_of(CUP)), len(mentions(club))) == (True, 4)


async def delete_twice(club, session_id):
    for _ in range(2):
        board = club.board_of(session_id)
        club.env.backend.delete_message(board.channel.id, board.id)
        await club.env.settle()


@pytest.mark.bot(tick=60)
async def test_a_match_in_place_and_a_planned_lobby_come_back_after_being_deleted_twice(club):
    forbid(club, create_public_threads=True)
    await club.restart()
    await begin(club, 3)
    [match] = live(club)
    await club.slash(club.admin, "beetle drive", when="2m")
    await club.tap(club.ben, "Join")
    for session_id in (match, match + 1):
        await delete_twice(club, session_id)
    await club.env.advance_time(190)
    assert club.query("SELECT count(suspended_at) FROM sessions") == [(0,)]
    assert "lap 1." in alts_of(club.board_of(match + 1))[0]
    await club.slash(club.admin, "game show")
    assert club.messages()[-1] == club.board_of(match + 1)


async def test_a_suspended_cup_does_not_move_into_its_own_matchs_thread(club):
    await begin(club, 3)
    await delete_twice(club, CUP)
    await club.slash(club.ada, "game show", club.channel.threads[0])
    assert club.query("SELECT channel_id FROM sessions WHERE id = ?", CUP) == [(club.channel.id,)]


async def test_a_weekly_host_who_is_forgotten_just_as_it_ends_stays_forgotten(club, monkeypatch):
    hand_over = changes.hand_over

    async def after_the_erasure(database, *stored):
        await erasure.forget_person(database, club.admin.id, None)
        return await hand_over(database, *stored)

    monkeypatch.setattr(changes, "hand_over", after_the_erasure)
    await club.slash(club.admin, "bugball cup", when="1h", weekly=True)
    for member in (club.ada, club.ben):
        await club.tap(member, "Join")
    await tap_in(club, club.admin, "options", "Start now")
    for member in (club.ada, club.admin):
        await club.confirm(member, await club.slash(member, "game leave"))
    assert club.state.plan.is_weekly
    assert club.query("SELECT * FROM people WHERE user_id = ?", club.admin.id) == []


async def test_a_host_gains_no_rating_by_removing_an_opponent(club):
    await begin(club, 3)
    [match] = live(club)
    for _ in range(4):
        await club.tap(players(club, match)[club.state_of(match).due], "end_turn", club.board_of(match))
    seat = next(seat for seat in club.state_of(CUP).ties[1].players if seat)
    menu = shown(await club.tap(club.ada, "Cup menu…", club.board_of(CUP)))
    await club.confirm(club.ada, await club.choose(club.ada, "remove", str(seat), menu))
    assert "changes no rating" in text_of(club.board_of(match))
    assert club.query("SELECT * FROM ratings") == []
