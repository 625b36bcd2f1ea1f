"""Who has lately been forgotten, so that no backup brings them back. It lies with the backups, to outlast the database.

Each note is an empty file, named by the time and a digest. Several processes can so add to it, with no lock.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bugbox.data.files import explaining, make_private_folders

_MARGIN_SECONDS = 60
"""A note is made just before its erasure, so a backup from just after the note may still hold the person."""


def digest(user_id: int, guest_id: int | None = None) -> str:
    """Of a person, or of one of their guests."""
    return hashlib.sha256(f"forgotten {user_id} {guest_id}".encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Forgotten:
    folder: Path

    def note(self, who: str, now: float) -> None:
        with explaining(self.folder):
            make_private_folders(self.folder)
            (file := self.folder / f"{now:.0f}-{who}").touch(mode=0o600)
            with file.open("rb+") as note:
                os.fsync(note.fileno())

    def take_over(self, other: "Forgotten") -> None:
        for at, who, _file in other._notes():
            self.note(who, at)

    def since(self, moment: float) -> set[str]:
        """The digests of those whom a backup from this moment may hold, though they have been forgotten."""
        return {who for at, who, _file in self._notes() if at >= moment - _MARGIN_SECONDS}

    def drop_before(self, moment: float) -> None:
        for at, _who, file in self._notes():
            if at < moment - _MARGIN_SECONDS:
                file.unlink(missing_ok=True)

    def _notes(self) -> Iterator[tuple[int, str, Path]]:
        with explaining(self.folder):
            files = list(self.folder.iterdir()) if self.folder.exists() else []
        for file in files:
            if match := re.fullmatch(r"([0-9]+)-([0-9a-f]{32})", file.name):
                yield int(match[1]), match[2], file
