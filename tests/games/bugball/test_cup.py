"""The rules of a cup."""

import random

import pytest

from bugbox.games.bugball.cup.actions import Join, Report, Seed
from bugbox.games.bugball.cup.rules import play
from bugbox.games.bugball.cup.state import MAX_PLAYERS, MIN_PLAYERS, Cup, Stage, Way
from bugbox.games.chance import Luck
from bugbox.games.contest import Leave, NotAllowed, Start

SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def lobby(size):
    cup = Cup()
    for seat in range(size):
        cup = play(cup, seat, Join(), Luck(0)).cup
    return cup


def seeded(size, groups=None, luck=0):
    """Unless `groups` say, seat 0 is the best."""
    cup = play(lobby(size), 0, Start(), Luck(0)).cup
    return play(cup, None, Seed(groups or tuple((seat,) for seat in range(size)), True), Luck(luck)).cup


def ready(cup):
    return [(number, tie) for number, tie in enumerate(cup.ties) if tie.is_ready]


def test_the_best_seeds_get_the_byes_and_the_first_two_meet_only_in_the_final():
    for size in SIZES:
        cup, played = seeded(size), 0
        byes = sorted(tie.winner for tie in cup.ties if tie.way is Way.BYE)
        assert byes == list(range(2**cup.rounds - size))
        while cup.stage is Stage.PLAYING:
            number, tie = ready(cup)[-1]
            cup, played = play(cup, None, Report(number, 0, min(tie.players), Way.GOAL), Luck(0)).cup, played + 1
        assert (cup.ties[-1].players, cup.champion, played) == ((0, 1), 0, size - 1)


def test_lots_are_drawn_only_among_equals():
    orders = {tuple(one.seed for one in seeded(4, ((3,), (0, 1, 2)), luck).entrants) for luck in range(40)}
    assert (len(orders), {order[3] for order in orders}) == (6, {1})


def test_a_33rd_cannot_join():
    with pytest.raises(NotAllowed, match="FULL"):
        play(lobby(MAX_PLAYERS), MAX_PLAYERS, Join(), Luck(0))


def test_with_draws_and_leavers_it_always_ends_and_no_leaver_wins():
    for seed in range(60):
        picker = random.Random(seed)
        cup = seeded(picker.choice(SIZES))
        while cup.stage is Stage.PLAYING:
            number, tie = picker.choice(ready(cup))
            leaver = picker.choice([one.number for one in cup.entrants if cup.is_playing(one.number)])
            winner = picker.choice([*tie.players, None])
            steps = [(None, Report(number, tie.players[0], winner, Way.GOAL)), (leaver, Leave())]
            cup = play(cup, *picker.choice(steps), Luck(0)).cup
        assert cup.entrants[cup.champion].present
        assert all(tie.draws <= 2 and tie.way for tie in cup.ties)
