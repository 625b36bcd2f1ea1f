"""`bugbox backup` and `bugbox restore`."""

import asyncio
import os
import time
from dataclasses import replace
from pathlib import Path

import click

from bugbox.bot.cli.config import Config
from bugbox.bot.cli.text_files import Failure
from bugbox.bot.registry import KINDS
from bugbox.data import restoring
from bugbox.data.backup import back_up
from bugbox.data.backup_folder import usual_folder
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.files import explaining, make_private_folders
from bugbox.data.forgotten import digest
from bugbox.data.locks import claim_shards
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
    forgotten: list[int] = []
    # The folder may have been moved, or this may be another machine.
    folders = {config.backups.path, usual_folder(config.database), file.parent}

    def forget_again(copy: Path) -> None:
        forgotten.append(asyncio.run(_forget_again(copy, config, folders)))

    try:
        with explaining(config.database):
            make_private_folders(config.database.parent)
        with claim_shards(config.database, None, None):
            kept = restoring.restore(file, config.backups, time.time(), forget_again)
    except StorageError as error:
        advice = " Stop it first." if "another Bugbox" in str(error) else ""
        raise Failure(f"Cannot restore {click.format_filename(file)}: {error}.{advice} Nothing was replaced.") from None
    click.echo(f"Restored {click.format_filename(file)} to {click.format_filename(config.database)}")
    click.echo(f"People and guests who have been forgotten since, and were left out: {sum(forgotten)}")
    if kept:
        click.echo(f"What it replaced is kept for seven days: {click.format_filename(kept)}")


async def _forget_again(copy: Path, config: Config, folders: set[Path]) -> int:
    """As the bot would: they leave their games first. Returns how many there were."""
    database = Database(copy)
    try:
        await database.open()
        moment = await restoring.last_moment(database)
        gone = {who for path in folders for who in replace(config.backups, path=path).forgotten.since(moment)}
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
        return len(guests) + len(people)
    finally:
        await database.close()
