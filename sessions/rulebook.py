"""All that the service needs to know of a game."""

from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from bugbox.data.records import Clock, Session, Status
from bugbox.sessions.codec import Unreadable, decode, decoder
from bugbox.sessions.update import Opening, Rules, Snapshot, Update

S = TypeVar("S")


class StoredTypes(NamedTuple):
    state: Any
    action: Any
    event: Any
    controls: Any = None


class Wait(NamedTuple):
    """How long people have to act. The clock starts anew only when the game gives a different `Wait`."""

    occasion: Hashable
    time: timedelta


class ComputerTurn(NamedTuple):
    """`think` runs in another process, and gives the seat's actions."""

    seat: int
    think: Callable[[], Sequence[object]]
    is_slow: bool = False


@dataclass(frozen=True, kw_only=True)
class Rulebook(Generic[S]):
    key: str
    types: StoredTypes
    rules: Rules[S]
    status: Callable[[S], Status]
    is_playing: Callable[[S, int], bool]
    """Whether a seat is still in the game."""
    has_room: Callable[[S, int], bool]
    """Whether `join` would seat this person."""
    leave: object
    """The action that takes a seat out of it."""
    stop: object
    """The action that ends it with no result."""
    expel: Callable[[Update[S], int], None] = lambda _update, _seat: None
    """Takes out the seat of someone who has been barred, unless a moderator could win by that."""
    wants_players: Callable[[S], bool] = lambda _state: False
    """Whether it waits, with no set time, for anyone at all to join."""
    is_open_challenge: Callable[[S], bool] = lambda _state: False
    """Whether it can wait for an opponent beside other games, and move to a thread when it has one."""
    rematch: Callable[[Snapshot[S], int, str], Opening]
    """Given a finished game, the seat that asks, and the argument of their button."""
    wait: Callable[[Snapshot[S]], Wait | None]
    """None for no deadline, as when one person plays the computer and so keeps nobody waiting."""
    lapse: object
    """The action that a passed deadline plays."""
    awaited: Callable[[S], Collection[int]]
    """The seats whose turn the clock is timing. In a chat without the bot, only others' taps make them late."""
    computer_turn: Callable[[S], ComputerTurn | None] = lambda _state: None
    is_rated: bool = False
    join_rematch: Callable[[Update[S], Snapshot[S], int, str], bool] = lambda *_unused: False
    """Seats a player who taps Rematch after someone else has. False if the running game is not that rematch."""
    starts_at: Callable[[S], float | None] = lambda _state: None
    """A set time, at which `lapse` is played."""
    holds_place: Callable[[S], bool] = lambda _state: True
    """Whether it keeps other games out of its channel."""
    is_decided: Callable[[S], bool] = lambda _state: False
    """Whether it is live only for a last flourish, which any new game may cut short with `stop`."""

    def __post_init__(self) -> None:
        for kind in self.types:
            decoder(kind)

    def read(self, session: Session) -> Snapshot[S]:
        """Raises `Unreadable` for a damaged state."""
        snapshot = Snapshot(session, decode(session.state, self.types.state))
        # With damaged controls, only a half-chosen move is lost.
        with suppress(Unreadable):
            snapshot.controls = decode(session.controls, self.types.controls) if session.controls else None
        return snapshot

    def present(self, snapshot: Snapshot[S]) -> set[int]:
        """The users who have taken a seat, and have not left it."""
        return {
            player.user_id
            for seat, player in snapshot.session.players.items()
            if self.is_playing(snapshot.state, seat) and not player.is_invited
        }

    def awaited_users(self, snapshot: Snapshot[S]) -> set[int]:
        players = snapshot.session.players
        return {players[seat].user_id for seat in self.awaited(snapshot.state) if seat in players}

    def stands_aside(self, snapshot: Snapshot[S]) -> bool:
        """Whether it is an open challenge that leaves its channel free."""
        place = snapshot.session.place
        return self.is_open_challenge(snapshot.state) and place.can_schedule and not place.is_thread

    def is_planned_by(self, snapshot: Snapshot[S], user_id: int) -> bool:
        """Whoever opened a lobby with a set time stays its host, whether or not they play."""
        return self.starts_at(snapshot.state) is not None and snapshot.seat_of(user_id) == 0


HOLDS_ITS_PLACE = {Clock.LIVE: timedelta(hours=1), Clock.SLOW: timedelta(days=3)}


def gives_way_at(rulebook: Rulebook[Any], running: Snapshot[Any], user_id: int | None) -> float | None:
    """The time from which this person's new game may replace the running session, or None if it never may."""
    session = running.session
    if rulebook.is_decided(running.state):
        return 0
    if not (session.place.has_bot or rulebook.awaited(running.state)) and session.deadline is not None:
        # Nobody's move is awaited, so once its deadline has passed the next tap would close it anyway.
        return session.deadline
    idle_since = _idle_since(rulebook, running, user_id)
    return None if idle_since is None else idle_since + HOLDS_ITS_PLACE[session.clock].total_seconds()


def _idle_since(rulebook: Rulebook[Any], running: Snapshot[Any], user_id: int | None) -> float | None:
    session = running.session
    if session.is_suspended:
        return session.suspended_at
    if rulebook.wait(running) is None and user_id not in rulebook.present(running):
        return session.changed_at
    # Without the bot, a passed deadline waits for a tap that may never come, so it is idle from then.
    return None if session.place.has_bot else session.deadline
