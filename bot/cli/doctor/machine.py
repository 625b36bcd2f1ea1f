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
from bugbox.data.backup_folder import BETWEEN, BackupFolder
from bugbox.data.errors import StorageError
from bugbox.data.files import check_writable, open_to_others, real_path, size_of
from bugbox.render import typefaces
from bugbox.render.encode import HAS_ISAL

CHECK_SECONDS = 15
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
        check_writable(real_path(path) if path.parent.is_dir() else _nearest_folder(path) / path.name)
    except (StorageError, OSError) as error:
        report.fault("Database", f"It can't be written: {error}.", "run as its owner, or change BUGBOX_DATABASE.")
        return
    if not path.exists():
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
    latest = config.backups.latest()
    if found.is_running and config.backups.is_on and latest and time.time() - latest.at > 2 * BETWEEN.total_seconds():
        report.fault("Backups", "The newest is over two days old.", 'look for "No backup" in the bot\'s log.')


def check_disk(report: Report, backups: BackupFolder) -> None:
    free = shutil.disk_usage(_nearest_folder(backups.database)).free
    if free < backup.SPARE_BYTES:
        report.fault(
            "Disk", f"Only {status.megabytes(free)} is free.", "free some space. With none, no move is played."
        )
    else:
        report.ok("Disk", f"{status.megabytes(free)} is free.")
    folder, remedy = _nearest_folder(backups.path / "any"), "mend that, or point BUGBOX_BACKUPS elsewhere."
    if not backups.is_on:
        report.note("Backups", "They are switched off.")
    elif os.path.isfile(backups.path) or not os.access(folder, os.W_OK | os.X_OK):  # noqa: PTH113 (never raises)
        report.fault("Backups", "Their folder can't be written.", remedy)
    elif shutil.disk_usage(folder).free < backup.room_needed(backups.database):
        report.fault("Backups", "Their disk has no room for another.", remedy)
    else:
        report.ok("Backups", f"The last one: {status.last_backup(backups)}.")


def _nearest_folder(path: Path) -> Path:
    return next(parent for parent in path.absolute().parents if os.path.isdir(parent))  # noqa: PTH112 (never raises)
