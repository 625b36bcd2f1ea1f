"""The script that makes the puzzles, and above all that its checks can fail."""

from datetime import timedelta

from msgspec.structs import replace

from bugbox.games.bugball.actions import Kick, Move
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.tactics import after
from bugbox.sessions.bugball.puzzles.daily import FIRST_DAY, Puzzle, puzzle_for
from scripts.puzzles import checks, making, proof


def open_goal(ball_y=7.6, runner_y=5.6):
    kicker = Piece("grom", 2, 5, 2, Team.BLUE, Point(4.5, runner_y))
    pieces = kicker, Piece("zip", 4, 2, 2, Team.RED, Point(0.5, 0.5))
    return Position(Field(), Phase.PLAY, Team.BLUE, Team.BLUE, pieces, ball=Point(4.5, ball_y))


def test_a_seed_repeats_and_makes_a_sound_puzzle():
    line = next(making.make(seed=5))
    assert line == next(making.make(seed=5))
    assert list(checks.faults(line.puzzle(), needs=2)) == []


def test_the_proof_counts_a_near_miss_as_a_goal():
    assert proof.may_score_alone(open_goal(ball_y=7.45))
    assert not proof.may_score_alone(open_goal(ball_y=7.3))
    assert proof.may_score_alone(open_goal(runner_y=4.55))
    assert not proof.may_score_alone(open_goal(runner_y=4.4))


def test_the_proof_never_denies_a_goal_that_can_be_played():
    for number in range(70):
        position, solution, _ = puzzle_for(FIRST_DAY + timedelta(number))
        moves = [index for index, action in enumerate(solution) if isinstance(action, Move)]
        for index, action in enumerate(solution[:-1]):
            if index == moves[-2]:
                assert proof.may_score_in_pairs(position)
            if index == moves[-1]:
                assert proof.may_score_alone(position)
            position = after(position, action)


def test_an_open_goal_is_no_puzzle():
    straight = Puzzle(open_goal(), (Move("grom", (0, 0)), Kick((0, 0))))
    assert set(checks.faults(straight, needs=2)) >= {
        "its solution takes 1 characters, not 2",
        "one character may score alone",
        "tapping the first choice scores",
    }


def test_a_spoilt_solution_is_found_out():
    puzzle = puzzle_for(FIRST_DAY)
    *before, kick = puzzle.solution

    def faults(flips, needs=2):
        return list(checks.faults(puzzle._replace(solution=(*before, replace(kick, flips=flips))), needs))

    assert faults(tuple(bearing + 180 for bearing in kick.flips)) == ["its solution does not score for certain"]
    assert faults((*kick.flips[:-1], kick.flips[-1] + 0.001)) == ["the buttons do not offer its solution"]
    assert "two characters may be enough" in faults(kick.flips, needs=3)
