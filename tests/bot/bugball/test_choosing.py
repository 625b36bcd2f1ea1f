"""Reading and playing a turn: chances, squares, Move the rest, the coach, and the last turn."""

import re

import pytest
from msgspec.structs import replace

from bugbox.bot.bugball.tips import TIMES, Tip
from bugbox.bot.chat import render_pool
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Contact, Phase
from bugbox.sessions.bugball.choosing import Controls, fresh_mode
from bugbox.sessions.codec import encode
from tests.bot.club import alts_of, id_for, ids_of, labels_of, private
from tests.bot.playing import bugball_game, due
from tests.games.bugball.tables import blue, red, table

OPEN_GOAL = table((4.5, 3), blue("zip", 4.5, 7, (4, 2, 2)), blue("pip", 1, 8), red("hop", 6, 4, (2, 1, 5)))


async def set_table(club, position, **options):
    """Ada is blue and has the turn, against Ben or a computer."""
    await (club.slash(club.ada, "bugball start", **options) if options else bugball_game(club))
    match = replace(club.state, field=position.field, position=position, last_turn=(), this_turn=(), checkpoints=())
    club.query("UPDATE sessions SET state = ?, controls = ?", encode(match), encode(Controls(fresh_mode(match))))
    await club.slash(club.ada, "game show")


async def tap(club, verb, argument):
    return await club.tap(club.ada, id_for(club.board(), verb, argument))


async def test_the_numbers_are_a_tap_away_in_words_and_the_threats_are_named(club):
    await set_table(club, OPEN_GOAL)
    assert {"Zip", "Pip", "Zip to the ball"} <= set(labels_of(club.board()))
    for member in (club.ada, club.cy):
        assert "Hop 2·1·5" in private(await club.tap(member, "More…"))
    await tap(club, "who", "zip")
    assert "Can get to the ball next turn: Hop." in alts_of(club.board())[0]
    assert "2 Tackle off ball" in labels_of(club.board())


async def test_kicks_say_their_chances_and_a_square_is_shown_before_it_is_played(club):
    pieces = blue("pip", 4.5, 5, moved=True), blue("zip", 2, 7, (4, 2, 2)), red("hop", 8, 1)
    await set_table(club, table((4.5, 6), *pieces, contact=Contact("pip", ball=True)))
    assert labels_of(club.board())[0] == "1 Shoot 33%"
    assert labels_of(club.board())[1].startswith("2 Pass +")
    await club.tap(club.ada, "Square")
    await tap(club, "column", "e")
    await club.tap(club.ada, "e9")
    assert "0 flips left" in club.text()
    # One arrow in two thousand just touches the goal from there.
    assert "May reach it: Zip 99%" in club.text()
    assert club.state.position.ball == (4.5, 6)
    await club.tap(club.ada, "Confirm")
    assert "Pip kicked. The bug" in club.text()


async def test_whoever_was_passed_to_gets_a_button_to_the_ball(club):
    mates = blue("zip", 3, 5, (4, 2, 4)), blue("hop", 6.5, 1.5, (3, 1, 5))
    pieces = blue("pip", 4.5, 1, (3, 2, 2), moved=True), *mates, red("tusk", 8, 9)
    await set_table(club, table((4.5, 2), *pieces, contact=Contact("pip", ball=True)))
    await club.tap(club.ada, next(label for label in labels_of(club.board()) if "Pass +2" in label))
    assert "Zip to the ball" in labels_of(club.board())


async def test_a_character_with_nowhere_to_go_is_said_to_be_hemmed_in(club):
    ring = [blue(who, 1.01 * x, 1.01 * y) for who, x, y in (("zip", 1, 0), ("pip", 0, 1), ("moss", 0.75, 0.75))]
    await set_table(club, table((7, 7), blue("wump", 0, 0, (1, 5, 5)), *ring, red("hop", 6, 4)))
    await tap(club, "who", "wump")
    assert "Wump is hemmed in" in club.text()


async def test_any_square_is_a_column_and_a_row_away(club):
    await set_table(club, OPEN_GOAL)
    await tap(club, "who", "zip")
    await club.tap(club.ada, "Square")
    await tap(club, "column", "g")
    await club.tap(club.ada, "g9")
    assert club.state.position.piece("zip").at == pytest.approx((6.5, 8.5))


async def test_a_column_that_cannot_be_reached_has_no_letter_and_its_old_button_says_why(club):
    wall = [blue(who, 2.5, y) for who, y in (("zip", 3.5), ("pip", 4.5), ("moss", 5.5))]
    await set_table(club, table((7, 8), blue("grom", 1.5, 4.5, (2, 5, 2)), *wall, red("hop", 6, 4)))
    await tap(club, "who", "grom")
    await club.tap(club.ada, "Square")
    assert [label for label in labels_of(club.board()) if len(label) == 1] == ["a", "b"]
    await club.forge(club.ada, id_for(club.board(), "column", "b").removesuffix("b") + "d")
    assert "The way to column d is blocked" in club.text()


async def test_a_move_that_ends_on_a_line_is_told_as_its_button_said(club):
    await set_table(club, table((8, 9), blue("pip", 5.5, 2.5), blue("zip", 7, 7), red("hop", 1, 9)))
    club.query("UPDATE people SET explained = ?", " ".join([*Tip] * TIMES))
    await tap(club, "who", "pip")
    squares = [label.split()[-1] for label in labels_of(club.board()) if re.fullmatch(r"\d To [a-z]\d+", label)]
    on_a_line = 0
    for square in squares:
        await club.tap(club.ada, next(label for label in labels_of(club.board()) if label.endswith(f"To {square}")))
        assert f"Pip went to {square}." in club.text()
        on_a_line += any(abs(number - round(number)) < 1e-9 for number in club.state.position.piece("pip").at)
        await club.tap(club.ada, "Undo")
        await tap(club, "who", "pip")
    assert on_a_line


async def test_steer_says_whether_a_push_puts_them_out_and_why_it_stops(club):
    pieces = blue("tusk", 2, 5, moved=True), blue("zip", 8, 8), red("hop", 1, 5)
    await set_table(club, table((7, 7), *pieces, contact=Contact("tusk", ("hop",))))
    await club.tap(club.ada, "Steer")
    await tap(club, "flip", 90)
    assert "It has landed on Tusk" in club.text()
    await club.tap(club.ada, "unflip")
    await tap(club, "flip", 270)
    assert "Hop stays in, on a6." in club.text()
    await tap(club, "flip", 270)
    assert "This puts Hop out!" in club.text()
    assert "It is over the edge" in club.text()


async def test_move_the_rest_shows_the_result_and_can_be_undone(club):
    player, waiting = await bugball_game(club)
    before, [pictured] = club.state.position, alts_of(club.board())
    await club.tap(player, "Move the rest")
    assert alts_of(club.board()) != [pictured]
    await club.tap(player, "Undo")
    assert (club.state.position, alts_of(club.board())) == (before, [pictured])

    await club.tap(player, "Move the rest")
    [planned] = alts_of(club.board())
    await club.restart()
    await club.slash(player, "bugball end-turn")
    assert due(club) is waiting
    after = club.state.position
    assert after.standing() != before.standing()
    assert all(f"{who.capitalize()} {square_of(after.field, at)}" in planned for who, at in after.standing().items())


async def test_the_last_turn_is_told_and_can_be_watched_in_private(club, monkeypatch):
    player, waiting = await bugball_game(club)
    club.query("UPDATE people SET explained = ?", " ".join([*Tip] * TIMES))
    assert "Watch" not in labels_of(club.board())
    await club.tap(player, "Move the rest")
    await club.tap(player, "End turn")
    assert " characters moved." in club.text()
    await club.tap(waiting, "who")
    await club.tap(waiting, "Back")
    answer = await club.tap(club.cy, "Watch")
    shown = (answer.followups or [answer.response])[-1]
    assert shown.ephemeral
    assert alts_of(shown)[0].startswith("An animation of the last turn.")
    assert " moved." in private(answer)
    monkeypatch.setattr(render_pool, "MOST_ANIMATIONS_WAITING", 0)
    assert r" moved\." in private(await club.tap(club.cy, "Watch"))
    await club.tap(waiting, "End turn")
    assert f"{club.state.position.turn.other.title()} moved nobody." in club.text()


async def test_the_coach_warns_before_the_goal_is_left_open_and_gives_hints(club):
    await set_table(club, OPEN_GOAL, computer="easy")
    first_tap = ids_of(club.board(), "end_turn")[0]
    await club.tap(club.ada, "End turn")
    assert "Hop would then have a certain goal" in club.text()
    await club.forge(club.ada, first_tap)
    assert club.state.position == OPEN_GOAL, "a double tap skipped the warning"
    await club.tap(club.ada, "Back")
    await club.tap(club.ada, "Hint")
    assert "to cut the risk of a goal: 100% → " in club.text()
    assert club.state.position == OPEN_GOAL

    await club.tap(club.ada, "Switch the coach off", (await club.tap(club.ada, "More…")).response)
    assert "Hint" not in labels_of(club.board())
    await club.tap(club.ada, "End turn")
    assert club.state.position != OPEN_GOAL


async def test_a_rated_game_has_no_coach(club):
    await set_table(club, OPEN_GOAL)
    assert "Hint" not in labels_of(club.board())
    hint = ids_of(club.board(), "end_turn")[0].replace("end_turn", "hint")
    assert "no coach" in private(await club.forge(club.ada, hint))
    await club.tap(club.ada, "End turn")
    assert due(club) is club.ben


async def test_the_last_pick_is_made_for_you_and_the_ball_goes_on_any_square(club):
    await bugball_game(club, "Full set-up")
    starter = club.player(club.state.seat_of(club.state.position.starter))
    assert due(club) is not starter
    for _ in range(9):
        await club.tap(due(club), "pick")
    assert club.state.position.phase is Phase.LINE_UP
    assert [user.id for user in club.board().mentions] == [starter.id]
    for _ in range(2):
        await club.tap(due(club), "Line up")
    await club.tap(due(club), "Square")
    await club.tap(due(club), id_for(club.board(), "column", "h"))
    await club.tap(due(club), "h5")
    assert club.state.position.ball == (7.5, 4.5)


async def test_a_rematch_against_the_computer_is_played_upward_again(club):
    await club.slash(club.ada, "bugball start", computer="easy")
    await club.slash(club.ada, "bugball resign")
    await club.tap(club.ada, "Rematch")
    assert (club.state.is_over, club.state.challenger) == (False, Team.BLUE)


async def test_the_fullest_board_fits_in_a_message(club):
    mates = [blue(who, x, 10, (4, 1, 1)) for who, x in zip(("zip", "pip", "moss", "fizz"), (4, 6, 8, 10), strict=True)]
    crowd = [red(who, x, 6.2) for who, x in zip(("hop", "tusk", "grom"), (6, 7, 8), strict=True)]
    contact = Contact("wump", ("hop", "tusk", "grom"), ball=True)
    kicker = blue("wump", 8, 7.3, (1, 5, 5), moved=True)
    await set_table(club, table((7, 8), kicker, *mates, *crowd, contact=contact, field=Field(16, 4, 5)))
    await club.slash(club.ben, "bugball draw")
    assert len(ids_of(club.board(), "choose")) == 4
    await club.tap(club.ada, "Square")
    assert len(ids_of(club.board(), "column")) >= 10
    await club.tap(club.ada, "Push Hop")
    await club.tap(club.ada, "Push Tusk")
    await tap(club, "column", "h")
    assert any(label.startswith("h") for label in labels_of(club.board()))


async def test_a_typed_move_onto_a_team_mate_is_not_spent(club):
    pieces = blue("grom", 4.5, 0.5, (2, 5, 2)), blue("pip", 4.5, 1.5), red("hop", 1, 9)
    await set_table(club, table((7, 7), *pieces), computer="easy")
    assert "the way is blocked" in await club.refused(club.slash(club.ada, "bugball move", who="grom", to="e2"))
