"""Explanations come one at a time, to each person, and then go."""

import pytest

from bugbox.bot.bugball.tips import TIMES, Tip
from tests.bot.bugball.test_choosing import OPEN_GOAL, set_table, tap
from tests.bot.club import ids_of, shown, text_of
from tests.bot.playing import due

pytestmark = pytest.mark.bot(draws=False)


def on_the_board(club, channel=None):
    tips = [tip for tip in Tip if tip.sentence in club.text(channel)]
    assert len(tips) <= 1
    return tips[0] if tips else None


async def dither(club, times=8):
    """Chooses a character and goes back. Returns the tips that were shown."""
    tips = []
    for verb in ("who", "back") * times:
        tips.append(on_the_board(club))
        await club.tap(club.ada, verb)
    return [tip for tip in tips if tip]


async def test_each_tip_comes_twice_and_only_where_it_matters(club):
    await set_table(club, OPEN_GOAL)
    tips = await dither(club, 10)
    assert tips[:2] == [Tip.UP, Tip.MARKS]
    assert {tips.count(tip) for tip in tips} == {TIMES}
    assert {Tip.NUMBERS, Tip.BALL, Tip.THREAT} <= set(tips)
    assert not {Tip.DOWN, Tip.CRAWL, Tip.OUT} & set(tips)
    await tap(club, "ball", "zip")
    await club.slash(club.ada, "game show")
    assert on_the_board(club) is Tip.CRAWL


async def test_a_newcomer_gets_them_against_a_veteran_who_is_one_in_every_server(club):
    await set_table(club, OPEN_GOAL)
    await dither(club, 10)
    await club.confirm(club.admin, await club.slash(club.admin, "game end"))
    club.query("UPDATE people SET guild_id = 7")
    await club.restart()
    await set_table(club, OPEN_GOAL)
    assert await dither(club, 2) == []
    await club.tap(club.ada, "End turn")
    assert (due(club), on_the_board(club)) == (club.ben, Tip.MARKS)


async def test_a_guest_has_tips_of_their_own(club):
    await club.slash(club.ada, "bugball start")
    await club.ada.submit_modal(await club.tap(club.ada, "guest"), {"0": "Mia"})
    await club.tap(club.ada, "join")
    for _ in range(2):
        assert Tip.NUMBERS in await dither(club, 10)
        assert Tip.NUMBERS not in await dither(club, 2)
        await club.tap(club.ada, "End turn")
        await club.tap(club.ada, "end_turn")


async def test_a_refused_tap_and_a_hidden_tip_use_none_up(club):
    await set_table(club, OPEN_GOAL)
    await club.refused(club.tap(club.ben, "who"))
    await club.slash(club.ben, "bugball draw")
    assert await dither(club, 1) == []
    assert club.query("SELECT DISTINCT explained FROM people") == [("",)]


async def test_how_to_play_keeps_the_tips(club):
    await set_table(club, OPEN_GOAL)
    page = shown(await club.tap(club.cy, "how"))
    told = text_of(page)
    for _ in range(3):
        page = shown(await club.tap(club.cy, ids_of(page, "how")[-1], page))
        told += text_of(page)
    assert {tip for tip in Tip if tip.sentence not in told} == {Tip.UP, Tip.DOWN, Tip.HELP, Tip.OWN}
    assert "You defend the goal that has your name" in told
