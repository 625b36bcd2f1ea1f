"""What the coach sees, on tables where it is beyond doubt."""

import pytest
from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Kick, Move, Tackle
from bugbox.games.bugball.computer.threats import threat_after
from bugbox.games.bugball.position import Contact
from bugbox.sessions.bugball.choosing import Purpose, Why
from bugbox.sessions.bugball.coach.reasons import why
from bugbox.sessions.bugball.coach.warnings import marked
from tests.games.bugball.tables import blue, red, table
from tests.games.bugball.threats import BY_THE_GOAL, FAR_OFF, OPEN_TO_A_RELAY, SET_UP

UP = Kick((0, 0, 0))


def on_the_ball(y, *others):
    return table((4.5, y), blue("moss", 3.5, y, moved=True), *others, contact=Contact("moss", ball=True))


def landed_on_hop(x, y, ball, numbers=(1, 1, 1)):
    pieces = blue("tusk", x, y - 1, (1, 5, 1), moved=True), red("hop", x, y, numbers)
    return table(ball, *pieces, contact=Contact("tusk", ("hop",)))


def test_a_scorer_who_is_out_of_reach_of_the_ball_is_marked_with_the_passer():
    assert marked(OPEN_TO_A_RELAY) == ("zip", "hop")
    assert marked(SET_UP) == ()


def test_only_a_certain_goal_is_told_as_one():
    assert 0.6 < threat_after(OPEN_TO_A_RELAY, (EndTurn(),)).chance < 1
    assert threat_after(BY_THE_GOAL, ()).chance == 1
    assert 0.6 < threat_after(BY_THE_GOAL, (Kick((90,)),)).chance < 1


def test_a_turn_that_ends_the_game_leaves_no_threat():
    assert threat_after(replace(OPEN_TO_A_RELAY, turn_number=20), (EndTurn(),)) is None
    assert threat_after(on_the_ball(8, red("hop", 6, 4, (4, 1, 5))), (UP,)) is None


@pytest.mark.parametrize(
    ("position", "plan", "purpose", "who"),
    [
        (on_the_ball(6, FAR_OFF), [UP], Purpose.SHOOT, ""),
        (SET_UP, [UP], Purpose.SET_UP, "pip"),
        (
            on_the_ball(1, blue("pip", 6, 4, (4, 2, 3)), blue("hop", 6, 7, (3, 1, 5)), FAR_OFF),
            [UP],
            Purpose.START_A_RELAY,
            "pip",
        ),
        (on_the_ball(1, blue("fizz", 6, 4, (4, 4, 1)), FAR_OFF), [UP], Purpose.PASS, "fizz"),
        (on_the_ball(2, FAR_OFF), [UP], Purpose.GAIN_GROUND, ""),
        (table((4.5, 2), blue("moss", 3, 2), FAR_OFF), [Move("moss", (90,)), UP], Purpose.GAIN_GROUND, ""),
        (BY_THE_GOAL, [Kick((0, 0, 0, 0))], Purpose.CLEAR, ""),
        (landed_on_hop(2, 5.5, (4.5, 3), (3, 1, 5)), [Tackle("hop", (0, 0, 0))], Purpose.STOP, "hop"),
        (landed_on_hop(1, 5, (7, 8)), [Tackle("hop", (270, 270))], Purpose.PUT_OUT, "hop"),
        (landed_on_hop(4.5, 9.5, (7, 5)), [Tackle("hop", (270, 270, 270))], Purpose.OFF_THE_GOAL, "hop"),
        (landed_on_hop(5.5, 7, (7, 7)), [Tackle("hop", (270, 270, 270))], Purpose.OFF_THE_BALL, "hop"),
        (table((4.5, 7), blue("pip", 2.5, 0.5), FAR_OFF), [Move("pip", (90, 90))], Purpose.GUARD, ""),
        (table((4.5, 7), blue("pip", 1.5, 5), FAR_OFF), [Move("pip", (90, 90, 90))], Purpose.BLOCK, ""),
        (table((4.5, 7), blue("pip", 8.5, 8), FAR_OFF), [Move("pip", (270, 270))], Purpose.CHASE, ""),
        (table((4.5, 4), blue("pip", 7, 5), FAR_OFF), [Move("pip", (0, 0, 0))], Purpose.GO_UPFIELD, ""),
        (SET_UP, [EndTurn()], Purpose.SAFE, ""),
        (OPEN_TO_A_RELAY, [EndTurn()], Purpose.NO_COVER, "hop"),
    ],
)
def test_a_play_gets_its_true_reason(position, plan, purpose, who):
    reason = why(position, tuple(plan))
    assert (reason.purpose, reason.who) == (purpose, who)


def test_a_keeper_s_move_says_how_far_the_danger_falls():
    position = table((4.5, 3.4), blue("pip", 2.5, 0.5), red("hop", 4.5, 5, (2, 1, 3)))
    reason = why(position, (Move("pip", (90, 90)),))
    assert (reason.purpose, reason.before) == (Purpose.COVER, 1)
    assert reason.chance < 0.8


def test_a_pointless_play_gets_no_reason():
    assert why(on_the_ball(6, FAR_OFF), (Kick((180,)),)) is None
    assert why(table((4.5, 7), blue("pip", 7, 6), FAR_OFF), (Move("pip", (135,)),)) is None


def test_a_team_mate_who_has_moved_gets_no_pass():
    moved = SET_UP.with_piece(replace(SET_UP.piece("pip"), moved=True))
    assert why(moved, (UP,)) == Why(Purpose.GAIN_GROUND)
