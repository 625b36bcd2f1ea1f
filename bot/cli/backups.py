"""`bugbox backup` and `bugbox restore`."""

import asyncio
import os
import time
from dataclasses import replace
from pathlib import Path

import click

from bugbox.bot.cli import status
from bugbox.bot.cli.config import Config
from bugbox.bot.cli.text_files import Failure
from bugbox.bot.registry import KINDS
from bugbox.data import restoring
from bugbox.data.backup import back_up
from bugbox.data.backup_folder import BackupFolder
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.files import explaining, make_private_folders
from bugbox.data.forgotten import Forgotten, digest
from bugbox.data.locks import claim_shards, folder_of_locks
from bugbox.sessions.retention import Retention
from bugbox.sessions.service import SessionService
from bugbox.sessions.uptime import Uptime


def run_backup(config: Config, written: str) -> None:
    target = Path(written)
    try:
        if written.endswith(("/", os.sep)) or os.path.isdir(target):  # noqa: PTH112 (this one never raises)
            target = replace(config.backups, path=target).file_for(time.time())
        back_up(config.database, target)
    except StorageError as error:
        raise Failure(f"Cannot back up to {written}: {error}.") from None
    click.echo(f"Copied {click.format_filename(config.database)} to {click.format_filename(target)}")


def run_restore(config: Config, file: Path) -> None:
    if not os.path.lexists(file) and os.path.lexists(config.backups.path / file):
        file = config.backups.path / file
    said: list[str] = []

    def forget_again(copy: Path) -> None:
        _gather_notes(config.backups, file)
        said.extend(asyncio.run(_forget_again(copy, config.backups.forgotten)))

    try:
        _check_owner(config.database)
        with explaining(config.database):
            make_private_folders(config.database.parent)
        with claim_shards(config.database, None, None):
            kept = restoring.restore(file, config.backups, time.time(), forget_again)
    except StorageError as error:
        advice = " Stop it first." if "another Bugbox" in str(error) else ""
        if not os.path.lexists(file) and (latest := config.backups.latest()):
            advice = f" The newest backup is {latest.path.name}."
        raise Failure(f"Cannot restore {click.format_filename(file)}: {error}.{advice} Nothing was replaced.") from None
    click.echo(f"Restored {click.format_filename(file)} to {click.format_filename(config.database)}")
    click.echo("\n".join(said))
    if kept:
        click.echo(f"What it replaced is kept for seven days: {click.format_filename(kept)}")


def _check_owner(database: Path) -> None:
    """Files that root makes would be closed to the bot's own user."""
    owned = next((path for path in (database, folder_of_locks(database)) if os.path.exists(path)), None)  # noqa: PTH110
    if owned and os.name == "posix" and os.geteuid() == 0 and (owner := owned.stat().st_uid):
        raise StorageError(f"the database belongs to user {owner}, so run this as that user and not as root")


def _gather_notes(backups: BackupFolder, file: Path) -> None:
    """The backups may have been moved, or have come from another machine, where the database had another name."""
    beside = (
        one for one in file.parent.glob("*-forgotten") if file.name.startswith(one.name.removesuffix("forgotten"))
    )
    ours = (one.forgotten for one in (backups.before_moving, replace(backups, path=file.parent)) if one)
    for notes in (*ours, *map(Forgotten, beside)):
        backups.forgotten.take_over(notes)


async def _forget_again(copy: Path, forgotten: Forgotten) -> list[str]:
    """As the bot would: they leave their games first. Returns what to tell the host."""
    database = Database(copy)
    try:
        await database.open()
        moment = await restoring.last_moment(database)
        gone = forgotten.since(moment)
        # The clock stands at the backup, so that the bot gives the players back all the time since.
        service = SessionService(database, [kind.rulebook for kind in KINDS.values()], lambda: moment)
        retention = Retention(database, service, Uptime(database, lambda: 1))
        guests = [one for one in await restoring.every_guest(database) if digest(*one) in gone]
        people = [one for one in await restoring.everyone(database) if digest(one.user_id) in gone]
        for guest in guests:
            await retention.forget_guest(*guest)
        for person in people:
            await retention.forget(person, None)
        await retention.wipe(at_once=True)
        games = await restoring.count_games(database)
    finally:
        await database.close()
    return [
        f"Games in it: {games}." + (f" It is from {status.local_time(moment)}." if moment else ""),
        f"People and guests who have been forgotten since, and were left out: {len(guests) + len(people)}"
        if forgotten.folder.exists()
        else "Nobody was left out, since no notes of forgotten people were found. If the backup is from another "
        "machine, put that one's folder whose name ends in -forgotten beside it, and restore it again.",
    ]
