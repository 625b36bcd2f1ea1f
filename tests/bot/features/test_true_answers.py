"""Menus and panels say what happened, and lead on."""

import pytest

from tests.bot.club import SELECT, labels_of, parts, private, shown
from tests.bot.menus import menu_at
from tests.bot.playing import bugball_game

pytestmark = pytest.mark.bot(draws=False)


async def test_resigning_from_the_menu_says_so_and_leads_back(club):
    await bugball_game(club)
    question = await club.tap(club.ada, "Leave the game", shown(await club.slash(club.ada, "play")))
    answer = await club.confirm(club.ada, question)
    assert (private(answer), labels_of(shown(answer))) == ("**Ada** has resigned.", ["Menu"])


@pytest.mark.parametrize("label", ["Cancel", "Resign"])
async def test_an_answer_in_place_of_a_question_is_no_dead_end(club, label):
    await bugball_game(club)
    question = shown(await club.slash(club.ada, "game leave"))
    await club.slash(club.ben, "bugball resign")
    assert labels_of(shown(await club.tap(club.ada, label, question))) in (["Menu"], ["Play"])


async def test_a_game_that_did_not_begin_in_a_busy_channel_says_so_first(club):
    menu = await menu_at(club, club.cy, "Bugball")
    await bugball_game(club)
    assert (await club.refused(club.tap(club.cy, "Play the computer", menu))).startswith("⚠️ That game didn't begin")


async def test_no_setting_offers_the_same_option_twice(club):
    panel = shown(await club.slash(club.admin, "settings"))
    for inherited in ("as the server", "the default"):
        for menu in parts(panel, SELECT):
            labels = [option["label"] for option in menu["options"]]
            assert (len(set(labels)), inherited in labels[0]) == (len(labels), True)
        if "Server defaults" in labels_of(panel):
            await club.tap(club.admin, "Server defaults", panel)


@pytest.mark.parametrize(("level", "is_rematch"), [("", True), ("normal", False)])
async def test_the_next_level_is_no_rematch(club, level, is_rematch):
    await club.slash(club.ada, "bugball start", computer="easy")
    await club.slash(club.ada, "bugball resign")
    await club.forge(club.ada, f"game:1::rematch:{level}")
    assert (club.state.computer, club.state.rematch_of is not None) == (level or "easy", is_rematch)
