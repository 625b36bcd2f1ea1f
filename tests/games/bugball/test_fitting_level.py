"""The level that fits a person, tried on simulated players whose strength is known."""

from functools import cache
from random import Random
from statistics import mean

import pytest

from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.ladder import Bout, best_win, fitting_level, robot_for


def chance(strength, level):
    return 1 / (1 + (0.68 / 0.32) ** (level.number - strength))


def career(strengths, seed):
    luck, bouts = Random(seed), []
    for strength in strengths:
        level = fitting_level(bouts)
        bouts.append(Bout(level, luck.random() < chance(strength, level)))
    return bouts


@cache
def careers(strength):
    return [career([strength] * 30, seed) for seed in range(100)]


@pytest.mark.parametrize("strength", [1.5, 2, 3, 4, 5.5, 7, 8])
def test_a_player_is_about_a_level_off_at_most_after_five_games_and_then_wins_about_half(strength):
    assert 0.38 < mean(chance(strength, bouts[5].level) for bouts in careers(strength)) < 0.72
    later = [bout for bouts in careers(strength) for bout in bouts[10:]]
    assert 0.43 < mean(bout.score for bout in later) < 0.6
    assert mean(abs(bout.level.number - strength) <= 1.5 for bout in later) > 0.85


@pytest.mark.parametrize("strength", [1.5, 4, 7])
def test_one_game_at_any_level_moves_a_settled_player_a_level_at_most_and_never_the_wrong_way(strength):
    for bouts in careers(strength):
        before = fitting_level(bouts).number
        for level in Level:
            assert fitting_level([*bouts, Bout(level, 1)]).number - before in (0, 1)
            assert fitting_level([*bouts, Bout(level, 0)]).number - before in (0, -1)


def test_a_newcomer_starts_at_the_foot_and_a_lucky_win_is_soon_undone():
    assert fitting_level([]) is fitting_level([Bout(Level.EIGHT, 0)]) is Level.EASY
    assert fitting_level([Bout(Level.EASY, 1)]) is Level.TWO
    assert fitting_level([Bout(Level.EASY, 1), Bout(Level.TWO, 0)]) is Level.EASY
    assert fitting_level([Bout(Level.HARD, 1)]) is Level.NORMAL


def test_someone_who_gets_better_is_followed_however_long_they_lost():
    levels = [fitting_level(career([-2] * 40 + [5] * 25, seed)).number for seed in range(20)]
    assert 4 <= mean(levels) <= 5.5


def test_an_even_record_at_one_level_leads_to_that_level():
    for level in Level:
        for first in (0, 1):
            assert fitting_level([Bout(level, first), Bout(level, 1 - first)] * 10) is level


def test_only_a_win_is_a_best_win():
    assert best_win([Bout(Level.EASY, 0)]) is None
    assert best_win([Bout(Level.FIVE, 1), Bout(Level.NORMAL, 1), Bout(Level.HARD, 0.5)]) is Level.FIVE


def test_no_robot_is_stronger_than_the_level_that_earns_it():
    assert [robot_for(level).number for level in Level] == [1, 1, 1, 4, 4, 4, 7, 7]
