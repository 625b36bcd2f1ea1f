"""The screens of a match and of a team game, which the `club` fixture measures."""

import pytest

from bugbox.games.bugball.match import Lateness
from tests.bot.club import id_for, ids_of, shown
from tests.bot.playing import quick_goal, team_game, to_tap

pytestmark = pytest.mark.parametrize("language", ["en", "fi", "nb"])


@pytest.fixture
def people(club, language):
    club.bot.parts.answering.language_for = lambda _interaction: language
    return club.take_longest_names(10)


async def test_a_match_from_the_offer_of_best_of_three_to_its_last_board(club, people):
    await club.slash(club.ada, "bugball start", opponent=club.ben)
    await club.tap(club.cy, "teams")
    await club.tap(club.ben, "join")
    await quick_goal(club, 0)
    assert ids_of(club.board_of(1), "start")
    for who in (club.ben, club.ada):
        await club.tap(who, id_for(club.board_of(1), "rematch", "match"), club.board_of(1))
    await quick_goal(club, 0)
    assert club.state.is_break
    await club.confirm(club.ben, await club.tap(club.ben, "leave", shown(await club.tap(club.ben, "more"))))
    assert club.state.series_now.was_given_up


async def test_five_against_five_with_a_line_votes_and_a_late_clock(club, people):
    side, rivals = await team_game(club, people[:5], people[5:], wins=2)
    for words in ("bugball resign", "bugball draw"):
        for who in (side[0], rivals[0]):
            await club.slash(who, words)
    assert ids_of(shown(await club.tap(side[0], "more")), "resign")
    await club.tap(to_tap(club, club.state, 1, first := ids_of(club.board(), "who")[0]), first)
    for who in side:
        await club.tap(who, "square")
        await club.tap(who, "back")
    await club.env.advance_time(370)
    assert club.state.lateness is Lateness.CLAIMABLE
    await club.tap(rivals[0], "claim")
    assert club.state.is_over


async def test_two_against_the_computer_to_a_goal(club, people):
    await club.slash(club.ada, "bugball start", teams=True, computer="easy", wins=2, field="small")
    await club.tap(club.ben, "side")
    await club.tap(club.ben, "start")
    await quick_goal(club, 0)
    assert club.state.is_break
