"""The bot's own backups, `bugbox backup` into a folder, and `bugbox restore`."""

import asyncio
import logging
import os
import shutil
import sqlite3
import time
from collections import namedtuple
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from bugbox.bot.cli import running
from bugbox.bot.cli.config import load_config
from bugbox.bot.cli.housekeeping import Housekeeping
from bugbox.bot.cli.main import bugbox
from bugbox.data import backup, schema
from bugbox.data.backup_folder import DAILY
from bugbox.data.database import Database
from bugbox.data.forgotten import digest
from bugbox.data.locks import claim_shards
from bugbox.data.records import Shards
from tests.bot.cli.running import refusal
from tests.bot.club import stop
from tests.bot.nights import DAY
from tests.bot.playing import bugball_game
from tests.bot.recount import recount

SAMPLES = Path(__file__).parents[2] / "samples"
Usage = namedtuple("Usage", "total used free")


def query(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def run(*arguments):
    result = CliRunner().invoke(bugbox, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def files(folder):
    return sorted(one.name for one in folder.glob("*.db*"))


@pytest.fixture
def config(empty_folder, monkeypatch):
    """With the games of the first sample, in their first format."""
    with closing(sqlite3.connect("games.db")) as database:
        database.executescript((SAMPLES / "format-1.sql").read_text())
    monkeypatch.setenv("BUGBOX_DATABASE", "games.db")
    return load_config()


class Days:
    """Housekeeping, looked at once an hour."""

    def __init__(self, config):
        schema.prepare(config.database)
        self.now = time.time()
        self._keeping = Housekeeping(
            Database(config.database), config.backups, lambda: Shards(1, [0]), lambda: self.now
        )

    def go_by(self, days):
        for _hour in range(round(24 * days)):
            self._keeping.look()
            self.now += 3600


def test_one_is_made_a_day_and_kept_for_seven_and_the_host_s_own_stay(config):
    days = Days(config)
    days.go_by(0.5)
    run("backup", config.backups.path)
    (config.backups.path / "other-2020-01-01T000000Z-daily.db").touch()
    days.go_by(10)
    made = [one for one in files(config.backups.path) if one.startswith("games")]
    assert [one.endswith("-daily.db") for one in made] == [False, *[True] * 7]
    assert (len(files(config.backups.path)), recount(config.backups.latest().path)) == (9, [])
    assert [one.stat().st_mode & 0o777 for one in (config.backups.path, config.backups.latest().path)] == [0o700, 0o600]


def test_a_damaged_database_is_not_backed_up_and_does_not_outlast_the_last_good_copy(config, caplog):
    days = Days(config)
    days.go_by(2)
    good = config.backups.latest().path
    query(config.database, "PRAGMA wal_checkpoint(TRUNCATE)")
    with config.database.open("rb+") as file:
        file.seek(2 * 4096)
        file.write(b"\xff" * 4 * 4096)
    days.go_by(9)
    assert (files(config.backups.path), "No backup could be made" in caplog.text) == ([good.name], True)


def test_a_copy_that_is_not_whole_is_never_kept(config, monkeypatch):
    monkeypatch.setattr(backup, "_copy", lambda source, copy, _off: copy.write_bytes(source.read_bytes()[:-5000]))
    assert "Cannot back up" in refusal(1, "backup", "copy.db")
    assert files(Path()) == ["games.db"]


def test_on_a_disk_that_is_short_the_oldest_make_room_and_none_fills_it(config, monkeypatch, caplog):
    days, room = Days(config), [3]

    def usage(_path):
        return Usage(
            0, 0, backup.room_needed(config.database) - (len(files(config.backups.path)) > room[0] + is_copying())
        )

    def is_copying():
        return any(one.endswith("unfinished") for one in files(config.backups.path))

    monkeypatch.setattr(shutil, "disk_usage", usage)
    days.go_by(6)
    assert (len(files(config.backups.path)), days.now - config.backups.latest().at) == (4, pytest.approx(DAY, abs=1))
    room[0] = 0
    days.go_by(1)
    assert (len(files(config.backups.path)), "the disk has" in caplog.text) == (1, True)


@pytest.mark.parametrize("word", ["off", "No", "0", '"false"'])
def test_switched_off_none_is_made_and_the_old_ones_run_out(config, monkeypatch, word):
    Days(config).go_by(1)
    monkeypatch.setenv("BUGBOX_BACKUPS", word)
    Days(load_config()).go_by(8)
    assert (files(config.backups.path), Path(word).exists()) == ([], False)


def test_a_setting_moves_them(config, monkeypatch):
    monkeypatch.setenv("BUGBOX_BACKUPS", "~/safe/")
    Days(load_config()).go_by(1)
    assert (len(files(Path.home() / "safe")), config.backups.path.exists()) == (1, False)


@pytest.mark.parametrize(("folder", "left"), [("safe", 0), ("games.db/unusable", 1)])
def test_those_in_the_usual_folder_run_out_once_the_new_one_works(config, monkeypatch, folder, left):
    Days(config).go_by(1)
    monkeypatch.setenv("BUGBOX_BACKUPS", folder)
    Days(load_config()).go_by(8)
    assert len(files(config.backups.path)) == left


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_lost_database_stops_the_bot_and_the_command_that_it_names_mends_it(config, monkeypatch, lose):
    Days(config).go_by(1)
    games = query(config.database, "SELECT count(*) FROM sessions")[0][0]
    lose(config.database)
    monkeypatch.setenv("DISCORD_TOKEN", "secret")
    monkeypatch.setattr("bugbox.bot.cli.running._serve", None)
    assert (said := refusal(78, "run")) == refusal(1, "status")
    assert config.backups.latest().path.name in refusal(1, "restore", "misspelt.db")
    assert f"Games in it: {games}." in run(*said.split("`")[1].split()[1:])


def test_notes_of_the_forgotten_follow_a_backup_to_a_new_machine_and_a_new_name(config, monkeypatch):
    Days(config).go_by(1)
    [(user,)] = query(config.database, "SELECT min(user_id) FROM people")
    config.backups.forgotten.note(digest(user), time.time())
    alone = shutil.copy(copy := config.backups.latest().path, "alone.db")
    monkeypatch.setenv("BUGBOX_DATABASE", "new/renamed.db")
    assert "no notes of forgotten people were found" in run("restore", alone)
    for file in (copy, alone):
        assert "left out: 1" in run("restore", file)
        assert (user,) not in query("new/renamed.db", "SELECT user_id FROM people")


@pytest.mark.skipif(os.name != "posix", reason="only there do files have owners")
def test_root_does_not_restore_another_user_s_database(config, monkeypatch):
    run("backup", "copy")
    if os.geteuid() == 0:
        os.chown(config.database, 1234, -1)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert "not as root" in refusal(1, "restore", "copy")


def test_one_is_made_before_a_migration_and_without_it_nothing_is_migrated(config, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret")
    monkeypatch.setenv("BUGBOX_BACKUPS", "games.db/inside")
    assert "cannot first be backed up" in refusal(78, "run")
    assert query(config.database, "PRAGMA user_version") == [(1,)]
    monkeypatch.delenv("BUGBOX_BACKUPS")
    monkeypatch.setattr("bugbox.bot.cli.running._serve", lambda *_: asyncio.sleep(0))
    monkeypatch.setattr("bugbox.bot.cli.running.tune_memory", lambda: None)
    monkeypatch.setattr("bugbox.bot.cli.running.set_up_logging", lambda _level: None)
    for _start in range(2):
        run("run")
    [saved] = config.backups.path.iterdir()
    assert (saved.name.endswith("-upgrade.db"), query(saved, "PRAGMA user_version")) == (True, [(1,)])


def test_a_process_that_waited_for_another_s_migration_makes_no_second_backup(config, monkeypatch):
    @contextmanager
    def after_the_other(database):
        schema.prepare(database)
        yield

    monkeypatch.setattr(running, "one_at_a_time", after_the_other)
    assert (running._upgrade(config), config.backups.latest()) == (None, None)


def test_what_a_killed_restore_has_left_is_deleted(config):
    shutil.copy("games.db", "games.db.unfinished")
    Days(config).go_by(1 / 24)
    assert not Path("games.db.unfinished").exists()


def test_the_log_has_one_line_a_day(config, caplog):
    caplog.set_level(logging.INFO, "bugbox")
    days = Days(config)
    for _hour in range(48):
        query(config.database, f"REPLACE INTO heartbeats VALUES (0, {days.now})")
        query(config.database, f"REPLACE INTO processes VALUES (0, 1, '1', 0, {days.now})")
        days.go_by(1 / 24)
    days.go_by(1 + 1 / 24)
    lines = [one.getMessage() for one in caplog.records if "is well" in one.getMessage()]
    assert [line.startswith("All is well. Yesterday: games ") for line in lines] == [True, True, False]


def test_a_backup_into_a_folder_is_named_by_its_time_and_overwrites_nothing(config, monkeypatch):
    Path("nightly").mkdir()
    for now in (1.8e9, 1.8e9 + DAY):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        run("backup", "nightly")
    assert files(Path("nightly")) == ["games-2027-01-15T080000Z.db", "games-2027-01-16T080000Z.db"]
    assert "exists already" in refusal(1, "backup", "nightly/")


def test_a_restore_brings_an_old_copy_up_to_date_and_keeps_what_it_replaces(config):
    run("backup", "old.db")
    before = Path("old.db").read_bytes()
    schema.prepare(config.database)
    with closing(sqlite3.connect(config.database, isolation_level=None)) as crashed:
        crashed.execute("UPDATE people SET name = 'Since'")
        for suffix in ("", "-wal"):
            shutil.copy(f"games.db{suffix}", f"crashed{suffix}")
    for suffix in ("", "-wal"):
        shutil.move(f"crashed{suffix}", f"games.db{suffix}")
    kept = Path(run("restore", "old.db").splitlines()[-1].partition(": ")[2])
    names = "SELECT DISTINCT name = 'Since' FROM people"
    assert (query(config.database, names), query(kept, names)) == ([(0,)], [(1,)])
    assert (recount(config.database), Path("old.db").read_bytes(), config.database.stat().st_mode & 0o77) == (
        [],
        before,
        0,
    )
    run("restore", kept)
    assert query(config.database, names) == [(1,)]


def test_a_restore_replaces_a_database_that_is_damaged(config):
    run("backup", "good.db")
    config.database.write_bytes(b"rubbish" * 1000)
    Path("games.db-wal").write_bytes(b"more rubbish")
    run("restore", "good.db")
    assert (recount(config.database), next(config.backups.path.glob("*-replaced.db")).read_bytes()[:7]) == (
        [],
        b"rubbish",
    )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda copy: copy.unlink(), "no such file"),
        (lambda copy: copy.write_bytes(b""), "holds no games"),
        (lambda copy: copy.write_text("a letter" * 100), "not a database"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:-9000]), "malformed"),
        (lambda copy: query(copy, "PRAGMA application_id = 7"), "another program"),
        (lambda copy: query(copy, "PRAGMA user_version = 999"), "upgrade Bugbox"),
    ],
)
def test_a_bad_copy_is_refused_and_changes_nothing(config, spoil, cause):
    run("backup", "copy")
    spoil(Path("copy"))
    before = config.database.read_bytes()
    assert cause in refusal(1, "restore", "copy")
    assert (config.database.read_bytes(), files(Path())) == (before, ["games.db", "games.db-locks"])


def test_a_restore_is_refused_while_the_database_is_in_use(config):
    schema.prepare(config.database)
    run("backup", "copy")
    with claim_shards(config.database, 2, [1]):
        assert "Stop it first" in refusal(1, "restore", "copy")
    with closing(sqlite3.connect(config.database)) as other:
        other.execute("SELECT * FROM people").fetchall()
        assert "another program" in refusal(1, "restore", "copy")
    assert "the database itself" in refusal(1, "restore", "games.db")


@pytest.mark.bot(draws=False)
async def test_no_backup_brings_back_someone_who_was_forgotten_though_the_database_is_lost(
    club, empty_folder, monkeypatch
):
    monkeypatch.setenv("BUGBOX_DATABASE", str(club.path))
    backups = load_config().backups
    club._options["forgotten"] = backups.forgotten
    await club.restart()
    club.ben = club.member("Benedikta")
    await club.slash(club.cy, "beetle start", club.guild.create_text_channel("hall"))
    await club.confirm(club.cy, await club.slash(club.cy, "forget-me"))
    await club.restart(downtime=3600)
    await bugball_game(club)
    await club.slash(club.cy, "beetle start", table := club.guild.create_text_channel("table"))
    for guest in ("Mirabelle", "Tot"):
        await club.slash(club.cy, "beetle guest", table, name=guest)
    await club.env.advance_time(10)
    copy = await asyncio.to_thread(backups.make, DAILY, club.env.now().timestamp())

    await club.restart(downtime=6 * DAY)
    await club.confirm(club.ben, await club.slash(club.ben, "forget-me"))
    with club.env.time_context():
        await club.bot.parts.retention.forget_guest(club.cy.id, 1)
    backups.prune(club.env.now().timestamp())
    await stop(club.bot)
    club.path.unlink()
    assert "left out: 2" in await asyncio.to_thread(run, "restore", copy)

    stored = club.path.read_bytes()
    assert [word for word in (b"Benedikta", b"Mirabelle", club.ben.id.to_bytes(8)) if word in stored] == []
    assert str(club.ben.id) not in str([*backups.path.rglob("*")])
    await club.restart()
    assert club.query("SELECT name FROM people UNION SELECT guest_name FROM guests") == [("Ada",), ("Cy",), ("Tot",)]
    assert club.state_of(2).is_over
    backups.make(DAILY, club.env.now().timestamp() + 8 * DAY)
    backups.prune(club.env.now().timestamp() + 8 * DAY)
    assert backups.forgotten.since(0) == set()
