import asyncio
import dataclasses
import subprocess
import sys

import pytest

from bugbox.data.records import Place, Status
from bugbox.games.beetle import actions as beetle_actions
from bugbox.games.beetle.match import Match as BeetleMatch
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import Accept, Lateness, Match, SetUp
from bugbox.games.common import Refused
from bugbox.sessions.beetle import seating as beetle
from bugbox.sessions.beetle.rulebook import RULEBOOK
from bugbox.sessions.bugball import seating as bugball
from bugbox.sessions.errors import Elsewhere, Over, PlaceTaken
from bugbox.sessions.service import ChangeKind
from bugbox.sessions.update import Opening

HOUR, DAY = 3600, 86400
ELSEWHERE = Place(5, 7, 7)


async def beetle_round(stack, **match):
    session_id = await stack.open("beetle", beetle.opening(BeetleMatch(**match)))
    await stack.service.apply(session_id, stack.ben, beetle.join)
    await stack.act(session_id, stack.ada, beetle_actions.StartRound())
    return session_id


def test_it_loads_neither_discord_nor_pillow():
    script = """
import importlib, pkgutil, sys, bugbox.sessions
for module in pkgutil.walk_packages(bugbox.sessions.__path__, "bugbox.sessions."):
    importlib.import_module(module.name)
print("bugbox.sessions.service" in sys.modules, sorted({"discord", "PIL"} & set(sys.modules)))"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "True []\n"


async def test_a_whole_match_of_beetle_with_a_computer_and_a_player_whom_the_clock_rolls_for(stack):
    session_id = await stack.open("beetle", beetle.opening(BeetleMatch(target=1)))
    await stack.service.apply(session_id, stack.ben, beetle.join)
    for action in (beetle_actions.AddComputer(), beetle_actions.StartRound()):
        await stack.act(session_id, stack.ada, action)
    while due := (await stack.snapshot(session_id)).state.due:
        await (stack.act(session_id, stack.ada, beetle_actions.Throw()) if due.number == 0 else stack.wait(45))
    # If Ada has won, the clock also makes her call.
    calls = int((await stack.snapshot(session_id)).state.uncalled)
    await stack.wait(15)
    finished = await stack.snapshot(session_id)
    assert finished.session.status is Status.FINISHED
    assert finished.state.seats[1].is_away
    assert await stack.query("SELECT count(*) FROM log WHERE seat IS NULL") == [(2 + calls,)]
    assert await stack.query("SELECT seat FROM results") == [(0,), (1,)]
    assert [changed.kind for changed in stack.heard] == [ChangeKind.PLAYED] * (finished.session.version - 1) + [
        ChangeKind.ENDED
    ]


async def test_a_whole_game_of_bugball_against_the_computer_with_no_clock(stack):
    blank = Match(Field(8, 3, 2), Team.BLUE, computer="easy", set_up=SetUp.FULL)
    session_id = await stack.open("bugball", bugball.opening(blank, None, at_once=True))
    await stack.tasks.finish(60)
    await stack.wait(4 * 60)
    assert (await stack.snapshot(session_id)).state.lateness is Lateness.ON_TIME
    while not (match := (await stack.snapshot(session_id)).state).is_over:
        assert match.due == 0
        for action in advise(match.position, Level.NORMAL, 1):
            await stack.act(session_id, stack.ada, action)
    assert await stack.query("SELECT computer FROM results") == [("easy",)]
    assert await stack.query("SELECT DISTINCT seat FROM log ORDER BY 1") == [(0,), (1,)]
    assert stack.heard[-1].kind is ChangeKind.ENDED


async def test_games_at_the_top_level_leave_a_worker_to_the_others(stack, monkeypatch):
    thinking, easy_has_asked, go_on = [], asyncio.Event(), asyncio.Event()

    async def held_up(think):
        thinking.append(level := think.args[1])
        if level is Level.EASY:
            easy_has_asked.set()
        await go_on.wait()
        return think()

    monkeypatch.setattr(stack.workers, "run", held_up)
    for channel, level in enumerate(("8", "8", "8", "easy"), start=10):
        blank, place = Match(Field(), Team.BLUE, computer=level, set_up=SetUp.FULL), Place(5, channel, channel)
        session_id = await stack.open("bugball", bugball.opening(blank, None, at_once=True), place=place)
        if not (match := (await stack.snapshot(session_id)).state).computer_is_due:
            [pick] = advise(match.position, Level.EASY, 1)
            await stack.service.apply(session_id, stack.ada, lambda update, pick=pick: update.act(pick), at=place)
    await easy_has_asked.wait()
    assert thinking == [Level.EIGHT, Level.EASY]
    go_on.set()
    await stack.tasks.finish(60)
    assert thinking.count(Level.EIGHT) == 3


async def test_a_match_can_be_opened_with_nobody_asking(stack):
    def seat_both(update):
        update.reserve(0, stack.ada.player)
        update.reserve(1, stack.ben.player)
        update.act_for(1, Accept(SetUp.QUICK))

    session_id = await stack.open("bugball", Opening(Match(Field(), Team.BLUE, invited=True), seat_both), actor=None)
    assert [(changed.session_id, changed.kind) for changed in stack.heard] == [(session_id, ChangeKind.PLAYED)]
    opened = await stack.snapshot(session_id)
    assert opened.session.board.notify_seats == (opened.state.due,)


async def test_what_is_turned_down_is_neither_stored_nor_announced(stack):
    session_id = await beetle_round(stack)
    before, heard = await stack.snapshot(session_id), len(stack.heard)

    def half_allowed(update):
        update.act(beetle_actions.SetAuto(True))
        update.act(beetle_actions.Finish())

    with pytest.raises(Refused):
        await stack.service.apply(session_id, stack.ada, half_allowed)
    with pytest.raises(Elsewhere):
        await stack.service.apply(session_id, stack.ada, half_allowed, at=ELSEWHERE)
    with pytest.raises(Over):
        await stack.service.apply(session_id + 1, stack.ada, half_allowed)
    with pytest.raises(PlaceTaken):
        await beetle_round(stack)
    assert (await stack.snapshot(session_id), len(stack.heard)) == (before, heard)


async def test_only_a_present_player_can_move_a_suspended_game(stack):
    session_id = await stack.open("beetle", beetle.opening(BeetleMatch()))
    await stack.service.apply(session_id, stack.ben, beetle.join)
    await stack.act(session_id, stack.ada, beetle_actions.FreeSeat(1))
    assert not await stack.service.move(session_id, stack.ada, ELSEWHERE)
    await stack.service.suspend(session_id)
    assert not await stack.service.move(session_id, stack.ben, ELSEWHERE)
    assert not await stack.service.move(session_id, stack.ada, Place(99, 7, 7))
    assert await stack.service.move(session_id, stack.ada, ELSEWHERE)
    await stack.service.resume(session_id)
    await stack.service.drop(session_id)
    assert [changed.kind for changed in stack.heard[-4:]] == [
        ChangeKind.SUSPENDED,
        ChangeKind.MOVED,
        ChangeKind.RESUMED,
        ChangeKind.DROPPED,
    ]


def test_a_state_that_could_not_be_read_back_fails_at_start_up():
    with pytest.raises(TypeError):
        dataclasses.replace(RULEBOOK, types=RULEBOOK.types._replace(state=list[int] | tuple[str, ...]))


async def test_a_fault_in_the_code_is_not_taken_for_damage(stack, monkeypatch, caplog):
    session_id = await beetle_round(stack)
    with monkeypatch.context() as patch:
        patch.setattr("bugbox.sessions.codec.decoder", lambda kind: kind + 1)
        await stack.wait(60)
    assert "TypeError" in caplog.text
    await stack.act(session_id, stack.ada, beetle_actions.SetAuto(True))
    assert (await stack.snapshot(session_id)).session.status is Status.LIVE


@pytest.mark.parametrize("jump", [-HOUR, DAY])
@pytest.mark.parametrize("has_moved_since", [False, True])
async def test_a_reset_clock_neither_gives_nor_takes_time(stack, jump, has_moved_since):
    session_id = await beetle_round(stack)
    await stack.wait(30)
    stack.time += jump
    if has_moved_since:
        due = (await stack.snapshot(session_id)).state.due
        await stack.act(session_id, (stack.ada, stack.ben)[due.number], beetle_actions.Throw())
    await stack.tick()
    assert (await stack.snapshot(session_id)).session.deadline - stack.time == (45 if has_moved_since else 15)
    await stack.wait(45)
    assert await stack.query("SELECT count(*) FROM log WHERE seat IS NULL") == [(1,)]
