"""Each oversight costs what it names, and the top level's search gains what it should."""

from itertools import pairwise
from random import Random

import pytest

from bugbox.games.bugball.actions import EndTurn, Kick, Move, Tackle
from bugbox.games.bugball.computer import advise, hard, normal
from bugbox.games.bugball.computer.foresight import chance_after
from bugbox.games.bugball.computer.levels import Level, Oversight, overlooked
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Contact
from scripts.self_play import varied_game
from tests.games.bugball.tables import blue, played, red, table
from tests.games.bugball.test_computer import SHUT_GOAL

HARDS_OWN = overlooked(Level.HARD, Random(0))


def both_ways(player, position, oversight, besides=frozenset()):
    """The actions of one who thinks of it, and of one who doesn't."""
    return [player.decide(position, Random(1), missed | besides) for missed in (set(), {oversight})]


def test_a_higher_level_overlooks_less():
    whim = Random(0)
    counts = [sum(len(overlooked(level, whim)) for _ in range(300)) for level in Level]
    assert all(more > fewer for more, fewer in pairwise(counts[:4]))
    assert all(more > fewer for more, fewer in pairwise(counts[4:]))
    assert counts[-1] == 0


def test_one_who_overlooks_a_keeper_kicks_straight_at_it():
    pieces = blue("a", 4.5, 5.5, (2, 1, 5), moved=True), red("keeper", 4.5, 7.5)
    position = table((4.5, 6.5), *pieces, contact=Contact("a", ball=True))
    careful, careless = both_ways(normal, position, Oversight.WHO_IS_IN_THE_WAY)
    assert played(position, *careful).outcome.winner is Team.BLUE
    assert set(careless[0].flips) == {0}


def test_one_who_overlooks_the_best_kicker_sends_the_nearest():
    position = table((4.5, 6), blue("near", 4.5, 4.8, (3, 3, 1)), blue("striker", 2, 5, (3, 3, 5)), red("r", 8, 1))
    assert [plan[0].who for plan in both_ways(normal, position, Oversight.BEST_KICKER)] == ["striker", "near"]


@pytest.mark.parametrize("oversight", [Oversight.SECOND_KICK, Oversight.THE_REST])
def test_one_who_has_kicked_may_overlook_a_goal_that_is_on(oversight):
    pieces = blue("a", 4.5, 2, (3, 3, 3)), blue("striker", 6.5, 6, (3, 3, 5)), red("r", 8, 1)
    position = table((4.5, 3), *pieces, contact=Contact("a", ball=True))
    position = played(position, Kick((0, 0, 0)), arrows=[0] * 4)
    careful, careless = both_ways(normal, position, oversight)
    assert played(position, *careful).outcome.winner is Team.BLUE
    assert not any(isinstance(action, Kick) for action in careless)
    assert (careless == [EndTurn()]) == (oversight is Oversight.THE_REST)


def test_one_who_overlooks_its_goal_sends_the_keeper_after_the_ball():
    position = table((8, 9), blue("keeper", 4.5, 3, (2, 3, 3)), blue("b", 1, 6, moved=True), red("r", 1, 9))
    depths = [
        played(position, *plan).piece("keeper").at.y for plan in both_ways(normal, position, Oversight.OWN_GOAL_IS_OPEN)
    ]
    assert depths[0] < 3 < depths[1]


def test_one_who_overlooks_clearing_the_way_misses_the_goal_behind_the_keeper():
    position = table((4.5, 7), blue("kicker", 4.5, 5), blue("brute", 2, 8, (3, 5, 1)), *SHUT_GOAL)
    careful, careless = both_ways(hard, position, Oversight.CLEARING_THE_WAY, HARDS_OWN)
    assert [type(action) for action in careful] == [Move, Tackle, Move, Kick]
    assert not any(isinstance(action, Tackle) for action in careless)


def test_level_8_ends_its_turns_in_better_positions_than_hard():
    gains = []
    for turn in (turn for seed in range(3) for turn in varied_game(f"endings:{seed}").turns):
        plans = [advise(turn.positions[-1], level, 1) for level in (Level.EIGHT, Level.HARD)]
        if not any(isinstance(plan[-1], Kick) for plan in plans):
            ours, hards = (chance_after(turn.positions[-1], plan) for plan in plans)
            gains.append(ours - hards)
    assert len(gains) >= 8
    assert sum(gains) / len(gains) > 0.01
