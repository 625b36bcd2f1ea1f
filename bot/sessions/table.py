"""A session as a game's own code sees it: a table to look at, and a play that changes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from bugbox.bot.chat.screen import GO, Button, Form, Screen, confirmation
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import bold
from bugbox.bot.sessions.codec import Unreadable, decode, encode
from bugbox.data.records import NO_GUILD, Change, Entry, Player, RoundResults, Session, Status
from bugbox.data.standings import Aftermath
from bugbox.games.chance import Luck
from bugbox.language import _
from bugbox.render.names import Name

if TYPE_CHECKING:
    from bugbox.bot.sessions.game import Game

S = TypeVar("S")
STRANGER = -1
"""The seat of someone who has none."""
REMATCH = Tap("game", "rematch")
RULES = Tap("rules", "read")


class Question(Exception):
    """Stops a play until the person has confirmed it."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen


@dataclass
class Table(Generic[S]):
    game: "Game[S]"
    session: Session
    state: S
    controls: Any = None
    aftermath: Mapping[int, Aftermath] = field(default_factory=dict)
    is_keepsake: bool = False

    @classmethod
    def read(cls, game: "Game[S]", session: Session) -> "Table[S]":
        try:
            controls = session.controls and decode(session.controls, game.controls_type)
        except Unreadable:
            # Only a half-chosen move is lost.
            controls = None
        return cls(game, session, decode(session.state, game.state_type), controls)

    @property
    def is_direct(self) -> bool:
        return self.session.place.guild_id == NO_GUILD

    @property
    def notified(self) -> int | None:
        """The user whom this board is to notify."""
        seat = self.session.board.notify_seat
        player = None if seat is None or self.is_keepsake else self.session.players.get(seat)
        return player.user_id if player and self.session.pings else None

    def seat_of(self, user_id: int) -> int:
        players = self.session.players.items()
        return next((seat for seat, one in players if one.user_id == user_id and not one.guest_name), STRANGER)

    def name(self, seat: int) -> Name:
        if computer := self.game.computer_name(self.state, seat):
            return Name(computer)
        if (player := self.session.players.get(seat)) is None:
            return Name(_("Former player"))
        return Name(player.guest_name) if player.guest_name else Name(player.name or player.username, player.username)

    def bold(self, seat: int) -> str:
        return bold(self.name(seat).display)

    def address(self, seat: int) -> str:
        """A mention if the board notifies this seat, and otherwise the name."""
        if self.notified and seat == self.session.board.notify_seat:
            return f"<@{self.notified}>"
        return self.bold(seat)

    def tap(self, verb: str, argument: object = "") -> Tap:
        """For a control that keeps its meaning, and that the rules judge."""
        return Tap(self.game.key, verb, str(argument), self.session.id)

    def choice(self, verb: str, argument: object = "") -> Tap:
        """For a control that means something only on this version of the board."""
        return self.tap(verb, argument)._replace(version=self.session.version)

    def rematch_button(self) -> Button:
        return Button(_("Rematch"), REMATCH._replace(session_id=self.session.id), GO, "🔁")


class Play(Table[S]):
    """Collects what one person, or the clock, does. Nothing is stored unless all of it is allowed."""

    def __init__(self, table: Table[S], user: Player | None = None, *, is_moderator: bool = False) -> None:
        super().__init__(table.game, table.session, table.state, table.controls)
        self.user, self.is_moderator = user, is_moderator
        self.seat = self.seat_of(user.user_id) if user else STRANGER
        self._before = table
        self._entries: list[Entry] = []
        self._rounds: list[RoundResults] = []
        self._seated: dict[int, Player] = {}
        self._repost = False
        self._notify_seat: int | None = None
        self._keepsake: str | None = None
        if user and self.seat != STRANGER and user != self.session.players[self.seat]:
            self.sit(self.seat)

    @property
    def has_changed(self) -> bool:
        return bool(self._entries) or self.controls != self._before.controls

    def sit(self, seat: int) -> None:
        """Give the acting person a seat."""
        if self.user:
            self.seat = seat
            self.reserve(seat, self.user)

    def reserve(self, seat: int, player: Player) -> None:
        self._seated[seat] = player

    def act(self, action: object) -> None:
        self.act_for(self.seat, action)

    def act_for(self, seat: int | None, action: object) -> None:
        """Put an action to the rules. Seat None is the clock or a moderator."""
        luck, before = Luck(), self.state
        self.state, events = self.game.rules(before, seat, action, luck)
        self._entries.append(Entry(seat, encode(action), encode(luck.shown), encode(events)))
        rated = self.game.standings.is_rated
        self._rounds += [finished._replace(rated=rated) for finished in self.game.results(self.state, events)]
        self.game.after_action(self, before)

    def confirm(self, tap: Tap, question: str, label: str) -> None:
        if not tap.sure:
            raise Question(confirmation(question, label, self.tap(tap.verb, tap.value)))

    def repost(self, notify: int | None = None) -> None:
        """Bring the board to the bottom of the chat, in a new message that can notify a seat."""
        self._repost, self._notify_seat = True, notify

    def keep(self, state: S) -> None:
        """Leave this state's board in the chat, and go on in a new one."""
        self._keepsake = encode(state)

    def change(self, now: float, *, clocks: bool, repost: bool) -> Change:
        status = self.game.status(self.state)
        return Change(
            at=now,
            state=encode(self.state),
            controls=None if self.controls is None else encode(self.controls),
            status=status,
            deadline=self._deadline(now, clocks) if status is Status.LIVE else None,
            entries=self._entries,
            seated=self._seated,
            rounds=self._rounds,
            repost=repost or self._repost,
            notify_seat=self._notify_seat,
            keepsake=self._keepsake,
        )

    def _deadline(self, now: float, clocks: bool) -> float | None:
        if self.game.thought(self.state):
            return now
        if not clocks:
            return None
        wait = self.game.wait(self)
        if self.session.deadline is not None and wait == self.game.wait(self._before):
            return self.session.deadline
        return now + wait.time.total_seconds()


Reply = Screen | Form | None
"""What the person gets in private."""
PlayStep = Callable[[Play[S]], Reply]
