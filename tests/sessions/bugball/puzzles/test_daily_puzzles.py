"""The puzzles that ship. `python -m scripts.puzzles check` tries the dearer checks on all of them."""

from datetime import date, timedelta
from itertools import combinations, pairwise

import pytest

from bugbox.sessions.bugball.puzzles.daily import FIRST_DAY, mirror, number_of, puzzle_count, puzzle_for
from scripts.puzzles import checks, variety

LAP = timedelta(puzzle_count())
DAYS = [FIRST_DAY + timedelta(number) for number in range(LAP.days)]


def test_every_puzzle_and_its_mirror_image_is_solved_through_the_rules():
    assert len(DAYS) > 2 * 366
    for day in (*DAYS, *(day + LAP for day in DAYS)):
        puzzle = puzzle_for(day)
        assert checks.is_solved(puzzle), day
        assert puzzle.needs == (3 if f"{day:%w}" in "560" else 2), day


@pytest.mark.parametrize("number", range(0, 2 * LAP.days, 113))
def test_a_sample_keeps_every_promise(number):
    day = FIRST_DAY + timedelta(number)
    assert list(checks.faults(puzzle_for(day), checks.needed_on(day))) == []


def test_after_the_last_they_go_round_mirrored():
    first = puzzle_for(FIRST_DAY)
    mirrored = puzzle_for(FIRST_DAY + LAP)
    assert mirrored.position == mirror(first.position) != first.position
    assert mirrored.position.ball.x == pytest.approx(first.position.field.width - first.position.ball.x)
    assert puzzle_for(FIRST_DAY - LAP) == mirrored
    assert puzzle_for(FIRST_DAY + 2 * LAP) == first
    assert [number_of(date(2026, 12, day)) for day in (1, 25)] == [1, 25]
    for day in (date.min, FIRST_DAY - timedelta(1), date.max):
        assert puzzle_for(day).needs == checks.needed_on(day)


def test_no_two_are_alike_and_no_idea_comes_two_days_running():
    puzzles = [puzzle_for(day) for day in DAYS]
    assert all(one.idea != other.idea for one, other in pairwise([*puzzles, puzzles[0]]))
    shapes = map(variety.shape_of, puzzles[::4])
    assert min(variety.difference(*pair) for pair in combinations(shapes, 2)) >= variety.LEAST_DIFFERENCE
