"""Where each channel's live boards are, and how deep the chat has buried them."""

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
        self._by_channel: dict[int, dict[int, Location]] = {}

    def in_channel(self, channel_id: int) -> Location | None:
        """The lowest. Only that one comes back when it is buried, so that two boards never chase each other."""
        return max(self.all_in(channel_id), key=lambda location: location.message_id, default=None)

    def all_in(self, channel_id: int) -> list[Location]:
        return list(self._by_channel.get(channel_id, {}).values())

    def add_stored(self, board: LiveBoard) -> None:
        here = self._by_channel.setdefault(board.channel_id, {})
        here.setdefault(board.session_id, Location(board.session_id, board.message_id))

    def shown(self, session: Session, message_id: int) -> None:
        if session.status is not Status.LIVE:
            self.remove(session)
            return
        old = self._of(session)
        self._by_channel.setdefault(session.place.channel_id, {})[session.id] = Location(
            session.id,
            message_id,
            session.version,
            messages_below=old.messages_below if old and old.message_id == message_id else 0,
            came_back_from=old.came_back_from if old and old.version in (None, session.version) else frozenset(),
        )

    def remove(self, session: Session) -> None:
        self._remove(session.place.channel_id, session.id)

    def on_change(self, changed: Changed) -> None:
        if changed.kind is ChangeKind.DROPPED:
            for channel_id in list(self._by_channel):
                self._remove(channel_id, changed.session_id)

    def is_buried(self, session: Session) -> bool:
        location = self._of(session)
        return location is not None and location.messages_below >= BURIED_UNDER

    def _of(self, session: Session) -> Location | None:
        return self._by_channel.get(session.place.channel_id, {}).get(session.id)

    def _remove(self, channel_id: int, session_id: int) -> None:
        here = self._by_channel.get(channel_id, {})
        if here.pop(session_id, None) and not here:
            del self._by_channel[channel_id]
