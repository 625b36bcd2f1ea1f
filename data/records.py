"""The values that go into and come out of the database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bugbox.games.common import Result

NO_GUILD = 0
WHOLE_SERVER = 0


class Status(StrEnum):
    LIVE = "live"
    FINISHED = "finished"
    DROPPED = "dropped"
    """Over with nothing to replay: never begun, abandoned or unreadable."""


class Clock(StrEnum):
    LIVE = "live"
    SLOW = "slow"


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    home_id: int
    """The channel, or a thread's parent."""


class Player(NamedTuple):
    user_id: int
    name: str
    username: str
    guest_name: str | None = None
    """When set, the seat is this person's guest."""


class Shards(NamedTuple):
    """The servers that one process looks after."""

    total: int
    ids: Sequence[int]

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.total in self.ids


@dataclass(frozen=True, slots=True)
class Board:
    """How the message in the chat stands to the session."""

    message_id: int | None = None
    revision: int = 0
    is_behind: bool = True
    must_repost: bool = True
    notify_seat: int | None = None
    keepsake: str | None = None
    failures: int = 0


@dataclass(frozen=True, slots=True)
class Session:
    id: int
    game: str
    place: Place
    language: str
    clock: Clock
    state: str
    players: Mapping[int, Player]
    status: Status = Status.LIVE
    pings: bool = True
    version: int = 0
    controls: str | None = None
    deadline: float | None = None
    parked_at: float | None = None
    board: Board = Board()

    @property
    def is_parked(self) -> bool:
        return self.parked_at is not None


class Entry(NamedTuple):
    """One line of a session's log. The last three are JSON."""

    seat: int | None
    action: str
    chance: str
    events: str


class RoundResults(NamedTuple):
    number: int
    results: Sequence[Result]
    rated: bool = False


@dataclass(frozen=True, slots=True)
class Change:
    """Everything that one move writes, in one transaction."""

    at: float
    state: str
    controls: str | None
    status: Status
    deadline: float | None
    entries: Sequence[Entry]
    seated: Mapping[int, Player]
    rounds: Sequence[RoundResults]
    repost: bool
    notify_seat: int | None
    keepsake: str | None
