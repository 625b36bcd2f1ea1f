from random import Random

import pytest

from bugbox.games.bugball.actions import EndTurn, Kick, Move, Tackle
from bugbox.games.bugball.characters import ROSTER
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.finishing import certain_goal
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Contact
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.simulation import GameRecord, play_game, summarise
from bugbox.games.bugball.tactics import come_back
from bugbox.games.chance import Luck
from tests.games.bugball.brute_force import can_move_and_score, can_score, can_tackle_and_score, ways_onto
from tests.games.bugball.tables import blue, goalmouth_scramble, played, red, table

SHUT_GOAL = red("left", 3.2, 9.5), red("middle", 4.5, 9.5), red("right", 5.8, 9.5)


def scoring_advice(position):
    """Hard's advice, which must win with no arrow tossed."""
    advice = advise(position, Level.HARD, 1)
    assert played(position, *advice).outcome.winner is Team.BLUE
    return advice


def whole_turn(position, level, seed):
    luck = Luck(seed)
    while position.turn is Team.BLUE and not position.outcome:
        for action in advise(position, level, seed):
            position = play(position, action, luck).position
    return position


def test_hard_winds_a_kick_round_a_wall():
    wall = [red(f"r{x}", x, 7.5) for x in (3.5, 4.5, 5.5)]
    _, kick = scoring_advice(table((4.5, 6.4), blue("a", 4.5, 4, (2, 1, 5)), *wall))
    assert max(kick.flips) - min(kick.flips) > 30


def test_hard_tackles_the_keeper_away_and_then_shoots():
    position = table((4.5, 7), blue("kicker", 4.5, 5), blue("brute", 2, 8, (3, 5, 1)), *SHUT_GOAL)
    assert [type(action) for action in scoring_advice(position)] == [Move, Tackle, Move, Kick]


def test_hard_uses_a_tackle_that_is_already_open():
    pieces = blue("kicker", 4.5, 5), blue("brute", 2.2, 9.5, (3, 5, 1), moved=True), *SHUT_GOAL
    position = table((4.5, 7), *pieces, contact=Contact("brute", ("left",)))
    assert isinstance(scoring_advice(position)[0], Tackle)


def test_hard_moves_a_team_mate_out_of_the_goal_mouth():
    pieces = blue("kicker", 4.5, 5), blue("mate", 5.8, 9.5, (1, 1, 1)), *SHUT_GOAL[:2]
    assert scoring_advice(table((4.5, 7), *pieces))[0].who == "mate"


def test_hard_finds_every_certain_goal_that_brute_force_does():
    scored = 0
    for seed in range(120):
        random = Random(seed)
        position = goalmouth_scramble(random, kick_open=False)
        if certain_goal(position):
            scoring_advice(position)
            scored += 1
        else:
            assert not any(can_move_and_score(position, piece) for piece in position.unmoved), seed
            assert not can_tackle_and_score(position, random, tries=15), seed
    assert 60 < scored < 115


def test_hard_passes_to_one_who_can_score():
    pieces = blue("back", 4.5, 2, (2, 3, 3)), blue("striker", 7.5, 7, (2, 3, 4)), red("r", 0.5, 0.5, (1, 1, 1))
    position = table((4.5, 4), *pieces)
    assert certain_goal(position) is None
    assert all(whole_turn(position, Level.HARD, seed).outcome.winner is Team.BLUE for seed in range(6))


def test_hard_keeps_the_crawl_out_of_its_own_goal():
    position = table((4.5, 0.8), blue("a", 2, 1.5, (3, 3, 1)), red("r", 8, 9, (1, 1, 1)))
    *_, kick = advice = advise(position, Level.HARD, 1)
    assert isinstance(kick, Kick)
    assert not any(played(position, *advice, arrows=[arrow, 0, 0, 0]).outcome for arrow in range(0, 360, 10))


@pytest.mark.parametrize(
    "defender", [blue("tackler", 1, 7.5, (3, 5, 1)), blue("blocker", 6, 0.5, (2, 1, 1))], ids=lambda piece: piece.id
)
def test_hard_stops_a_certain_goal_in_reply(defender):

    def red_can_score(position):
        # Brute force only plays blue, so the table is turned round for it.
        turned = table(
            (position.ball.x, 10 - position.ball.y),
            *[
                (red if piece.team is Team.BLUE else blue)(piece.id, piece.at.x, 10 - piece.at.y, (2, 3, 3))
                for piece in position.pieces
                if piece.at
            ],
        )
        moves = ways_onto(turned, turned.piece("striker"), turned.ball)
        return any(can_score(played(turned, move), 3) for move in moves)

    position = table((4.2, 3.3), defender, red("striker", 3, 5.5, (2, 3, 3)))
    assert red_can_score(position)
    assert not red_can_score(whole_turn(position, Level.HARD, 1))


@pytest.mark.parametrize("seed", range(3))
def test_hard_leaves_its_corner_and_beats_five_who_only_stand_in_goal(seed):
    spots = (4.5, 0.5), (3.5, 0.5), (5.5, 0.5), (4, 1.4), (5, 1.4)
    ours = [blue(one.id, *at, (one.speed, one.strength, one.kick)) for one, at in zip(ROSTER[::2], spots, strict=True)]
    theirs = [red(one.id, 2.5 + n, 9.5, (one.speed, one.strength, one.kick)) for n, one in enumerate(ROSTER[1::2])]
    position = table((0.5, 0.5), *ours, *theirs)
    while position.turn_number < 16 and not (position := whole_turn(position, Level.HARD, seed)).outcome:
        while position.returning:
            position = played(position, come_back(position))
        position = played(position, EndTurn())
    assert position.outcome
    assert position.outcome.winner is Team.BLUE


@pytest.mark.parametrize("level", Level)
def test_a_seed_repeats_a_game(level):
    assert play_game(level, Level.EASY, "again") == play_game(level, Level.EASY, "again")


def test_normal_beats_easy_from_either_side():
    wins = sum(play_game(Level.NORMAL, Level.EASY, seed).winner is Team.BLUE for seed in range(10))
    wins += sum(play_game(Level.EASY, Level.NORMAL, seed).winner is Team.RED for seed in range(10))
    assert wins >= 15


def test_a_summary_counts_sides_starters_and_characters():
    teams = {Team.BLUE: ("zip",), Team.RED: ("pip",)}
    games = [(Team.BLUE, Team.BLUE, 4), (Team.BLUE, Team.RED, 6), (Team.RED, Team.RED, 9), (None, Team.RED, 20)]
    assert summarise(GameRecord(*game, teams) for game in games) == {
        "games": 4,
        "blue_wins": 2,
        "red_wins": 1,
        "draws": 1,
        "starter_wins": 2,
        "median_turns": 7.5,
        "characters": {
            "pip": {"games": 4, "wins": 1, "win_share": 0.25},
            "zip": {"games": 4, "wins": 2, "win_share": 0.5},
        },
    }
