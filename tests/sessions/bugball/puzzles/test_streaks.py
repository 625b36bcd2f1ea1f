import pytest

from bugbox.data import puzzles
from bugbox.sessions.bugball.puzzles.attempts import TooLate
from bugbox.sessions.bugball.puzzles.exercise import ExerciseKind
from bugbox.sessions.bugball.puzzles.lessons import lesson
from tests.sessions.bugball.puzzles.traveller import AUCKLAND, HAWAII, LONDON


async def test_a_date_counts_once_and_going_east_skips_none(ada):
    assert await ada.solve("10T20:00", HAWAII) == (10, 1)
    assert await ada.solve("10T21:00", LONDON) == (10, 1)
    assert await ada.solve("12T06:00", LONDON) == (11, 2)
    assert await ada.solve("12T06:10", LONDON) == (12, 3)
    # By the channel's button, out of order.
    assert await ada.solve("13T12:00", AUCKLAND, 14) == (14, 1)
    assert await ada.solve("13T12:10", AUCKLAND) == (13, 5)
    ada.at("16T11:00")
    assert (await ada.streak(LONDON), await puzzles.best_streak(ada.stack.database, 1)) == (0, 5)


async def test_going_west_mends_no_streak_that_has_been_left_behind(ada):
    await ada.solve("10T12:00", LONDON)
    assert await ada.solve("12T06:00", LONDON) == (12, 1)
    assert await ada.solve("12T07:00", HAWAII) == (11, 1)
    assert await ada.solve("13T12:00", LONDON) == (13, 2)


async def test_practice_is_no_rehearsal_for_a_zone_where_the_date_is_still_on(ada):
    await ada.solve("12T06:00", LONDON, 11)
    assert (await ada.open("12T07:00", HAWAII)).kind is ExerciseKind.PRACTICE


async def test_a_rehearsal_is_not_forgotten_for_opening_many_other_boards(ada):
    await ada.solve("12T06:00", LONDON, 11)
    for day in range(1, 11):
        await ada.open("12T06:30", LONDON, day)
    for number in range(1, 7):
        await ada.attempts.open(ada.player, lesson(number))
    assert (await ada.open("12T07:00", HAWAII)).kind is ExerciseKind.PRACTICE


async def test_an_attempt_counts_just_after_midnight_but_not_the_next_noon(ada):
    await ada.solve("10T12:00", LONDON)
    await ada.open("11T23:58", LONDON)
    assert await ada.solve("12T00:05", LONDON) == (11, 2)
    await ada.open("12T00:10", LONDON)
    ada.at("13T12:00")
    with pytest.raises(TooLate):
        await ada.finish()
    assert await ada.solve("13T12:00", LONDON, 12) == (12, 0)


async def test_only_the_records_are_kept_for_long(ada, stack):
    await ada.solve("10T12:00", LONDON)
    for day in range(1, 10):
        await ada.open("10T12:00", LONDON, day)
    for number in range(1, 7):
        await ada.attempts.open(ada.player, lesson(number))
    await ada.attempts.open_day(stack.ben.player, LONDON, None)
    assert await stack.query("SELECT count(*) FROM puzzle_boards") == [(12 + 2,)]
    stack.time += 40 * 86400
    await ada.attempts.tick()
    for table in ("puzzle_boards", "puzzle_days", "puzzle_visits", "people"):
        assert await stack.query(f"SELECT * FROM {table}") == []
    assert await stack.query("SELECT user_id, best_streak FROM puzzlers") == [(1, 1)]
