"""What an album finds in a database from before there were albums."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bugbox.data.schema import prepare

TESTS = Path(__file__).parents[1]
RELEASE, SAMPLE = TESTS / "releases" / "74db2c6" / "database.sql", TESTS / "samples" / "format-1.sql"
MATCH = "'$[#-1].match"


def migrated(tmp_path, dump, *changes):
    """Each person's beetles by species, and the levels that they have beaten."""
    path = tmp_path / "bugbox.db"
    with closing(sqlite3.connect(":memory:")) as old, closing(sqlite3.connect(path)) as file:
        old.executescript(";".join([dump.read_text("utf-8"), *changes]))
        old.backup(file)
    prepare(path)
    with closing(sqlite3.connect(path)) as file:
        return [
            file.execute(f"SELECT username, {what} JOIN people ON id = person_id GROUP BY 1, 2").fetchall()
            for what in ("species, sum(finished) FROM beetles", "level, count(*) FROM computer_wins")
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
