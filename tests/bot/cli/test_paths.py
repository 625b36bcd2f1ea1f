"""Paths that cannot be used, for the database, a backup and the referee's pictures."""

import errno
import os
import shutil
import sqlite3
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from bugbox.bot.cli.main import bugbox
from bugbox.data import schema
from tests.bot.cli.running import refusal

pytestmark = [pytest.mark.usefixtures("things"), pytest.mark.skipif(os.name != "posix", reason="POSIX paths")]
UNUSABLE = [
    ("file/a", "file is a file, not a folder"),
    ("file/deeper/a", "file is a file, not a folder"),
    ("dangling", "link"),
    ("dangling/a", "dangling is a link to gone/away"),
    ("loop/a", "loop is a link to loop"),
    pytest.param("a" * 300, "too long", id="long"),
]
UNUSABLE_FOR_SQLITE = [
    *UNUSABLE,
    ("pipe", "a device or a pipe"),
    pytest.param("a" * 250, "too long", id="no room for a suffix"),
    pytest.param("/".join(["a" * 200] * 3), "too long", id="too deep"),
]
FOLDERS = [("folder", "folder is a folder, not a file"), (".", "is a folder, not a file"), ("new/", "names a folder")]


@pytest.fixture
def things(empty_folder, monkeypatch):
    # Not in pytest's folder, which another user cannot enter.
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.chdir(folder)
        Path(folder).chmod(0o777)
        Path("folder").mkdir()
        Path("locked").mkdir(0o555)
        Path("file").write_text('{"game": "beetle", "players": 2, "rolls": [6]}')
        Path("dangling").symlink_to("gone/away")
        Path("loop").symlink_to("loop")
        os.mkfifo("pipe")
        schema.prepare(Path("good.db"))
        monkeypatch.setenv("DISCORD_TOKEN", "secret")
        monkeypatch.setenv("BUGBOX_DATABASE", "good.db")
        before = sorted(Path().rglob("*"))
        yield
        assert sorted(Path().rglob("*")) == before


@contextmanager
def not_as_root():
    was_root = os.getuid() == 0
    if was_root:
        os.chown("good.db", 65534, -1)
        os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        if was_root:
            os.setresuid(0, 0, 0)


@pytest.mark.parametrize(("path", "cause"), [*UNUSABLE_FOR_SQLITE, *FOLDERS, ("file", "not a database")])
def test_an_unusable_database(monkeypatch, path, cause):
    monkeypatch.setenv("BUGBOX_DATABASE", path)
    assert cause in refusal(78, "run")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        *UNUSABLE_FOR_SQLITE,
        ("nodir/c.db", "there is no folder nodir"),
        ("nodir/", "there is no folder nodir"),
        ("file", "exists already"),
    ],
)
def test_an_unusable_backup(path, cause):
    assert cause in refusal(1, "backup", path)


@pytest.mark.parametrize(
    ("path", "cause"), [("none.db", "no database"), ("folder", "is a folder"), ("file", "not a database")]
)
def test_a_backup_of_what_is_no_database(monkeypatch, path, cause):
    monkeypatch.setenv("BUGBOX_DATABASE", path)
    said = refusal(1, "backup", "copy.db")
    assert cause in said
    assert str(Path(path).absolute()) in said


@pytest.mark.parametrize("name", ["file:copy.db", "it's ?#% å.db", os.fsdecode(b"\xe5.db")], ids=ascii)
def test_a_backup_may_have_any_name(name):
    assert CliRunner().invoke(bugbox, ["backup", name]).exit_code == 0
    assert Path(name).read_bytes().startswith(b"SQLite format 3")
    Path(name).unlink()


@pytest.mark.parametrize(("path", "cause"), [*UNUSABLE, ("file", "file is a file, not a folder")])
def test_an_unusable_folder_for_pictures(path, cause):
    assert cause in refusal(2, "referee", "file", "--pictures", path)


def test_what_this_user_may_not_write(monkeypatch):
    # What is loaded on first use may be out of that user's reach.
    assert "is a file" in refusal(2, "referee", "file", "--pictures", "file")
    monkeypatch.setattr(schema, "bundled_migrations", schema.bundled_migrations().copy)
    with not_as_root():
        assert "lacks permission for locked" in refusal(1, "backup", "locked/a")
        assert "lacks permission for locked" in refusal(2, "referee", "file", "--pictures", "locked/a")
        Path("good.db").chmod(0o400)
        assert f"lacks permission for {Path('good.db').resolve()}" in refusal(78, "run")
        for path in ("locked/a", "locked/deeper/a"):
            monkeypatch.setenv("BUGBOX_DATABASE", path)
            assert f"lacks permission for {Path('locked').resolve()}." in refusal(78, "run")


@pytest.mark.parametrize(
    ("number", "status", "cause"),
    [(errno.ENOSPC, 75, "disk is full"), (errno.EDQUOT, 75, "disk is full"), (errno.EROFS, 78, "read-only disk")],
)
def test_a_disk_that_takes_no_new_file(monkeypatch, number, status, cause):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(Path, "touch", fail)
    assert cause in refusal(1, "backup", "copy.db")
    monkeypatch.setenv("BUGBOX_DATABASE", "new.db")
    assert cause in refusal(status, "run")


def test_a_disk_that_fills_during_a_migration_gives_a_status_that_is_retried(monkeypatch):
    migrations = [*schema.bundled_migrations(), "PRAGMA max_page_count = 1; CREATE TABLE big AS SELECT zeroblob(1e6)"]
    monkeypatch.setattr(schema, "bundled_migrations", migrations.copy)
    assert "the disk is full" in refusal(75, "run")
    assert "the disk is full" in refusal(75, "run")
    assert len([*Path("good.db-backups").iterdir()]) == 1, "one backup does for any number of tries"
    for folder in ("locks", "backups"):
        shutil.rmtree(f"good.db-{folder}")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
def test_a_disk_that_fills_leaves_no_half_picture():
    Path("folder/001-beetle.png").symlink_to("/dev/full")
    assert "the disk is full" in refusal(2, "referee", "file", "--pictures", "folder")


def test_an_old_sqlite_is_refused_before_anything_is_made(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setenv("BUGBOX_DATABASE", "new.db")
    assert "SQLite 3.34.1, and Bugbox needs 3.35" in refusal(78, "run")
