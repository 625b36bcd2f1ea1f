"""`bugbox status`, and the same figures in one line for the log."""

import json
import time
from datetime import datetime

import click

from bugbox.bot.cli.config import Config
from bugbox.bot.cli.text_files import Failure
from bugbox.data import health
from bugbox.data.backup_folder import BackupFolder
from bugbox.data.errors import StorageError
from bugbox.data.health import Health

TRY_THE_DOCTOR = " `bugbox doctor` says what to do."


def run_status(config: Config, *, as_json: bool) -> bool:
    """Returns whether the bot is alive and connected."""
    if lost := loss(config.backups):
        raise Failure(lost)
    try:
        found = health.read(config.database, config.shard_ids, time.time())
    except StorageError as error:
        raise Failure(
            f"Cannot read the database {config.database} (BUGBOX_DATABASE): {error}.{TRY_THE_DOCTOR}"
        ) from None
    click.echo(json.dumps(_as_json(found, config.backups), indent=2) if as_json else _as_text(found, config.backups))
    return found.is_connected


def in_one_line(found: Health, backups: BackupFolder) -> str:
    yesterday = found.days[-2]
    return (
        f"Yesterday: games {yesterday.games}, players {yesterday.players}. Now: live games {found.live_games}, "
        f"boards behind {found.boards_behind}, database {megabytes(found.size)}, last backup {last_backup(backups)}."
    )


def loss(backups: BackupFolder) -> str | None:
    """What to say if the database is lost. An empty one in its place would in time push out every good backup."""
    if (last := backups.last_of_a_lost_database()) is None:
        return None
    return (
        f"The database {backups.database} is gone or empty, but it has backups. Run `bugbox restore {last.path.name}`. "
        f"To begin afresh instead, move {backups.path} away."
    )


def local_time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment).astimezone():%Y-%m-%d %H:%M %Z}"


def megabytes(size: int) -> str:
    return f"{size / 10**6:,.1f} MB"


def last_backup(backups: BackupFolder) -> str:
    latest = backups.latest()
    when = local_time(latest.at) if latest else "none"
    return when if backups.is_on else f"{when} (backups are off)"


def _as_text(found: Health, backups: BackupFolder) -> str:
    state = "is not running"
    if found.is_running:
        state = f"{found.version} is running, {'and connected' if found.is_connected else 'but not connected'}"
    return "\n".join(
        [
            f"Bugbox {state}.",
            f"Live games:    {found.live_games}",
            f"Boards behind: {found.boards_behind}",
            f"Database:      {megabytes(found.size)}",
            f"Last backup:   {last_backup(backups)}",
            "",
            "Day         Games  Players",
            *(f"{day.date}  {day.games:5}  {day.players:7}" for day in found.days),
        ]
    )


def _as_json(found: Health, backups: BackupFolder) -> dict[str, object]:
    latest = backups.latest()
    return {
        "running": found.is_running,
        "connected": found.is_connected,
        "version": found.version,
        "live_games": found.live_games,
        "boards_behind": found.boards_behind,
        "database_bytes": found.size,
        "last_backup": latest and datetime.fromtimestamp(latest.at).astimezone().isoformat(),
        "days": [{"date": str(day.date), "games": day.games, "players": day.players} for day in found.days],
    }
