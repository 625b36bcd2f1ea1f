"""A session at one version, with its stored JSON read."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bugbox.data.records import Session

S = TypeVar("S")
STRANGER = -1
"""The seat of someone who has none."""


@dataclass
class Snapshot(Generic[S]):
    session: Session
    state: S
    controls: Any = None
    """A half-chosen move."""

    def guest_name(self, seat: int) -> str | None:
        player = self.session.players.get(seat)
        return player.guest_name if player else None

    def seat_of(self, user_id: int) -> int:
        players = self.session.players.items()
        return next((seat for seat, one in players if one.user_id == user_id and not one.guest_name), STRANGER)
