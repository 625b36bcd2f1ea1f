"""The values that go into and come out of the database."""

import hashlib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bugbox.games.beetle.design import Design
from bugbox.games.common import Result

NO_GUILD = 0
WHOLE_SERVER = 0
WITH_GUESTS, WITH_COMPUTERS, AS_A_TEAM, WITH_HINTS = COMPANIES = "guests", "computers", "team", "hints"
"""A result's `computer` holds a level or one of these. Any value there keeps the result off the leaderboards."""
OWN_GAMES = 0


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
    has_bot: bool = True
    """Whether the bot is in the chat. Without it, Bugbox can only answer interactions."""

    @classmethod
    def private_to(cls, user_id: int) -> "Place":
        """A person's own place, for when Discord shows their answers only to them. Its id is no real channel's."""
        key = -1 - int.from_bytes(hashlib.sha256(str(user_id).encode()).digest()[:7])
        return cls(NO_GUILD, key, key, has_bot=False)

    @property
    def is_private(self) -> bool:
        return self.channel_id < 0

    @property
    def is_server(self) -> bool:
        return self.guild_id != NO_GUILD

    @property
    def has_company(self) -> bool:
        """Whether other people can see and tap a board here."""
        return self.is_server or not (self.has_bot or self.is_private)

    @property
    def can_schedule(self) -> bool:
        """Whether a contest or a regular post can be set for a later time here."""
        return self.is_server and self.has_bot

    @property
    def scope_id(self) -> int:
        """The id that people and standings are stored under: the server's, the chat's, or `OWN_GAMES` when alone."""
        return self.guild_id or (self.channel_id if self.has_company else OWN_GAMES)

    @property
    def is_thread(self) -> bool:
        return self.channel_id != self.home_id


class Player(NamedTuple):
    user_id: int
    name: str
    username: str
    guest_name: str | None = None
    """When set, the seat is this person's guest."""
    is_invited: bool = False
    """They have been challenged by name, and have yet to answer."""


class Look(NamedTuple):
    """What someone has chosen of their beetle, for every game."""

    species: int | None = None
    """None for surprises."""
    colour: int | None = None


class Guest(NamedTuple):
    id: int
    name: str
    look: Look = Look()


def folded(guest_name: str) -> str:
    """A guest's name in a form that ignores case and Unicode variants, for comparing."""
    return unicodedata.normalize("NFKC", guest_name).casefold()


class Preferences(NamedTuple):
    wants_pings: bool = True
    takes_challenges: bool = True
    look: Look = Look()
    guests: tuple[Guest, ...] = ()
    """Their remembered guests, latest first."""


class Shards(NamedTuple):
    """The servers that one process looks after."""

    total: int
    ids: Sequence[int]

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.total in self.ids


class PendingPost(NamedTuple):
    """A new board that is about to be posted, and how to find it if its id is never heard."""

    revision: int
    nonce: str | None = None
    """Set when the board is posted to the channel."""
    token: str | None = None
    """Set when it is posted through an interaction. The board is the first answer, unless `message_id` is set."""
    message_id: int | None = None


@dataclass(frozen=True, slots=True)
class Board:
    """What is known of a session's message. It is behind while `shown_revision` is less than `revision`."""

    message_id: int | None = None
    ping_id: int | None = None
    """The message below a slow game's board, which notifies its next player."""
    revision: int = 0
    shown_revision: int = 0
    repost_revision: int = 0
    notify_revision: int = 0
    notify_seats: tuple[int, ...] = ()
    archived: str | None = None
    """An earlier state whose board is to stay in the chat."""
    failures: int = 0
    pending: PendingPost | None = None

    @property
    def is_behind(self) -> bool:
        return self.shown_revision < self.revision

    @property
    def must_repost(self) -> bool:
        return self.shown_revision < self.repost_revision

    @property
    def must_notify(self) -> bool:
        return self.shown_revision < self.notify_revision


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
    unpinged: Sequence[int] = ()
    """The users here who have switched their own pings off."""
    explained: Mapping[int, str] = field(default_factory=dict)
    """By seat, the tips that its person or guest has had in any game: a word for each time."""
    version: int = 0
    controls: str | None = None
    deadline: float | None = None
    changed_at: float = 0
    suspended_at: float | None = None
    board: Board = Board()
    starts_at: float | None = None
    parent_id: int | None = None
    """The cup that it is a match of."""
    parent_channel_id: int | None = None
    part: str | None = None
    """The name of this match within its cup."""
    origin_id: int | None = None
    """The first of the sessions that handed over, one to the next, to this one. None in that first one."""
    allows_guests: bool = True
    is_welcome: bool = True
    """Whether Bugbox still plays in its channel. If not, it finishes, but doesn't repeat."""

    @property
    def chain_id(self) -> int:
        """The same in all the sessions that hand over, one to the next."""
        return self.origin_id or self.id

    @property
    def is_suspended(self) -> bool:
        return self.suspended_at is not None


class Entry(NamedTuple):
    """One line of a session's log. The last three are JSON."""

    seat: int | None
    action: str
    chance: str
    events: str


class GuestResult(NamedTuple):
    seat: int
    won: bool
    guardian_won: bool


class Title(NamedTuple):
    """The win of a drive or a cup."""

    seat: int
    game: str
    """The key of the game on whose leaderboard it goes."""
    counts: bool = True
    """False if it was won from computers and guests alone. It is then a trophy, and on no leaderboard."""


class Placings(NamedTuple):
    """What a drive or a cup gives to those who played."""

    points: Mapping[int, int]
    """By seat."""
    game: str
    """As in a `Title`."""
    is_a_game: bool
    """Whether it counts among the games played on that leaderboard. A cup doesn't, since its matches do."""


class FinishedBeetle(NamedTuple):
    seat: int
    design: Design
    table: str
    """The name of the part table, which says whether it has wings or a tail."""


class RoundResults(NamedTuple):
    number: int
    results: Sequence[Result]
    rated: bool = False
    guests: Sequence[GuestResult] = ()
    title: Title | None = None
    beetles: Sequence[FinishedBeetle] = ()
    """People's, and not their guests'."""
    placings: Placings | None = None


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
    notify_seats: Sequence[int]
    archived: str | None
    starts_at: float | None = None
    holds_place: bool = True
    """Whether it takes up its channel. If another session has that, this one waits beside it until a later change."""
    explained: tuple[Player, str] | None = None
    """Someone, and a tip that they have now had once more."""
    is_quiet: bool = False
    """The board is not drawn again for it."""
    wants_players: bool = False
    attended: Sequence[int] | None = None
    """As a weekly contest hands over: the seats that came to it. None if nobody could."""
    moved_to: Place | None = None
