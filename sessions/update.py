"""A session as it was read, and what one person, the clock or a computer then does to it."""

from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from bugbox.data.records import Entry, Place, Player, Preferences, RoundResults, Session
from bugbox.games.chance import Chance, Luck
from bugbox.sessions.codec import encode

S = TypeVar("S")
T = TypeVar("T")
H = TypeVar("H", bound=Hashable)
STRANGER = -1
"""The seat of someone who has none."""


@dataclass
class Snapshot(Generic[S]):
    """A session at one version, with its stored JSON read."""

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


class Search(NamedTuple):
    """A slow calculation, such as the coach's hint: `find(about)`."""

    find: Callable[[Any], object]
    about: Hashable

    def run(self) -> object:
        return self.find(self.about)


class SearchNeeded(Exception):
    """The step must be taken again once this has been run, in a worker and outside the session's lock."""

    def __init__(self, search: Search) -> None:
        self.search = search


class LookUp(NamedTuple):
    """Something stored outside the session, such as ratings: `read(database, *keys)`."""

    read: Callable[..., Awaitable[object]]
    keys: tuple[Hashable, ...]


class LookUpNeeded(Exception):
    """The service takes the step again once it has read this."""

    def __init__(self, look_up: LookUp) -> None:
        self.look_up = look_up


class Actor(NamedTuple):
    player: Player
    is_moderator: bool = False
    preferences: Preferences = Preferences()
    manages_events: bool = False
    may_host: bool = True
    """Whether the server lets them open a drive or a cup."""
    may_bring_guests: bool = True
    barred_until: float | None = None


class Opening(NamedTuple):
    """A new session: its blank state, and the step that seats its first players."""

    state: Any
    step: Callable[["Update[Any]"], None]
    invited: Player | None = None
    """Whom it challenges by name."""


class Rules(NamedTuple, Generic[S]):
    """What an action does."""

    play: Callable[[S, int | None, Any, Chance], tuple[S, Sequence[Any]]]
    results: Callable[[S, Sequence[Any]], Sequence[RoundResults]]
    """The rounds that these events finished."""
    after_action: Callable[["Update[S]", S], None] = lambda _update, _before: None
    """Given the state before: calls the next player, archives a result, or resets the controls."""
    acting_seat: Callable[[S, int], int] = lambda _state, seat: seat
    """The seat that a person acts for just now, given their own. It differs in their guest's turn."""


class Update(Snapshot[S]):
    """The changes that a step makes to a snapshot. None of them is stored unless the rules allow them all."""

    def __init__(self, before: Snapshot[S], rules: Rules[S], actor: Actor | None = None, now: float = 0) -> None:
        super().__init__(before.session, before.state, before.controls)
        self.before, self._rules, self.now = before, rules, now
        self.entries: list[Entry] = []
        self.rounds: list[RoundResults] = []
        self.seated: dict[int, Player] = {}
        self.must_repost = False
        self.is_quiet = False
        """The change is stored, and waits to be shown with the next."""
        self.notify_seats: Sequence[int] = ()
        self.archived: S | None = None
        self.found: Mapping[Search, Any] = {}
        self.looked_up: Mapping[LookUp, Any] = {}
        self.successor: tuple[str, Opening] | None = None
        self.explained: tuple[Player, str] | None = None
        """Someone, and the tip that they played on from. It is stored only with a change."""
        self.attended: Sequence[int] | None = None
        """With a weekly contest's successor: the seats that came to this one."""
        self.moved_to: Place | None = None
        """Where it goes on from this change."""
        self.turn_to(actor)

    def turn_to(self, actor: Actor | None) -> None:
        """Whoever acts from here on. One update can hold the taps of many."""
        self.actor, self.user = actor, actor.player if actor else None
        self.is_moderator, self.manages_events = (actor.is_moderator, actor.manages_events) if actor else (False, False)
        self.preferences = actor.preferences if actor else Preferences()
        self.seat = self.seat_of(self.user.user_id) if self.user else STRANGER
        if self.seat != STRANGER and self.user != self.session.players[self.seat]:
            self.sit(self.seat)
        self.seat = self._rules.acting_seat(self.state, self.seat)

    @property
    def has_changed(self) -> bool:
        return bool(self.entries) or self.controls != self.before.controls

    def sit(self, seat: int) -> None:
        """Give the acting person a seat."""
        if self.user:
            self.seat = seat
            self.reserve(seat, self.user)

    def reserve(self, seat: int, player: Player) -> None:
        self.seated[seat] = player

    def act(self, action: object) -> None:
        self.act_for(self.seat, action)

    def act_for(self, seat: int | None, action: object) -> None:
        """Put an action to the rules, which may raise `Refused`. Seat None is the clock or a moderator."""
        luck, before = Luck(), self.state
        self.state, events = self._rules.play(before, seat, action, luck)
        self.entries.append(Entry(seat, encode(action), encode(luck.shown), encode(events)))
        self.rounds += self._rules.results(self.state, events)
        self._rules.after_action(self, before)

    def search(self, find: Callable[[H], T], about: H) -> T:
        """`find(about)`, worked out in a worker. Only a person's step may ask, since only that is taken again."""
        if (search := Search(find, about)) not in self.found:
            raise SearchNeeded(search)
        return cast(T, self.found[search])

    def look_up(self, read: Callable[..., Awaitable[T]], *keys: Hashable) -> T:
        """`read(database, *keys)`. A part's or a successor's opening may not ask, since it is not taken again."""
        if (look_up := LookUp(read, keys)) not in self.looked_up:
            raise LookUpNeeded(look_up)
        return cast(T, self.looked_up[look_up])

    def repost(self, *notify: int) -> None:
        """Ask for a new board below the old one, which notifies these seats."""
        self.must_repost, self.notify_seats = True, notify

    def archive(self, state: S) -> None:
        """Ask that this state's board stays to be seen, while the game goes on in a new one."""
        self.archived = state

    def hand_over(self, game: str, opening: Opening) -> None:
        """Open a session to follow this one, which has ended. Both are stored in one transaction."""
        self.successor = game, opening
