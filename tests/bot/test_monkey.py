"""Whatever a crowd does, nothing is logged as an error, no channel is wedged, and the standings add up.

For a longer run: MONKEY_SEEDS=50 pytest tests/bot/test_monkey.py
"""

import os

import pytest

from tests.bot.club import ids_of, shown
from tests.bot.monkey import Monkey
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False, tick=300)
STEPS = 150


async def free(club, channel):
    """As a moderator would, with the commands alone."""
    for _ in range(20):
        if not club.query("SELECT 1 FROM sessions WHERE status = 'live' AND channel_id = ?", channel.id):
            return
        answer = await club.slash(club.admin, "game end", channel)
        for _question in range(2):
            if shown(answer) and (ends := ids_of(shown(answer), "end") or ids_of(shown(answer), "leave")):
                answer = await club.tap(club.admin, ends[0], shown(answer))
    raise AssertionError("the channel is wedged")


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "2"))))
async def test_a_crowd_of_monkeys_breaks_nothing(club, seed):
    monkey = Monkey(club, seed)
    for _ in range(STEPS):
        await monkey.step()
    while not {f"/{name}" for name in monkey.commands} <= monkey.used.keys():
        await monkey.command(club.admin, monkey.homes[0])
    await club.env.advance_time(610)
    assert monkey.used["looks:sheet"]

    behind = "SELECT id FROM sessions WHERE status = 'live' AND suspended_at IS NULL AND shown_revision < revision"
    stalled = """SELECT id FROM sessions s
                 WHERE status = 'live' AND game = 'cup' AND coalesce(deadline, starts_at, suspended_at) IS NULL
                     AND NOT EXISTS (SELECT 1 FROM sessions WHERE parent_id = s.id AND status = 'live')"""
    assert (club.query(behind), club.query(stalled), recount(club.path, monkey.wiped)) == ([], [], [])
    assert monkey.wiped or club.query("SELECT 1 FROM results"), "some game should have been played to its end"
    newcomer = club.member("Gus")
    for channel in monkey.homes:
        await free(club, channel)
        await club.slash(newcomer, "bugball start", channel, clock="live")
        assert ids_of(club.board(channel), "join")
    assert recount(club.path, monkey.wiped) == []
