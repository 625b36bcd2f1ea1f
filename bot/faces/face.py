"""A game's face: what boards and taps need from it. Shared code never asks which game it has."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bugbox.bot.chat.screen import Button, Reply, Screen
from bugbox.bot.chat.taps import Tap
from bugbox.bot.faces.view import View
from bugbox.games.common import Refused
from bugbox.sessions.snapshot import Snapshot
from bugbox.sessions.update import Update

S = TypeVar("S")
Step = Callable[[Update[Any]], Reply]
"""What a tap or a command does."""


@dataclass(frozen=True, kw_only=True)
class EarlyTaps(Generic[S]):
    """How to take taps that are made before the newest board has arrived."""

    meaning: Callable[[Snapshot[S], Tap], object] | None = None
    """For a tap with a version. It is still played if this is the same now as it was then."""
    adding_up: Collection[str] = ()
    """Verbs that count every time, where a second tap is no repeat."""
    together: Collection[str] = ()
    """Verbs that a whole room taps at once. Its players' are stored in batches, get no reply, and meet no limit."""
    is_moot: Callable[[Tap, Refused | None], bool] = lambda _tap, _refusal: False
    """Whether the next board says all there is to say of a refusal. With None, the game has just ended."""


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
    """Whether those whom a live game's board pings are not watching, as in a slow game."""
    ways_on: Callable[[Refused, View[S]], Sequence[Button]] = lambda _refusal, _view: ()
    """What someone who is refused can do instead."""
    early_taps: EarlyTaps[S] = EarlyTaps()
    samples: Callable[[], Iterable[Callable[[], bytes]]] = tuple
    """Drawn at start-up, so that the first players don't wait for the art."""
    icons: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)
    """A PNG for each `Icon` on its buttons. A name is up to 23 letters, digits or underscores, and no other game's."""

    def tapping(self, verb: str) -> Step:
        """For a command that does what a button does."""
        return lambda update: self.on_tap(update, self.view(update).tap(verb))
