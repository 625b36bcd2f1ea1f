"""The screens that choose a level of the computer, and the results that lead to the next."""

import pytest

from bugbox.language import LANGUAGES
from tests.bot.club import id_for, ids_of, shown, text_of
from tests.bot.playing import hold_the_computer, quick_goal, resign_after_a_move
from tests.bot.screens.staging import speak


@pytest.mark.parametrize("language", LANGUAGES)
async def test_up_the_ladder_and_down_again(club, language, monkeypatch):
    hold_the_computer(club, monkeypatch)
    speak(club, language)
    club.take_longest_names()
    await club.slash(club.ada, "bugball start")
    assert ids_of(shown(await club.tap(club.ada, "join")), "computer")
    await club.tap(club.ada, "computer")
    await club.choose(club.ada, "computer", "2")
    await club.tap(club.ada, "join")
    await club.forge(club.ben, f"bugball:{club.session_id}::teams:")
    await quick_goal(club, 0)
    assert ("⏫" in text_of(club.board_of(1)), "📒" in text_of(club.board_of(1))) == (True, True)
    await club.tap(club.ada, "rematch", club.board_of(1))
    await club.forge(club.ben, f"bugball:{club.session_id}::teams:")
    await quick_goal(club, 0)
    assert id_for(club.board_of(2), "rematch", "normal")

    await club.slash(club.ada, "bugball start", computer="8")
    await club.forge(club.ben, f"bugball:{club.session_id}::teams:")
    await resign_after_a_move(club)
    assert id_for(club.board_of(3), "rematch", "3")

    await club.slash(club.ada, "bugball start", computer="6", wins=2)
    await quick_goal(club, 0)
    await club.tap(club.ada, "join")
    await quick_goal(club, 0)
    assert club.state.series_now.is_over
    await club.slash(club.ada, "bugball start", computer="5", teams=True)
    assert ids_of(club.board(), "computer")
