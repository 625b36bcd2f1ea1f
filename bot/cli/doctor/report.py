"""The doctor's report. It can be pasted anywhere, since no token, name, path or id gets into it."""

import os
import re
from contextlib import suppress
from pathlib import Path

import click

_PATH = re.compile(r"(?<![\w:/>])(?:[A-Za-z]:\\|~?/)[^\s,;:'\"]+(?<!\.)")
_ID = re.compile(r"[0-9]{15,}")


class Report:
    """Each line is printed at once, so that the last one tells where a slow check is."""

    def __init__(self) -> None:
        self.faults = 0
        self._hidden: dict[str, str] = {}
        with suppress(OSError):
            self.hide_path(Path.cwd() / ".env", ".env")
        self.hide(os.path.expanduser("~"), "<home>")  # noqa: PTH111 (this one never raises)

    def hide(self, secret: Path | str, stand_in: str) -> None:
        """For what no pattern would catch, such as a path with spaces."""
        if len(str(secret)) > 1:
            self._hidden[str(secret)] = stand_in

    def hide_path(self, path: Path, stand_in: str) -> None:
        """With every folder on the way to it, and to what it links to."""
        for one in (Path(os.path.realpath(path)), path):
            for folder in one.parents:
                self.hide(folder, "<folder>")
            self.hide(one, stand_in)

    def ok(self, topic: str, text: str) -> None:
        self._print("ok", topic, text)

    def note(self, topic: str, text: str) -> None:
        """Worth knowing, but the bot works."""
        self._print("note", topic, text)

    def fault(self, topic: str, text: str, remedy: str) -> None:
        self.faults += 1
        self._print("FAULT", topic, text)
        self._print("", "", f"To mend it: {remedy}")

    def _print(self, mark: str, topic: str, text: str) -> None:
        for secret in sorted(self._hidden, key=len, reverse=True):
            text = re.sub(rf"(?<![\w/]){re.escape(secret)}(?:[/\\][^\s,;:]*[^\s,;:.])?", self._hidden[secret], text)
        click.echo(f"{mark:6}{topic:13}{_ID.sub('<id>', _PATH.sub('<path>', text))}")
