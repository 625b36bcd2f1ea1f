from random import Random

from bugbox.games.bugball.choices import Aim, kick_choices, move_choices, push_choices
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Contact
from tests.games.bugball.brute_force import can_move_and_score, can_score
from tests.games.bugball.tables import blue, goalmouth_scramble, played, red, table


def test_a_scoring_kick_comes_first_whenever_brute_force_finds_one():
    scored = 0
    for seed in range(300):
        position = goalmouth_scramble(Random(seed), kick_open=True)
        first = kick_choices(position)[0]
        if first.aim is Aim.SCORE:
            assert played(position, first.action).outcome.winner is Team.BLUE, seed
            scored += 1
        else:
            assert not can_score(position, position.pieces[0].kick), seed
    assert 100 < scored < 250


def test_the_move_to_the_ball_leaves_a_scoring_kick_open_if_any_does():
    scored = 0
    for seed in range(200):
        position = goalmouth_scramble(Random(seed), kick_open=False)
        first = move_choices(position, "b0")[0]
        if first.aim is Aim.BALL and kick_choices(played(position, first.action))[0].aim is Aim.SCORE:
            scored += 1
        else:
            assert not can_move_and_score(position, position.pieces[0]), seed
    assert 50 < scored < 170


def test_the_ball_comes_first_and_then_each_opponent_in_reach():
    position = table((4, 6), blue("a", 4, 4), red("near", 2, 4), red("also", 7, 4), red("far", 4, 9))
    offered = [(choice.aim, choice.about) for choice in move_choices(position, "a")]
    assert offered[:3] == [(Aim.BALL, None), (Aim.OPPONENT, "near"), (Aim.OPPONENT, "also")]
    assert (Aim.OPPONENT, "far") not in offered


def test_a_ball_out_of_reach_is_chased_by_all_but_the_keeper():
    position = table((7, 8), blue("a", 4, 3), blue("keeper", 3, 1), red("r", 4, 9.5))
    assert move_choices(position, "a")[0].aim is Aim.CHASE
    assert move_choices(position, "keeper")[0].aim is Aim.GUARD


def test_the_first_push_is_over_the_edge_if_it_can_be_and_else_away():
    for x, aim in [(1, Aim.OVER_THE_EDGE), (4, Aim.AWAY)]:
        position = table((7, 5), blue("a", x, 3), red("r", x, 5))
        landed = played(position, move_choices(position, "a")[x // 4].action)
        assert push_choices(landed, "r")[0].aim is aim


def test_a_pass_names_the_team_mate():
    pieces = blue("a", 4, 2, moved=True), blue("mate", 1, 4), red("r", 4, 9.5)
    offered = kick_choices(table((4, 3), *pieces, contact=Contact("a", ball=True)))
    assert [choice.about for choice in offered if choice.aim is Aim.PASS] == ["mate"]


def test_the_hemmed_in_still_have_a_choice():
    mates = blue("b", 0.5, -0.5), blue("c", -0.5, 0.5)
    position = table((7, 7), blue("a", -0.5, -0.5), *mates, red("r", 4, 9.5))
    (only,) = move_choices(position, "a")
    assert played(position, only.action).piece("a").moved

    pieces = blue("a", 1.5, 0.5, moved=True), red("r", 0.5, 1.5)
    cornered = table((0.5, 0.5), *pieces, contact=Contact("a", ball=True))
    assert [choice.aim for choice in kick_choices(cornered)] == [Aim.CLEAR]


def test_nothing_is_offered_for_an_action_that_is_not_open():
    position = table((4, 6), blue("a", 4, 4, moved=True), blue("b", 1, 1), red("r", 2, 4))
    assert move_choices(position, "a") == move_choices(position, "r") == ()
    assert kick_choices(position) == push_choices(position, "r") == ()
