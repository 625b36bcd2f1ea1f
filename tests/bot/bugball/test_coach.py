"""The coach in the chat: its signs, its warning however a turn ends, and a hint's reason."""

import re

import pytest
from msgspec.structs import replace

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.sides import Member, Sides
from bugbox.sessions.bugball.choosing import Controls, fresh_mode
from bugbox.sessions.codec import encode
from tests.bot.club import alts_of, labels_of, private
from tests.bot.playing import bugball_game, hold_the_computer
from tests.games.bugball.tables import blue, table
from tests.games.bugball.threats import BY_THE_GOAL, FAR_OFF, OPEN_TO_A_RELAY, RELAY, SET_UP

WARNING = r"Zip could then pass for Hop to score: [6-9][05]%\."


@pytest.fixture(autouse=True)
def no_reply(club, monkeypatch):
    hold_the_computer(club, monkeypatch)


async def lay(club, position, **changes):
    match = replace(club.state, position=position, last_turn=(), this_turn=(), checkpoints=(), **changes)
    club.query("UPDATE sessions SET state = ?, controls = ?", encode(match), encode(Controls(fresh_mode(match))))
    await club.slash(club.ada, "game show")


async def against_easy(club, position):
    await club.slash(club.ada, "bugball start", computer="easy")
    await lay(club, position)


async def move(club, member, who, flips):
    await club.slash(member, "bugball move", who=who, flips=flips)


async def test_the_signs_mark_the_relay_only_where_there_is_a_coach(club):
    await against_easy(club, OPEN_TO_A_RELAY)
    for verb in ("who", "steer", "flip"):
        assert "Their likeliest way to a goal: Zip and Hop." in alts_of(club.board())[0]
        await club.tap(club.ada, verb)
    await lay(club, OPEN_TO_A_RELAY, coach_is_off=True)
    await club.tap(club.ada, "who")
    assert "Can get to the ball next turn: Zip." in alts_of(club.board())[0]


async def test_a_rated_game_shows_no_relay(club):
    await bugball_game(club)
    await lay(club, OPEN_TO_A_RELAY)
    await club.tap(club.ada, "who")
    assert "Can get to the ball next turn: Zip." in alts_of(club.board())[0]


async def test_it_warns_of_a_relay_and_lets_you_play_on_after_a_restart(club):
    await against_easy(club, OPEN_TO_A_RELAY)
    await club.tap(club.ada, "End turn")
    assert re.search(WARNING, club.text())
    assert "Rewind" not in labels_of(club.board())
    await club.restart()
    await club.tap(club.ada, "End turn anyway")
    assert club.state.position.turn_number > OPEN_TO_A_RELAY.turn_number


async def test_a_last_move_is_held_back_and_rewind_leads_to_the_better_way(club):
    await against_easy(club, OPEN_TO_A_RELAY)
    await move(club, club.ada, "ember", "270")
    assert "coach" not in club.text()
    await move(club, club.ada, "bram", "180")
    assert re.search(WARNING, club.text())
    assert not club.state.position.piece("bram").moved
    await club.tap(club.ada, "Rewind")
    assert club.state.position == OPEN_TO_A_RELAY
    await club.tap(club.ada, "Hint")
    assert "sees a certain goal" in club.text()


async def test_it_is_silent_when_nothing_can_be_done_any_more(club):
    await against_easy(club, table((4.5, 6.5), blue("wump", 0.5, 9.5, (1, 5, 1)), *RELAY))
    await club.tap(club.ada, "End turn")
    assert club.state.computer_is_due


async def test_a_poor_last_kick_is_shown_before_the_arrow_is_tossed(club):
    await against_easy(club, BY_THE_GOAL)
    await club.slash(club.ada, "bugball kick", flips="90")
    assert re.search(r"Hop could then score: \d+%", club.text())
    assert club.state.position == BY_THE_GOAL
    await club.tap(club.ada, "Kick anyway")
    assert club.state.position.ball != BY_THE_GOAL.ball


async def test_a_good_last_kick_is_played_at_once_and_one_too_long_is_refused(club):
    await against_easy(club, BY_THE_GOAL)
    await club.refused(club.slash(club.ada, "bugball kick", flips="0 0 0 0 0"))
    await club.slash(club.ada, "bugball kick", flips="0 0 0 0")
    assert club.state.computer_is_due


async def test_a_hint_says_who_can_shoot(club):
    await against_easy(club, SET_UP)
    await club.tap(club.ada, "Hint")
    assert re.search(r"💡 \d · Pass to Pip, who can shoot: \d+%", club.text())


async def test_a_hint_to_end_the_turn_says_why(club):
    await against_easy(club, table((4.5, 6), blue("pip", 4.5, 0.5, moved=True), FAR_OFF))
    assert "end the turn here. They are unlikely to score" in private(await club.tap(club.ada, "Hint"))


async def test_a_family_is_told_in_words(club):
    await club.slash(club.ada, "bugball start")
    await club.ada.submit_modal(await club.tap(club.ada, "Play a guest"), {"0": "Mia"})
    await club.tap(club.ada, "join")
    await lay(club, OPEN_TO_A_RELAY)
    await club.tap(club.ada, "End turn")
    assert "Zip could then pass for Hop to score: a good chance." in club.text()
    await lay(club, SET_UP)
    await club.tap(club.ada, "Hint")
    assert "Pass to Pip, who can shoot: a good chance" in club.text()


async def as_a_team(club, position, **owners):
    await club.slash(club.ada, "bugball start", teams=True)
    await club.tap(club.ben, "Join Red")
    await club.tap(club.ben, "All against the computer")
    await club.tap(club.ada, "Start")
    await lay(club, position, sides=Sides((Member(2, Team.BLUE), Member(3, Team.BLUE)), owners))


async def test_whoever_ends_a_team_s_turn_is_warned_though_a_mate_has_stayed_put(club):
    await as_a_team(club, OPEN_TO_A_RELAY, ember=2, bram=3)
    await club.tap(club.ben, "Done")
    assert "coach" not in club.text()
    await move(club, club.ada, "ember", "270")
    assert re.search(WARNING, club.text())
    await club.tap(club.ada, "End turn anyway")
    assert club.state.computer_is_due


@pytest.mark.parametrize("has_moved", [True, False])
async def test_nobody_is_warned_of_what_only_a_team_mate_could_mend(club, has_moved):
    await as_a_team(club, OPEN_TO_A_RELAY, ember=2, bram=3)
    await (move(club, club.ada, "ember", "270") if has_moved else club.tap(club.ada, "Done"))
    await move(club, club.ben, "bram", "180")
    assert club.state.computer_is_due


async def test_a_team_s_hint_names_the_person(club):
    await as_a_team(club, SET_UP, moss=2, pip=3)
    await club.tap(club.ada, "Hint")
    assert "Pass to Ben, who can shoot" in club.text()
