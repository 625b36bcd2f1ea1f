"""What an album finds in a database of an earlier format."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bugbox.data import album, seasons
from bugbox.data.database import Database
from bugbox.data.schema import bundled_migrations, prepare

TESTS = Path(__file__).parents[1]
RELEASE, SAMPLE = TESTS / "releases" / "74db2c6" / "database.sql", TESTS / "samples" / "format-1.sql"
MATCH = "'$[#-1].match"
OF_KIND = "times FROM albums JOIN people USING (user_id) WHERE kind ="


def migrated(tmp_path, dump, *changes):
    """Each person's beetles by species, and the levels that they have beaten."""
    path = tmp_path / "bugbox.db"
    with closing(sqlite3.connect(":memory:")) as old, closing(sqlite3.connect(path)) as file:
        old.executescript(";".join([dump.read_text("utf-8"), *changes]))
        old.backup(file)
    prepare(path)
    with closing(sqlite3.connect(path)) as file:
        return [
            file.execute(f"SELECT DISTINCT username, {what} ORDER BY 1, 2").fetchall()
            for what in (f"0 + item, {OF_KIND} 'beetle'", f"item, {OF_KIND} 'computer'")
        ]


def in_round(session_id, events):
    return f"UPDATE log SET events = {events} WHERE session_id = {session_id} AND instr(events, 'round_closed')"


def test_beetles_are_found_in_the_log_also_where_a_solo_game_left_no_result(tmp_path):
    solo = in_round(6, f"json_set(events, {MATCH}.seats[1].kind', 'computer')")
    unseated = "DELETE FROM seats WHERE session_id = 6 AND seat = 1; DELETE FROM results WHERE session_id = 6"
    assert migrated(tmp_path, RELEASE, solo, unseated) == [[("ada", 6, 2), ("ben", 4, 1)], []]


def test_a_guests_beetle_is_not_their_guardians(tmp_path):
    assert migrated(tmp_path, SAMPLE) == [[], []]


@pytest.mark.parametrize(
    "events",
    [
        f"json_set(events, {MATCH}.round.sheets[0].beetle.leg', 5)",  # a walkover
        f"json_remove(events, {MATCH}.round.winner')",
        "substr(events, 1, 300)",
        f"json_set(events, {MATCH}', 'text')",
        f"json_set(events, {MATCH}.round.sheets[0]', 'text')",
        f"json_set(events, {MATCH}.seats[0].look', 'text')",
    ],
)
def test_an_unfinished_or_damaged_round_is_passed_over(tmp_path, events):
    assert migrated(tmp_path, RELEASE, in_round(5, events))[0] == [("ada", 6, 1), ("ben", 4, 1)]


def test_only_a_win_over_the_computer_beats_a_level(tmp_path):
    levels = "UPDATE results SET computer = iif(won, 'hard', 'easy') WHERE game = 'bugball'"
    assert migrated(tmp_path, RELEASE, levels)[1] == [("ben", "hard", 1)]


async def test_an_upgrade_keeps_what_a_person_has_from_every_server(tmp_path):
    path = tmp_path / "bugbox.db"
    prepare(path, bundled_migrations()[:7])
    with closing(sqlite3.connect(path)) as old:
        old.executescript("""
            INSERT INTO people VALUES (1, 7, 5, 'Ada', 'ada', 0), (2, 7, 6, 'Ada', 'ada', 0), (3, 8, 5, 'B', 'b', 0);
            INSERT INTO beetles VALUES (1, 1, 3, 2), (2, 2, 3, 1), (2, 2, 0, 1), (1, 3, 4, 1);
            INSERT INTO computer_wins VALUES (3, 1, 'hard'), (4, 2, 'hard'), (5, 3, 'easy');
            INSERT INTO titles VALUES (6, 1, 'beetle', 5, 9, 0, 1), (7, 2, 'bugball', 6, 9, 0, 0),
                                      (8, 1, 'beetle', 5, 9, 70 * 86400, 1);
            INSERT INTO puzzlers (user_id, best_streak) VALUES (7, 4)""")
    database = Database(path)
    await database.open()
    await seasons.award_around(database, 7, 100 * 86400)
    found = await album.of(database, 7)
    await database.close()
    assert found == album.Collection({0: 1, 3: 3}, {"hard": 2}, {"beetle": 2, "bugball": 1}, months=2, best_streak=4)
