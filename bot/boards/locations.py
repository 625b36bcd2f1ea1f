"""Where each channel's live boards are, how deep the chat has buried them, and which messages are strays."""

from dataclasses import dataclass

from cachetools import LRUCache

from bugbox.data.boards import LiveBoard
from bugbox.data.records import Session, Status
from bugbox.sessions.service import Changed

BURIED_UNDER = 8
"""A board with this many messages below it is out of sight. They are counted, and never read."""
_REMEMBERED = 5000


@dataclass(slots=True)
class Location:
    session_id: int
    message_id: int
    version: int | None = None
    messages_below: int = 0
    came_back_from: frozenset[str] = frozenset()
    """Between two moves, a board is posted again once if buried and once if deleted, so that it fights nobody."""


class Locations:
    def __init__(self) -> None:
        self._by_channel: dict[int, dict[int, Location]] = {}
        self._known: LRUCache[int, None] = LRUCache(_REMEMBERED)
        self._sighted: LRUCache[tuple[int, int], set[int]] = LRUCache(_REMEMBERED)

    def know(self, message_id: int) -> None:
        """This message is accounted for: a board, an archived one, or one that is being deleted."""
        self._known[message_id] = None

    def knows(self, message_id: int) -> bool:
        return message_id in self._known

    def sighted(self, session_id: int, channel_id: int, message_id: int) -> None:
        """Discord has told of a message with this session's controls."""
        self._sighted.setdefault((session_id, channel_id), set()).add(message_id)

    def strays(self, session: Session, tapped: set[int]) -> set[int]:
        """Of the messages that were sighted or tapped, those that are not accounted for."""
        key = session.id, session.place.channel_id
        seen = self._sighted.pop(key, set()) | tapped
        if strays := {one for one in seen if one != session.board.message_id and one not in self._known}:
            self._sighted[key] = strays - tapped
        return strays

    def in_channel(self, channel_id: int) -> Location | None:
        """The lowest board. Only that one comes back when it is buried, so that two boards never chase each other."""
        return max(self.all_in(channel_id), key=lambda location: location.message_id, default=None)

    def all_in(self, channel_id: int) -> list[Location]:
        return list(self._by_channel.get(channel_id, {}).values())

    def add_stored(self, board: LiveBoard) -> None:
        here = self._by_channel.setdefault(board.channel_id, {})
        here.setdefault(board.session_id, Location(board.session_id, board.message_id))

    def shown(self, session: Session, message_id: int) -> None:
        self.know(message_id)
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

    def on_leaving(self, changed: Changed) -> None:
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
