"""Whatever uses up a try says so first. These tap the real puzzles' screens, with no Discord."""

from copy import copy
from datetime import date, timedelta

import pytest

from bugbox.bot.bugball.puzzles import playing, words
from bugbox.bot.chat.screen import Buttons
from bugbox.data.records import Player
from bugbox.games.bugball.actions import Move
from bugbox.games.bugball.events import Moved
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Controls, Steering, mode_of
from bugbox.sessions.bugball.offers.subject import subject_of
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.daily import FIRST_DAY, puzzle_count, puzzle_for
from bugbox.sessions.bugball.puzzles.exercise import Exercise, ExerciseKind, first_try
from bugbox.sessions.bugball.puzzles.lessons import lesson

BALL_BESIDE_A_DEFENDER = date(2030, 3, 6)


def daily(day):
    puzzle = puzzle_for(day)
    return Exercise(ExerciseKind.DAILY, puzzle.position, puzzle.solution, day=day)


def board_of(exercise):
    return PuzzleBoard(Player(1, "Ada", "ada"), 1, 0, first_try(exercise), None)


def text_of(board):
    return "\n".join(block for block in playing.screen(board).blocks if isinstance(block, str))


def buttons_of(board, verb):
    rows = (block.buttons for block in playing.screen(board).blocks if isinstance(block, Buttons))
    return [button for buttons in rows for button in buttons if button and button.enabled and button.tap.verb == verb]


def tapped(board, button):
    playing.on_tap(after := copy(board), button.tap)
    return after


def choosing(board, who):
    return tapped(board, next(button for button in buttons_of(board, "who") if button.tap.argument == who))


def steered(board, move):
    board = copy(board)
    board.controls = Controls(Steering(subject_of(move), move.flips))
    return board


def count_warnings(board, verb):
    """Taps each of these buttons, and holds what it said against what it did."""
    buttons = buttons_of(board, verb)
    spends = [tapped(board, button).attempt.is_try_spent for button in buttons]
    assert [button.emoji == "🔒" for button in buttons] == spends
    assert ("🔒 lands on the ball, and **uses this try**" in text_of(board)) == any(spends)
    return sum(spends)


def test_a_numbered_choice_a_square_and_steering_each_say_so_first():
    exercise = daily(BALL_BESIDE_A_DEFENDER)
    tackle = exercise.solution[0]
    board = choosing(board_of(exercise), tackle.who)
    # The way to the ball, and the tackle.
    assert count_warnings(board, "choose") >= 2
    keypad = tapped(board, *buttons_of(board, "square"))
    assert sum(count_warnings(tapped(keypad, column), "choose") for column in buttons_of(keypad, "column"))
    assert count_warnings(steered(board, tackle), "confirm") == 1
    assert count_warnings(steered(board, Move(tackle.who, tackle.flips[:1])), "confirm") == 0


def test_a_second_landing_says_that_it_takes_undo_away():
    exercise = daily(BALL_BESIDE_A_DEFENDER)
    board = board_of(exercise)
    for action in exercise.solution[:2]:
        board.act(action)
    assert board.attempt.is_try_spent
    assert buttons_of(board, "undo")
    board = steered(board, exercise.solution[2])
    [confirm] = buttons_of(board, "confirm")
    assert (confirm.emoji, "🔒 lands on the ball, with no Undo" in text_of(board)) == ("🔒", True)
    assert not buttons_of(tapped(board, confirm), "undo")


def test_every_hint_and_solution_tells_of_a_landing_before_the_scorer_s():
    early = 0
    for number in range(puzzle_count()):
        exercise = daily(FIRST_DAY + timedelta(number))
        landings = [
            (position, action)
            for position, action, step in zip(exercise.on_the_way(), exercise.solution, exercise.steps(), strict=True)
            if isinstance(step.events[0], Moved) and step.events[0].hit_ball
        ]
        (position, move), *later = landings
        assert (f"{name_of(move.who)} lands on the ball too" in words.hint(exercise)) == bool(later), exercise.day
        board = board_of(Exercise(ExerciseKind.DAILY, position, exercise.solution, day=exercise.day))
        assert [button.emoji for button in buttons_of(steered(board, move), "confirm")] == ["🔒"], exercise.day
        early += bool(later)
    assert early


@pytest.mark.parametrize("number", [1, 4])
def test_a_lesson_has_no_try_to_warn_of(number):
    board = choosing(board_of(lesson(number)), lesson(number).puzzle.movers[-1])
    assert mode_of(board.controls).choices
    assert "🔒" not in [*text_of(board), *(button.emoji for button in buttons_of(board, "choose"))]


def test_a_kick_that_bends_is_what_the_instruction_allows():
    bent = lesson(3)
    assert len(set(bent.solution[-1].flips)) > 1
    board = board_of(Exercise(ExerciseKind.DAILY, bent.start, bent.solution, day=FIRST_DAY))
    assert "kick may bend, but must go in without the crawl" in text_of(board)
    assert "straight" not in text_of(board)
    for action in bent.solution:
        board.act(action)
    assert board.attempt.is_solved
