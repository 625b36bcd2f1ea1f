"""It takes both a square and Steer, and the goal that it shuts is really shut."""

import cmath
import math
import sqlite3
from contextlib import closing
from copy import copy

import pytest

from bugbox.data import puzzles
from bugbox.data.database import Database
from bugbox.data.records import Player
from bugbox.data.schema import bundled_migrations, prepare
from bugbox.games.bugball.actions import Move
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import overlap
from bugbox.games.bugball.ground import point_of, spot_of
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.tactics import after, in_reach
from bugbox.sessions.bugball.choosing import picking_for, picking_in_column
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import first_try
from bugbox.sessions.bugball.puzzles.lessons import lesson


def numbers(position, who):
    return [offer.action for offer in picking_for(position, who).choices]


def numbers_and_squares(position, who):
    squares = [offer.action for column in "abcdefg" for offer in picking_in_column(position, who, column).choices]
    return numbers(position, who) + squares


def steering(_position, who):
    return [Move(who, (float(bearing),)) for bearing in range(0, 360, 3)]


def played(board, action):
    (board := copy(board)).act(action)
    return board


def endings(**ways):
    """Every board that comes of moving the two, in either order, each in their own way."""
    start = PuzzleBoard(Player(1, "Ada", "ada"), 1, 0, first_try(lesson(5)), None)
    for first, second in (list(ways), reversed(ways)):
        for opening in ways[first](start.attempt.position, first):
            board = played(start, opening)
            yield from (played(board, action) for action in ways[second](board.attempt.position, second))


@pytest.mark.parametrize(
    ("grom", "wump"), [(numbers, numbers), (numbers_and_squares, numbers_and_squares), (numbers, steering)]
)
def test_nothing_short_of_a_square_and_steering_solves_it(grom, wump):
    attempts = [board.attempt for board in endings(grom=grom, wump=wump)]
    assert len(attempts) >= 8
    assert all(attempt.miss and not attempt.is_solved for attempt in attempts)


def test_no_number_goes_to_the_square_that_the_lesson_names():
    exercise = lesson(5)
    moves = [exercise.solution[0], *numbers(exercise.start, "grom")]
    taught, *others = (square_of(exercise.start.field, after(exercise.start, one).piece("grom").at) for one in moves)
    assert taught == "c2"
    assert taught not in others


def a_kick_goes_in(position):
    """Flip by flip at every third degree, with no help from the route finder, and with the kicker out of the way."""
    field, spots = position.field, [spot_of(position.ball)]
    keepers = [piece.at for piece in position.team(Team.BLUE)]
    flips = [cmath.rect(1, math.radians(degrees)) for degrees in range(0, 360, 3)]
    for left in reversed(range(position.piece("ember").kick)):
        landings = (point_of(spot + flip) for spot in spots for flip in flips)
        near = (at for at in landings if field.distance_to_box(Team.BLUE, at) <= left + 0.5)
        free = {(round(at.x, 2), round(at.y, 2)): at for at in near if not any(overlap(at, one) for one in keepers)}
        if any(field.goal_touched(at) for at in free.values()):
            return True
        spots = [spot_of(at) for at in free.values()]
    return False


def test_the_goal_is_open_until_the_last_move_and_the_ball_is_out_of_reach():
    exercise = lesson(5)
    positions = [exercise.start, *(step.position for step in exercise.steps())]
    assert [a_kick_goes_in(position) for position in positions] == [True, True, False]
    assert not any(in_reach(piece, exercise.start.ball) for piece in exercise.start.unmoved)


async def test_the_old_fifth_stays_earned_but_ticks_no_lesson_and_its_boards_are_gone(tmp_path):
    path, migrations = tmp_path / "bugbox.db", bundled_migrations()
    prepare(path, migrations[:11])
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("INSERT INTO puzzlers (id, user_id, lessons_solved) VALUES (1, 1, 16), (2, 2, 47), (3, 3, 63)")
        old.executemany("INSERT INTO puzzle_boards VALUES (NULL, 1, ?, 0, 0, '', '')", [["lesson 4"], ["lesson 5"]])
    await (database := Database(path)).open()
    found = [(await puzzles.puzzler(database, user_id)).lessons_solved for user_id in (1, 2, 3)]
    boards = [name for (name,) in await database.read("SELECT name FROM puzzle_boards")]
    await database.close()
    assert (found, boards) == ([{7}, {1, 2, 3, 4, 6}, {1, 2, 3, 4, 6, 7}], ["lesson 4"])
