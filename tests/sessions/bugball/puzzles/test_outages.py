"""A date for which the bot was down ends nobody's streak."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from bugbox.data import puzzles, uptime
from bugbox.data.database import Database
from bugbox.data.records import Shards
from bugbox.data.schema import bundled_migrations, prepare
from tests.sessions.bugball.puzzles.traveller import AUCKLAND, HAWAII, LONDON

ONLY, FIRST, SECOND = Shards(1, [0]), Shards(2, [0]), Shards(2, [1])


async def beat(ada, shards=ONLY):
    await uptime.note(ada.stack.database, shards, ada.stack.time, (), longest_gap=20)


async def up(ada, until, *processes):
    """Heartbeats from now on, too close together to leave out a date."""
    now = ada.stack.time
    ada.at(until)
    for moment in (*range(int(now), int(ada.stack.time), 12 * 3600), ada.stack.time):
        ada.stack.time = moment
        for shards in processes or [ONLY]:
            await beat(ada, shards)


async def down(ada, until, shards=ONLY):
    ada.at(until)
    await beat(ada, shards)


@pytest.mark.parametrize(
    ("began", "ended", "streak"),
    [
        ("10T13:00", "12T08:00", 2),
        ("11T00:30", "11T23:30", 2),
        ("11T02:00", "12T08:00", 1),
        ("10T13:00", "11T22:00", 1),
    ],
)
async def test_only_a_whole_date_is_excused(ada, began, ended, streak):
    await ada.solve("10T12:00", LONDON)
    await up(ada, began)
    await down(ada, ended)
    await up(ada, "12T12:00")
    assert await ada.streak(LONDON) == streak - 1
    assert await ada.solve("12T12:00", LONDON) == (12, streak)
    assert await puzzles.best_streak(ada.stack.database, 1) == streak


async def test_a_date_missed_before_or_after_the_outage_still_ends_it(ada):
    await ada.solve("09T12:00", LONDON)
    await up(ada, "10T23:00")
    await down(ada, "12T08:00")
    assert await ada.solve("12T08:00", LONDON) == (12, 1)
    await down(ada, "14T12:00")
    assert await ada.streak(LONDON) == 1
    await up(ada, "15T12:00")
    assert await ada.streak(LONDON) == 0
    assert await ada.solve("15T12:00", LONDON) == (15, 1)


async def test_the_date_is_that_of_the_zone_last_played_in(ada):
    await ada.solve("09T12:00", LONDON)
    await ada.solve("10T06:00", AUCKLAND)
    await up(ada, "10T10:00")
    await down(ada, "11T12:00")
    # The 11th is still on in London, but it is not asked for.
    assert await ada.solve("11T19:00", AUCKLAND) == (12, 3)
    assert await ada.solve("11T20:00", LONDON) == (11, 4)


async def test_going_west_for_an_excused_date_does_no_harm(ada):
    await ada.solve("10T12:00", LONDON)
    await beat(ada)
    await down(ada, "12T05:00")
    await ada.open("12T06:00", LONDON)
    assert await ada.solve("12T07:00", HAWAII, 11) == (11, 2)
    assert await ada.solve("12T08:00", LONDON) == (12, 3)


async def test_giving_up_on_an_excused_date_costs_no_more_than_leaving_it(ada):
    await ada.solve("10T12:00", LONDON)
    await beat(ada)
    await down(ada, "12T05:00")
    await ada.open("12T06:00", HAWAII)
    await ada.attempts.apply(ada.player, ada.board.id, lambda board: board.give_up())
    assert await ada.solve("12T08:00", LONDON) == (12, 2)


@pytest.mark.parametrize("afterwards", [None, SECOND, ONLY], ids=["still down", "back", "no longer run"])
async def test_one_process_of_several_that_is_down_excuses_the_date_for_all(ada, afterwards):
    await ada.solve("10T12:00", LONDON)
    await beat(ada, SECOND)
    await up(ada, "12T08:00", FIRST)
    if afterwards:
        await beat(ada, afterwards)
    assert await ada.solve("12T08:00", LONDON) == (12, 2)


async def test_several_processes_that_are_up_excuse_nothing(ada):
    await ada.solve("10T12:00", LONDON)
    await up(ada, "12T08:00", FIRST, SECOND)
    assert await ada.solve("12T08:00", LONDON) == (12, 1)


async def test_a_clock_that_was_set_ahead_and_back_excuses_nothing(ada):
    await ada.solve("10T12:00", LONDON)
    await beat(ada)
    await down(ada, "30T12:00")
    await down(ada, "10T13:00")
    await up(ada, "12T08:00")
    assert await ada.solve("12T08:00", LONDON) == (12, 1)


async def test_a_streak_outlives_an_outage_that_is_longer_than_dates_are_kept(ada, stack):
    await ada.solve("09T12:00", LONDON)
    await ada.solve("10T12:00", LONDON)
    await beat(ada)
    for hours in (11.5, 0):
        stack.time += 40 * 86400 + hours * 3600
        await beat(ada)
        await ada.attempts.tick()
        assert await ada.streak(LONDON) == 2
        assert await stack.query("SELECT day FROM puzzle_days") == [("2027-01-10",)]
        assert await stack.query("SELECT * FROM puzzle_visits") == await stack.query("SELECT * FROM people") == []
    for _half_day in range(8):
        stack.time += 43200
        await beat(ada)
    await ada.attempts.tick()
    assert await stack.query("SELECT day FROM puzzle_days") == []


async def test_an_older_database_keeps_its_lessons_and_streaks(tmp_path):
    path, migrations = tmp_path / "bugbox.db", bundled_migrations()
    prepare(path, migrations[:7])
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("INSERT INTO puzzlers VALUES (1, 1, 7200, 9, 3), (2, 2, NULL, 0, 0), (3, 3, NULL, 0, 6)")
        old.execute("INSERT INTO puzzle_days VALUES (1, '2027-01-10', 5, 0, 1, 1, 4, 9)")
    await (database := Database(path)).open()
    found = [await puzzles.puzzler(database, user_id) for user_id in (1, 2, 3)]
    await database.close()
    assert [one.lessons_solved for one in found] == [{1, 2, 3}, set(), {1, 2, 3, 4, 6, 7}]
    assert found[0].days == {date(2027, 1, 10): puzzles.Day(5, False, 1, True, 4, streak=9, utc_offset=7200)}
