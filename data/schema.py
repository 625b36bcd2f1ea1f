"""Bringing a database file up to today's format, one numbered migration at a time."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bugbox.data.errors import StorageError, storage_errors

APPLICATION_ID = int.from_bytes(b"BugB")


def bundled_migrations() -> list[str]:
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def prepare(path: Path, migrations: Sequence[str] | None = None) -> None:
    """Create or migrate the file, and prove that it can be written. All or nothing."""
    migrations = bundled_migrations() if migrations is None else migrations
    with storage_errors():
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            _format_of(connection, len(migrations))
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("BEGIN IMMEDIATE")
            # Asked again under the lock: another shard's process may just have migrated.
            for script in migrations[_format_of(connection, len(migrations)) :]:
                for statement in _statements(script):
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(migrations)}")
            connection.execute("COMMIT")


def _format_of(connection: sqlite3.Connection, newest: int) -> int:
    owner, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (tables or version):
        raise StorageError("it belongs to another program")
    if version > newest:
        raise StorageError(f"it has format {version} and this Bugbox knows up to {newest}; upgrade Bugbox")
    return int(version)


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit, and so leave half of a failed migration behind."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    if statement:
        yield statement
