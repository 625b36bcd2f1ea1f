"""Reading a file that the host names, and the one-line failures of the command line."""

from collections.abc import Callable
from contextlib import suppress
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


def read_text(path: Path, most_bytes: int, encoding_of: Callable[[bytes], str] = lambda _content: "utf-8-sig") -> str:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > most_bytes:
        raise Failure(f"{path} is larger than the limit of {most_bytes // 2**20} MiB.")
    with suppress(UnicodeDecodeError):
        # UTF-16 can decode as UTF-8 without an error, but then it is full of zeros.
        if "\0" not in (text := content.decode(encoding_of(content))):
            return text
    raise Failure(f"{path} is not UTF-8 text. Save it as UTF-8.")
