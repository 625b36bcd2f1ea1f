import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bugbox.data.backup import back_up
from bugbox.data.errors import StorageError
from bugbox.data.schema import bundled_migrations, prepare

SAMPLES = Path(__file__).parents[1] / "samples"


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_todays_format_has_a_stored_sample():
    assert (SAMPLES / f"format-{len(bundled_migrations())}.sql").exists()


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
    path.chmod(0o644)
    before = path.read_bytes(), path.stat().st_mode
    with pytest.raises(StorageError, match=named):
        prepare(path)
    assert (path.read_bytes(), path.stat().st_mode) == before


@pytest.mark.skipif(os.name != "posix", reason="these are POSIX modes")
def test_the_database_its_companions_new_folders_and_backups_are_the_owners_alone(tmp_path):
    def modes():
        return {path.name: path.stat().st_mode & 0o777 for path in tmp_path.rglob("*")}

    path, umask = tmp_path / "new" / "folder" / "a.db", os.umask(0)
    private = {"new": 0o700, "folder": 0o700} | dict.fromkeys(("a.db", "a.db-wal", "a.db-shm", "copy.db"), 0o600)
    try:
        prepare(path)
        with closing(sqlite3.connect(path)) as running:
            running.execute("SELECT * FROM sqlite_master")
            back_up(path, tmp_path / "copy.db")
            assert modes() == private
            for file in path.parent.iterdir():
                file.chmod(0o664)
            path.parent.chmod(0o755)
            (tmp_path / "link").symlink_to(path)
            prepare(tmp_path / "link")
            assert modes() == private | {"folder": 0o755, "link": 0o600}
    finally:
        os.umask(umask)
    assert query(tmp_path / "copy.db", "PRAGMA user_version") == [(len(bundled_migrations()),)]
