"""The computer's eight levels in the chat, and the one that fits each person."""

import pytest
from simcord.builders import UserHandle

from bugbox.games.bugball.computer.levels import Level
from tests.bot.bugball.test_choosing import OPEN_GOAL, set_table
from tests.bot.club import alts_of, ids_of, labels_of, shown, text_of
from tests.bot.menus import menu_at
from tests.bot.playing import hold_the_computer, quick_goal, resign_after_a_move

pytestmark = pytest.mark.bot(draws=False)


@pytest.fixture(autouse=True)
def _held(club, monkeypatch):
    hold_the_computer(club, monkeypatch)


def drop(club):
    club.query("UPDATE sessions SET status = 'dropped' WHERE status = 'live'")


async def beat(club, level, **options):
    await club.slash(club.ada, "bugball start", computer=level, **options)
    await quick_goal(club, 0)


async def offered(club, who):
    await menu_at(club, who, "Bugball", "Play the computer")
    drop(club)
    return club.state.computer


def result(club):
    return club.board_of(club.session_id)


async def card(club):
    return alts_of(shown(await club.slash(club.ada, "stats")))[0]


async def test_each_win_leads_up_the_ladder_with_one_tap(club):
    await club.slash(club.ada, "bugball start", computer="1", field="small")
    for number, name, stored in [(2, 2, "2"), (4, "Normal", "normal"), (5, 5, "5"), (7, "Hard", "hard"), (8, 8, "8")]:
        await quick_goal(club, 0)
        assert f"You have gone up to level {number}!" in text_of(result(club))
        await club.tap(club.ada, f"Next level: {name}", result(club))
        assert (club.state.computer, club.state.field.length) == (stored, 8)
    await quick_goal(club, 0)
    assert labels_of(result(club)) == ["Rematch", "Review", "Best of three"]
    assert "gone up" not in text_of(result(club))
    assert club.query("SELECT item, times FROM albums ORDER BY item") == [("easy", 2), ("hard", 2), ("normal", 2)]
    assert (
        "Level against the computer 8, Best win Level 8, Against Level 5 computer 1–0, Against Hard computer 1–0, "
        "Against Level 8 computer 1–0."
    ) in await card(club)


async def test_a_loss_far_above_ones_level_leads_back_to_it_and_rematch_stays_up_there(club):
    await club.slash(club.ada, "bugball start", computer="8")
    await resign_after_a_move(club)
    lost = result(club)
    assert "Level 8 computer" in text_of(lost)
    assert "At this level: 0 won, 0 drawn, 1 lost." in text_of(lost)
    assert "Best win" not in await card(club)
    for label, level in (("Your level: Easy", "easy"), ("Rematch", "8")):
        await club.tap(club.ada, label, lost)
        assert club.state.computer == level
        drop(club)


async def test_an_old_result_that_is_drawn_again_says_what_it_said(club):
    await beat(club, "easy")
    said = text_of(result(club)), labels_of(result(club))
    await beat(club, "2")
    club.query("UPDATE sessions SET revision = revision + 1 WHERE id = 1")
    await club.env.advance_time(10)
    assert (text_of(club.board_of(1)), labels_of(club.board_of(1))) == said


async def test_every_way_to_the_computer_picks_the_persons_own_level(club):
    await beat(club, "hard")
    assert (await offered(club, club.ada), await offered(club, club.ben)) == ("normal", "easy")

    async def seated(has_begun):
        assert (club.state.computer, club.state.position is not None) == ("normal", has_begun)
        drop(club)

    await club.slash(club.ada, "bugball start")
    await club.tap(club.ada, "Play the computer")
    await seated(has_begun=False)
    await club.slash(club.ada, "bugball start")
    await club.tap(club.ada, "Play the computer", shown(await club.tap(club.ada, "Quick start")))
    await seated(has_begun=True)
    the_bot = UserHandle(club.env, club.env.backend.bot_user)
    for teams in (False, True):
        await club.slash(club.ada, "bugball start", opponent=the_bot, teams=teams)
        await seated(has_begun=False)
    await club.slash(club.ben, "bugball start", teams=True)
    await club.tap(club.ada, "side")
    await club.tap(club.ada, "All against the computer")
    await seated(has_begun=False)
    await club.ada.user.slash("bugball start")
    await club.tap(club.ada.user, "Play the computer", club.board(club.ada.user.dm_channel))
    assert club.state_of(club.session_id + 1).computer == "easy"


@pytest.mark.parametrize("level", Level)
async def test_any_level_can_be_chosen(club, level):
    await club.slash(club.ada, "bugball start", computer=str(level.number))
    drop(club)
    await club.ada.select(await menu_at(club, club.ada, "Bugball"), [level.value], custom_id="play:::start:bugball")
    drop(club)
    await club.slash(club.ada, "bugball start")
    offer = shown(await club.tap(club.ada, "Quick start"))
    await club.ada.select(offer, [f"{level}.quick"], custom_id=ids_of(offer, "computer")[1])
    states = [club.state_of(session_id) for session_id in (1, 2, 3)]
    assert [(one.computer, one.position is not None) for one in states] == [(level.value, True)] * 3


async def test_buttons_that_name_a_level_keep_it(club):
    await club.forge(club.ada, "play:::start:bugball.hard", message=await menu_at(club, club.ada))
    assert club.state.computer == "hard"
    drop(club)
    await club.slash(club.ada, "bugball start")
    assert "doesn't work" in await club.refused(club.forge(club.ada, "bugball:2::computer:9"))
    await club.forge(club.ada, "bugball:2::computer:normal")
    assert club.state.computer == "normal"


async def test_only_ones_own_games_with_a_result_move_the_level(club):
    await beat(club, "easy")
    await club.slash(club.ada, "bugball start", computer="2")
    await club.slash(club.ada, "bugball resign")
    await club.slash(club.ada, "bugball start", computer="2")
    await club.confirm(club.admin, await club.slash(club.admin, "game end"))
    await club.slash(club.ada, "bugball start", computer="8", teams=True)
    await club.tap(club.ben, "side")
    await club.tap(club.ada, "start")
    await quick_goal(club, 0)
    assert labels_of(result(club)) == ["Rematch", "Review"]
    form = await club.tap(club.ada, "guest", await menu_at(club, club.ada, "Bugball"))
    await club.ada.submit_modal(form, {"0": "Mia"})
    await quick_goal(club, 0)
    assert club.query("SELECT DISTINCT computer FROM results ORDER BY id") == [("easy",), ("team",), ("guests",)]
    assert await offered(club, club.ada) == "2"

    await club.slash(club.ada, "bugball start", computer="2")
    await resign_after_a_move(club)
    assert await offered(club, club.ada) == "easy"


async def test_a_match_keeps_its_level_and_leads_on_at_its_end(club):
    await beat(club, "easy", wins=2)
    assert not ids_of(club.board_of(1), "rematch")
    await club.tap(club.ada, "join")
    assert club.state.computer == "easy"
    await quick_goal(club, 0)
    assert labels_of(result(club))[-1].startswith("Next level: ")


async def test_someone_who_is_forgotten_starts_again(club):
    await beat(club, "hard")
    await club.confirm(club.ada, await club.slash(club.ada, "forget-me"))
    assert await offered(club, club.ada) == "easy"
    assert "Level" not in await card(club)


async def take_hints(club, count):
    await set_table(club, OPEN_GOAL, computer="hard")
    for _ in range(count):
        [hint] = ids_of(club.board(), "hint")
        await club.tap(club.ada, "Hint")
        await club.forge(club.ada, hint)
        await club.tap(club.ada, "Back")


@pytest.mark.parametrize(("hints", "counts"), [(3, True), (4, False)])
async def test_a_win_counts_with_three_hints_at_most(club, hints, counts):
    await take_hints(club, hints)
    await quick_goal(club, 0)
    assert ("at most 3 hints" in text_of(result(club)), "gone up" in text_of(result(club))) == (not counts, counts)
    assert club.query("SELECT item FROM albums") == [("hard",)] * counts
    assert ("Best win" in await card(club), "Wins with many hints 1" in await card(club)) == (counts, not counts)


async def test_hints_excuse_no_loss(club):
    await take_hints(club, 4)
    await resign_after_a_move(club)
    assert club.query("SELECT computer, won FROM results") == [("hard", 0)]
