"""A session as a game's chat code looks at it: with names for its seats, and ids for its controls."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeVar

from bugbox.bot.chat.screen import GO, Button
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import bold, isolated
from bugbox.bot.faces.names import name_of, told_apart, with_guardian
from bugbox.data.standings import StandingChange
from bugbox.language import _
from bugbox.render.names import Name
from bugbox.sessions.update import Snapshot

S = TypeVar("S")
REMATCH = Tap("game", "rematch")
RULES = Tap("rules", "read")
DETAILS = Tap("replay", "details")


class View(Snapshot[S]):
    def __init__(self, snapshot: Snapshot[S], computer_names: Callable[[S], Mapping[int, str]]) -> None:
        super().__init__(snapshot.session, snapshot.state, snapshot.controls)
        self._computer_names = computer_names
        self.standing_changes: Mapping[int, StandingChange] = {}
        self.is_archived = False
        """The board stays in the chat as a result, with no controls."""

    @property
    def notified(self) -> dict[int, int]:
        """The users whom this board calls, by seat."""
        board, players = self.session.board, self.session.players
        if self.is_archived or not (board.must_notify and self.session.pings):
            return {}
        called = {seat: players[seat].user_id for seat in board.notify_seats if seat in players}
        return {seat: user_id for seat, user_id in called.items() if user_id not in self.session.unpinged}

    @property
    def seats(self) -> list[int]:
        """All that have a name, the computers' too."""
        return list(self._names)

    def name(self, seat: int) -> Name:
        """For pictures."""
        return self._names.get(seat) or Name(_("Former player"))

    def label(self, seat: int) -> str:
        """For where there is no markup: buttons, menus and descriptions of pictures."""
        return isolated(self.name(seat).display)

    def bold(self, seat: int) -> str:
        return bold(self.name(seat).display)

    def address(self, seat: int) -> str:
        """A mention if the board calls this seat, and otherwise the name."""
        user_id = self.notified.get(seat)
        return f"<@{user_id}>" if user_id else self.bold(seat)

    def tap(self, verb: str, argument: object = "") -> Tap:
        """For a control that means the same on every version of the board, such as Roll."""
        return Tap(self.session.game, verb, str(argument), self.session.id)

    def choice(self, verb: str, argument: object = "") -> Tap:
        """For a control whose meaning depends on this version of the board."""
        return self.tap(verb, argument)._replace(version=self.session.version)

    def details(self, page: str = "") -> Tap:
        """For a control under a finished board, which opens a page of its face's `details`."""
        return DETAILS._replace(argument=page, session_id=self.session.id)

    def rematch_button(self) -> Button:
        return Button(_("Rematch"), REMATCH._replace(session_id=self.session.id), GO, "🔁")

    @cached_property
    def _names(self) -> dict[int, Name]:
        players = self.session.players
        # With only one person in the game, it is plain whose the guests are.
        has_several = len({player.user_id for player in players.values()}) > 1
        names = {
            seat: (with_guardian if player.guest_name and has_several else name_of)(player, seat)
            for seat, player in players.items()
        }
        names |= {seat: Name(name) for seat, name in self._computer_names(self.state).items()}
        return told_apart(dict(sorted(names.items())))
