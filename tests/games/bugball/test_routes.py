import math
from random import Random

import pytest

from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Contact
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.routes import route_kick, route_move, route_push
from bugbox.games.bugball.rules import play
from bugbox.games.chance import Luck
from tests.games.bugball.tables import blue, goalmouth_scramble, played, red, table

KICK_OPEN = Contact("a", ball=True)
ALONE = table((1, 9), blue("a", 4, 4), red("r", 8, 9))


def landing(position, action):
    return play(position, action, Luck(1)).events[0].path[-1]


@pytest.mark.parametrize(("to", "count"), [((4, 5), 1), ((4, 4.5), 2), ((5.5, 5), 2), ((4, 6.1), 3), ((7, 4), 3)])
def test_a_move_takes_the_fewest_flips(to, count):
    flips = route_move(ALONE, "a", Point(*to))
    assert len(flips) == count
    assert landing(ALONE, Move("a", flips)) == pytest.approx(to)


def test_slack_allows_the_nearest_landing():
    assert route_move(ALONE, "a", Point(4, 7.4)) is None
    assert route_move(ALONE, "a", Point(4, 7.6), 0.5) is None
    assert landing(ALONE, Move("a", route_move(ALONE, "a", Point(4, 7.4), 0.5))) == pytest.approx((4, 7))


def test_slack_keeps_a_move_off_the_goal_box():
    position = table((1, 9), blue("a", 4, 2), red("r", 8, 9))
    assert route_move(position, "a", Point(4.5, 0.2)) is None
    flips = route_move(position, "a", Point(4.5, 0.2), 0.5)
    assert math.dist(landing(position, Move("a", flips)), (4.5, 0.2)) == pytest.approx(0.3, abs=0.06)


def test_a_move_hops_a_gap_too_narrow_to_stand_in():
    position = table((1, 9), blue("a", 4.2, 2.8, (4, 1, 1)), red("r", 3.1, 4), red("s", 4.9, 4))
    assert landing(position, Move("a", route_move(position, "a", Point(4, 5.5)))) == pytest.approx((4, 5.5))


def test_any_spot_that_random_flips_reach_is_found_in_no_more_flips():
    checked = 0
    for random in map(Random, range(300)):
        position, bearing = goalmouth_scramble(random, kick_open=False), random.uniform(0, 360)
        wander = tuple(random.gauss(bearing, 50) for _ in range(position.pieces[0].speed))
        try:
            path = play(position, Move("b0", wander), Luck(1)).events[0].path
        except Illegal:
            continue
        flips = route_move(position, "b0", path[-1])
        assert len(flips) < len(path)
        assert landing(position, Move("b0", flips)) == pytest.approx(path[-1], abs=1e-5)
        checked += 1
    assert checked > 200


def test_a_push_goes_over_the_edge_that_was_meant():
    position = table((5, 5), blue("a", 2, 2, moved=True), red("r", 1, 1), contact=Contact("a", ("r",)))
    left, back = (Tackle("r", route_push(position, "r", Point(*to))) for to in [(-3, 1), (1, -3)])
    assert landing(position, left).x < -0.5
    assert landing(position, back).y < -0.5
    assert route_push(position, "r", Point(12, 1)) is None


@pytest.mark.parametrize("to", [(3, 9.5), (4.5, 9.5), (4.5, 12)])
def test_a_kick_at_the_goal_scores_even_if_aimed_at_the_keeper(to):
    position = table((4.5, 7.2), blue("a", 4.5, 6.2, moved=True), red("r", 4.5, 9.5), contact=KICK_OPEN)
    assert played(position, Kick(route_kick(position, Point(*to)))).outcome.winner is Team.BLUE


def test_a_kick_to_the_touchline_is_cut_short_there():
    position = table((1.1, 5), blue("a", 2.1, 5, (3, 3, 1), moved=True), red("r", 8, 9), contact=KICK_OPEN)
    assert landing(position, Kick(route_kick(position, Point(0.5, 5.2)))) == pytest.approx((0.5, 5.2))


def test_there_is_no_route_for_an_action_that_is_not_open():
    to = Point(5, 5)
    assert route_move(ALONE, "r", to) is route_move(ALONE, "nobody", to) is None
    assert route_push(ALONE, "r", to) is route_kick(ALONE, to) is None
