"""What subscribers are told, once it is stored."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from bugbox.data.records import Session
from bugbox.sessions.update import Update


class ChangeKind(Enum):
    PLAYED = auto()
    """Opened, or played on."""
    ENDED = auto()
    """Played to an end."""
    SUSPENDED = auto()
    RESUMED = auto()
    MOVED = auto()
    DROPPED = auto()


class Changed(NamedTuple):
    session_id: int
    kind: ChangeKind
    update: Update[Any] | None = None
    """For what was played."""
    stored: Session | None = None
    """The session after a move, which is true only until the subscriber first waits."""
    follows: int | None = None
    """For a new session, the one that ended and handed over to it."""


Subscriber = Callable[[Changed], None]
"""It must not wait: it starts a task for that. A crash can lose the call, so whatever has to follow from a change
must also be found in the database."""
