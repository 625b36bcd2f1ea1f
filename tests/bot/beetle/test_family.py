"""A game with a guest shows no percentages, and says nothing of leaderboards."""

import re

import pytest

from bugbox.games.beetle.drive.state import Stage
from tests.bot.club import alts_of, ids_of, private, text_of
from tests.bot.contests.test_drive import roll_while
from tests.bot.playing import call, panel

pytestmark = pytest.mark.bot(draws=False)


def grown_up_talk(*messages):
    said = " ".join(text for message in messages for text in (text_of(message), *alts_of(message)))
    return re.findall(r"%|leaderboard|count|chance", said)


@pytest.mark.parametrize("accounts", [1, 2])
async def test_a_familys_match_from_lobby_to_result(club, accounts):
    await club.slash(club.ada, "beetle start", pace="quick")
    assert grown_up_talk(club.board())
    await club.slash(club.ada, "beetle guest", name="Tot")
    if accounts == 2:
        await club.tap(club.ben, "Join")
    assert not grown_up_talk(club.board())
    await club.tap(club.ada, "Start")
    assert "count" not in private(await club.slash(club.ada, "game leave"))
    while club.state.due:
        await club.tap(club.ada, "roll")
        assert not grown_up_talk(club.board())
    await call(club)
    assert not ids_of(club.board(), "details")
    await club.tap(club.ada, "Another round")
    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    assert not grown_up_talk(*club.messages(), await panel(club, club.ada, "How it went"))


async def test_a_table_is_no_family_once_its_guest_has_left_the_lobby(club):
    await club.slash(club.ada, "beetle start")
    await club.slash(club.ada, "beetle guest", name="Tot")
    await club.confirm(club.ada, await club.slash(club.ada, "beetle free-seat", player="Tot"))
    assert "leaderboard" in club.text()


@pytest.mark.parametrize("rival", ["guest", "computer"])
async def test_only_a_drive_with_no_guest_speaks_of_the_leaderboard(club, rival):
    await club.slash(club.ada, "beetle drive", rounds=1)
    await club.slash(club.ada, f"beetle {rival}", **({"name": "Tot"} if rival == "guest" else {}))
    await club.tap(club.ada, "Start")
    await roll_while(club, Stage.ROLLING, club.ada)
    gallery = await panel(club, club.ada, "details")
    await club.tap(club.ada, "How it went", gallery)
    assert grown_up_talk(club.board(), gallery) == ["leaderboard"] * 2 * (rival == "computer")
