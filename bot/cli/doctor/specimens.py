"""Our largest board of each kind, and an animation. Their games are played in memory, and never stored."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bugbox.bot.chat.screen import Screen
from bugbox.bot.faces.view import View
from bugbox.bot.registry import KINDS
from bugbox.data.records import Clock, Place, Player, Session
from bugbox.games.beetle import actions, match
from bugbox.games.beetle.drive import actions as drive_actions
from bugbox.games.beetle.drive import state as drive
from bugbox.games.bugball.cup import state as cup
from bugbox.games.bugball.cup.actions import Seed
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import Match
from bugbox.games.contest import Start
from bugbox.sessions.codec import decode
from bugbox.sessions.update import Actor, Snapshot, Update

_LARGEST_FIELD = Field(16, 4, 5)


class _Rehearsal:
    """Its session has the id 0, which no stored one has."""

    def __init__(self, key: str, blank: Any, place: Place) -> None:
        self.kind, session = KINDS[key], Session(0, key, place, "en", Clock.LIVE, "", {})
        self.update: Update[Any] = Update(Snapshot(session, blank), self.kind.rulebook.rules)

    @property
    def view(self) -> View[Any]:
        update = self.update
        return self.kind.face.view(
            Snapshot(replace(update.session, players=update.seated), update.state, update.controls)
        )

    def seat(self, numbers: range) -> "_Rehearsal":
        for number in numbers:
            self.update.turn_to(Actor(_player(number)))
            self.kind.face.tapping("join")(self.update)
        return self

    def board(self) -> Screen:
        return self.kind.face.board(self.view)


def specimens(place: Place) -> dict[str, Callable[[], Screen]]:
    """By what the report calls them."""
    return {
        "Beetle for 6": lambda: _table(place).board(),
        "A drive of 60": lambda: _drive(place).board(),
        "Bugball's largest field": lambda: _bugball(place).board(),
        "A cup of 32": lambda: _cup(place).board(),
        "An animation": lambda: _animation(_table(place)),
    }


def _player(number: int) -> Player:
    return Player(number + 1, f"Player {number + 1}", f"player{number + 1}")


def _table(place: Place) -> _Rehearsal:
    game = _Rehearsal("beetle", match.Match(), place).seat(range(match.MAX_PLAYERS))
    game.update.act(actions.StartRound())
    while due := game.update.state.due:
        game.update.act_for(due.number, actions.Throw())
    return game


def _animation(game: _Rehearsal) -> Screen:
    events = [event for entry in game.update.entries for event in decode(entry.events, list[actions.Event])]
    return Screen([game.kind.replays.whole(game.view, events)])


def _drive(place: Place) -> _Rehearsal:
    game = _Rehearsal("drive", drive.Drive(), place).seat(range(drive.MAX_PLAYERS))
    game.update.act_for(None, Start())
    while (state := game.update.state).yet_to_roll and max(
        seat.parts for seat in state.seats
    ) < state.table.whole.size - 1:
        game.update.act_for(state.yet_to_roll[0].number, drive_actions.Throw(0))
    return game


def _bugball(place: Place) -> _Rehearsal:
    game = _Rehearsal("bugball", Match(_LARGEST_FIELD, Team.BLUE), place)
    game.update.reserve(0, _player(0))
    return game.seat(range(1, 2))


def _cup(place: Place) -> _Rehearsal:
    game = _Rehearsal("cup", cup.Cup(), place).seat(range(cup.MAX_PLAYERS))
    for action in (Start(), Seed((tuple(range(cup.MAX_PLAYERS)),), has_threads=True)):
        game.update.act_for(None, action)
    return game
