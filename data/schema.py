"""Bringing a database file up to today's format, one numbered migration at a time."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext, suppress
from importlib.resources import files
from pathlib import Path

from bugbox.data import past_contests
from bugbox.data.errors import StorageError, storage_errors
from bugbox.data.files import check_writable, explaining, make_private, make_private_folders, real_path
from bugbox.data.locks import WriteTurn
from bugbox.data.records import folded

APPLICATION_ID = int.from_bytes(b"BugB")
OLDEST_SQLITE = (3, 35)
"""The first version that has RETURNING, which our statements use."""


def bundled_migrations() -> list[str]:
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def sqlite_version() -> str:
    """Raises if it is too old."""
    found, needed = (".".join(map(str, version)) for version in (sqlite3.sqlite_version_info, OLDEST_SQLITE))
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(f"this Python has SQLite {found}, and Bugbox needs {needed} or later")
    return found


def check(path: Path, newest: int | None = None) -> bool:
    """Create the file, or see that it is one of ours, and make it private. Safe beside a bot that is running.

    Returns whether it holds something that has yet to be migrated.
    """
    sqlite_version()
    with storage_errors():
        _create(path)
        with closing(sqlite3.connect(path)) as connection:
            must_migrate = format_of(connection, newest) > 0 and is_outdated(connection, newest)
        make_private(path)
    return must_migrate


def prepare(path: Path, migrations: Sequence[str] | None = None, *, is_shared: bool = False) -> None:
    """Check and migrate the file, and prove that it can be written. All or nothing."""
    migrations = bundled_migrations() if migrations is None else migrations
    check(path, len(migrations))
    with (
        storage_errors(),
        WriteTurn(path).blocking() if is_shared else nullcontext(),
        closing(sqlite3.connect(path, isolation_level=None)) as connection,
    ):
        # Migrations compare names with `folded`, because SQL's own lower() knows only ASCII.
        connection.create_function("folded", 1, folded, deterministic=True)
        connection.create_function("contest_points", 3, past_contests.points, deterministic=True)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("BEGIN IMMEDIATE")
        # Read the format again under the lock: another shard's process may just have migrated.
        for script in migrations[format_of(connection, len(migrations)) :]:
            for statement in _statements(script):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(migrations)}")
        connection.execute("COMMIT")


def _create(path: Path) -> None:
    real = real_path(path)
    with explaining(path):
        make_private_folders(path.parent)
        with suppress(FileExistsError):
            real.touch(mode=0o600, exist_ok=False)
        check_writable(real)


def is_outdated(connection: sqlite3.Connection, newest: int | None = None) -> bool:
    return format_of(connection, newest) < (newest or len(bundled_migrations()))


def format_of(connection: sqlite3.Connection, newest: int | None = None) -> int:
    """0 for an empty file. Raises if it is not ours, or too new."""
    newest = len(bundled_migrations()) if newest is None else newest
    owner, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (tables or version):
        raise StorageError("it belongs to another program")
    if version > newest:
        raise StorageError(f"it has format {version} and this Bugbox knows up to {newest}; upgrade Bugbox")
    return int(version)


def _statements(script: str) -> Iterator[str]:
    """Splits a script. `executescript` would commit as it goes, and leave half of a failed migration behind."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    if statement:
        yield statement
