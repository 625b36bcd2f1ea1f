"""The doctor's checks that need no Discord: Python, fonts, the database, the disk and the backups."""

import os
import platform
import shutil
import time
from importlib.metadata import version
from pathlib import Path

from bugbox.bot.cli import status
from bugbox.bot.cli.config import Config
from bugbox.bot.cli.doctor.report import Report
from bugbox.data import backup, health, schema
from bugbox.data.backup_folder import BackupFolder
from bugbox.data.errors import StorageError
from bugbox.data.files import check_creatable, open_to_others, size_of
from bugbox.render import typefaces
from bugbox.render.encode import HAS_ISAL

CHECK_SECONDS, _BACKUP_CHECK_SECONDS = 15, 3
_FIRST_BACKUP_SECONDS = 600
_INSTALL_AGAIN = "install Bugbox again, with `-c requirements.lock`."


def check_python(report: Report) -> None:
    packages = ", ".join(f"{name} {version(name)}" for name in ("bugbox", "discord.py", "pillow"))
    report.ok("Python", f"{platform.python_version()} on {platform.system()} {platform.machine()}; {packages}")
    try:
        report.ok("SQLite", schema.sqlite_version())
    except StorageError as error:
        report.fault("SQLite", f"It is too old: {error}.", "install a newer Python, or a newer system.")
    if not HAS_ISAL:
        report.note("Python", "isal is not installed, so each picture takes a few milliseconds more.")


def check_fonts(report: Report) -> None:
    try:
        for face in typefaces.BUNDLED:
            typefaces.font(face, 20)
    except OSError:
        report.fault("Fonts", "A bundled font can't be read.", _INSTALL_AGAIN)
        return
    report.ok("Fonts", "The bundled ones are whole.")
    for letter, script, package in (
        ("ب", "Arabic or Hebrew", "libfribidi0"),
        ("語", "Chinese, Japanese or Korean", "fonts-noto-cjk"),
        ("😀", "emoji", "fonts-noto-color-emoji"),
    ):
        if typefaces.face_for(letter) is None:
            report.note("Fonts", f"Names in {script} get a stand-in in pictures. On Debian, install {package}.")


def check_database(report: Report, config: Config) -> None:
    path = config.database
    try:
        check_creatable(path)
    except (StorageError, OSError) as error:
        report.fault("Database", f"It can't be written: {error}.", "run as its owner, or change BUGBOX_DATABASE.")
        return
    if last := config.backups.last_of_a_lost_database():
        remedy = f"stop the bot, and `bugbox restore` the newest, from {status.local_time(last.at)}."
        report.fault("Database", "It is gone or empty, but it has backups.", remedy)
        return
    if not size_of(path):
        report.note("Database", "There is none yet. The bot makes it when it first starts.")
        return
    try:
        _check_contents(report, config)
    except StorageError as error:
        remedy = (
            "try again, with the bot stopped." if error.may_pass else "stop the bot, and `bugbox restore` a backup."
        )
        is_another = "another program" in str(error) or "upgrade" in str(error)
        report.fault("Database", f"It can't be used: {error}.", "check BUGBOX_DATABASE." if is_another else remedy)
    if any(open_to_others(path)):
        report.fault("Database", "Other users of this machine can read it.", "`chmod 600` it and its -wal and -shm.")


def _check_contents(report: Report, config: Config) -> None:
    soundness = health.check(config.database, CHECK_SECONDS)
    described = f"Format {soundness.format}, {status.megabytes(size_of(config.database))}"
    if soundness.was_checked:
        report.ok("Database", f"{described}, and whole.")
    else:
        report.note("Database", f"{described}. Too large to check in {CHECK_SECONDS} s, but each backup is checked.")
    if soundness.is_outdated:
        report.note("Database", "The bot brings it up to date as it next starts.")
        return
    found = health.read(config.database, config.shard_ids, time.time())
    if found.is_running and not found.is_connected:
        report.fault("Bot", "It is running, but not connected.", "read its log, and check the machine's network.")
    else:
        report.ok("Bot", f"{found.version} is running." if found.is_running else "It is not running.")
    if found.boards_behind and found.is_running:
        report.note("Bot", f"Boards that are behind: {found.boards_behind}. Its log says why.")
    has_had_time = found.started_at is not None and time.time() - found.started_at > _FIRST_BACKUP_SECONDS
    if has_had_time and config.backups.are_overdue(time.time()):
        report.fault("Backups", "None has been made in the last two days.", 'look for "No backup" in the bot\'s log.')


def check_disk(report: Report, backups: BackupFolder) -> None:
    free = shutil.disk_usage(_nearest_folder(backups.database)).free
    if free < backup.SPARE_BYTES:
        report.fault(
            "Disk", f"Only {status.megabytes(free)} is free.", "free some space. With none, no move is played."
        )
    else:
        report.ok("Disk", f"{status.megabytes(free)} is free.")


def check_backups(report: Report, backups: BackupFolder) -> None:
    if not backups.is_on:
        report.note("Backups", "They are switched off.")
        return
    folder, remedy = _nearest_folder(file := backups.file_for(0)), "mend that, or point BUGBOX_BACKUPS elsewhere."
    try:
        check_creatable(file)
    except StorageError as error:
        report.fault("Backups", f"Their folder can't be written: {error}.", remedy)
        return
    if shutil.disk_usage(folder).free < backup.room_needed(backups.database):
        report.fault("Backups", "Their disk has no room for another.", remedy)
        return
    try:
        if latest := backups.latest():
            health.check(latest.path, _BACKUP_CHECK_SECONDS)
    except StorageError as error:
        report.fault("Backups", f"The newest can't be used: {error}.", "delete it, and check its disk.")
        return
    disk = "the database's" if folder.stat().st_dev == _nearest_folder(backups.database).stat().st_dev else "another"
    report.ok("Backups", f"They go to {disk} disk. The last one: {status.last_backup(backups)}.")


def _nearest_folder(path: Path) -> Path:
    return next(parent for parent in path.absolute().parents if os.path.isdir(parent))  # noqa: PTH112 (never raises)
