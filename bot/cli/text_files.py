"""Text files as people save them."""

import codecs
from pathlib import Path

import click


class Failure(click.ClickException):
    """One line that names the cause, and no traceback."""


class SettingsFailure(Failure):
    """Starting again won't help, and a service manager can tell by the status."""

    exit_code = 78


class PassingFailure(Failure):
    """Starting again later may help."""

    exit_code = 75


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > most_bytes:
        raise Failure(f"{path} is larger than the limit of {most_bytes // 2**20} MiB.")
    # PowerShell and Notepad's "Unicode" write UTF-16; older editors write Windows-1252.
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")
