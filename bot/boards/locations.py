"""Where each channel's live board is, and how deep the chat has buried it."""

from dataclasses import dataclass

from bugbox.data.boards import LiveBoard
from bugbox.data.records import Session, Status
from bugbox.sessions.changed import Changed, ChangeKind

BURIED_UNDER = 8
"""Messages, which are counted and never read."""


@dataclass(slots=True)
class Location:
    session_id: int
    message_id: int
    version: int | None = None
    messages_below: int = 0
    came_back_from: frozenset[str] = frozenset()
    """Between two moves, it comes back once for each cause, so it never fights a chat or a moderator."""


class Locations:
    def __init__(self) -> None:
        self._by_channel: dict[int, Location] = {}

    def in_channel(self, channel_id: int) -> Location | None:
        return self._by_channel.get(channel_id)

    def add_stored(self, board: LiveBoard) -> None:
        self._by_channel.setdefault(board.channel_id, Location(board.session_id, board.message_id))

    def shown(self, session: Session, message_id: int) -> None:
        if session.status is not Status.LIVE:
            self.remove(session)
            return
        old = self._of(session)
        self._by_channel[session.place.channel_id] = Location(
            session.id,
            message_id,
            session.version,
            messages_below=old.messages_below if old and old.message_id == message_id else 0,
            came_back_from=old.came_back_from if old and old.version in (None, session.version) else frozenset(),
        )

    def remove(self, session: Session) -> None:
        if self._of(session):
            del self._by_channel[session.place.channel_id]

    def on_change(self, changed: Changed) -> None:
        if changed.kind is ChangeKind.DROPPED:
            kept = (entry for entry in self._by_channel.items() if entry[1].session_id != changed.session_id)
            self._by_channel = dict(kept)

    def is_buried(self, session: Session) -> bool:
        location = self._of(session)
        return location is not None and location.messages_below >= BURIED_UNDER

    def _of(self, session: Session) -> Location | None:
        location = self._by_channel.get(session.place.channel_id)
        return location if location and location.session_id == session.id else None
