import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bugbox.data.errors import StorageError
from bugbox.data.schema import bundled_migrations, prepare

SAMPLES = Path(__file__).parents[1] / "samples"


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_every_format_has_a_stored_sample():
    formats = range(1, len(bundled_migrations()) + 1)
    assert sorted(path.name for path in SAMPLES.glob("format-*.sql")) == [f"format-{number}.sql" for number in formats]


def test_a_later_migration_runs_once_and_keeps_the_data(tmp_path):
    path = tmp_path / "new" / "folder" / "bugbox.db"
    prepare(path)
    query(path, "INSERT INTO heartbeats VALUES (0, 1)")
    for _ in range(2):
        prepare(path, [*bundled_migrations(), "UPDATE heartbeats SET at = at + 1; -- a ; in a comment\nSELECT ';'"])
    assert query(path, "SELECT * FROM heartbeats") == [(0, 2)]


def test_a_failed_migration_leaves_nothing_behind(tmp_path):
    path = tmp_path / "bugbox.db"
    prepare(path)
    before = query(path, "SELECT name FROM sqlite_master"), query(path, "PRAGMA user_version")
    with pytest.raises(StorageError, match="nowhere"):
        prepare(path, [*bundled_migrations(), "CREATE TABLE one (a);", "CREATE TABLE two (a); DROP TABLE nowhere;"])
    assert (query(path, "SELECT name FROM sqlite_master"), query(path, "PRAGMA user_version")) == before


@pytest.mark.parametrize(
    ("statement", "named"),
    [("PRAGMA user_version = 999", "upgrade Bugbox"), ("PRAGMA application_id = 7", "another program")],
)
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, statement, named):
    path = tmp_path / "bugbox.db"
    prepare(path)
    query(path, statement)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=named):
        prepare(path)
    assert path.read_bytes() == before
