"""A game's face: what boards and taps need from it. Shared code never asks which game it has."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bugbox.bot.chat.screen import Button, Reply, Screen
from bugbox.bot.chat.taps import Tap
from bugbox.bot.faces.view import View
from bugbox.data.records import Status
from bugbox.games.common import Refused
from bugbox.sessions.update import Snapshot, Update

S = TypeVar("S")
B = TypeVar("B", contravariant=True)
Step = Callable[[Update[Any]], Reply]
"""What a tap or a command does."""


@dataclass(frozen=True, kw_only=True)
class EarlyTaps(Generic[B]):
    """What the judge needs to know of a game's or puzzle's taps that are made before the newest board has arrived."""

    meaning: Callable[[B, Tap], object] | None = None
    """What a tap would do on a board. A tap on an older version is played only if this is equal on both."""
    can_wait: Callable[[B, Tap], bool] = lambda _board, _tap: False
    """Whether a tap is still taken when the newest board has no such control, since the game keeps it for later."""
    adding_up: Collection[str] = ()
    """Verbs that count every time, so that a second tap is no repeat."""
    together: Collection[str] = ()
    """Verbs that a whole room taps at once. They are played in batches, with no private reply and no rate limit."""
    is_moot: Callable[[Tap, Refused | None], bool] = lambda _tap, _refusal: False
    """Whether a refusal needs no reply, since the next board explains it. It is None if the game has just ended."""


@dataclass(frozen=True, kw_only=True)
class Face(Generic[S]):
    title: Callable[[], str]
    view: Callable[[Snapshot[S]], View[S]]
    board: Callable[[View[S]], Screen]
    on_tap: Callable[[Update[S], Tap], Reply]
    """Besides its own verbs, a game knows `join`, `leave` and `end`."""
    explain: Callable[[Refused, View[S]], str]
    ping_reason: Callable[[View[S]], str]
    """Why a slow game's board pings someone, in a few words that name the game."""
    calls_from_afar: Callable[[View[S]], bool] = lambda _view: False
    """Whether a live game's board should ping in a message of its own, as for people who are not watching."""
    ways_on: Callable[[Refused, View[S]], Sequence[Button | None]] = lambda _refusal, _view: ()
    """What someone who is refused can do instead."""
    result_round: Callable[[View[S]], int | None] = lambda view: 1 if view.session.status is Status.FINISHED else None
    """The number of the round whose result the board shows, if any. Such a board needs room for the album's news."""
    details: Callable[[View[S], str], Screen] | None = None
    """A private page of what a finished board has no room for, given the argument of its `View.details` tap."""
    early_taps: EarlyTaps[Snapshot[S]] = EarlyTaps()
    samples: Callable[[], Iterable[Callable[[], bytes]]] = tuple
    """Drawn at start-up, so that the first players don't wait for the art."""
    icons: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)
    """A PNG for each `Icon` on its buttons. A name is up to 23 letters, digits or underscores, and no other game's."""

    def tapping(self, verb: str) -> Step:
        """For a command that does what a button does."""
        return lambda update: self.on_tap(update, self.view(update).tap(verb))
