"""A match's events, read back as the game that was played: for replays and exported cases."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from msgspec.structs import asdict, replace

from bugbox.games.bugball import actions, events
from bugbox.games.bugball.cases import Case
from bugbox.games.bugball.match import Began, Event, Played, Undone
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.common import CASE_FORMAT


class Scene(NamedTuple):
    """A position in play, and what happened from there."""

    start: Position
    events: list[events.Event]


class Record(NamedTuple):
    """The actions that stood, each with its events."""

    opening: Position
    steps: list[tuple[actions.Action, list[events.Event]]]

    @classmethod
    def read(cls, log: Iterable[Event]) -> "Record":
        steps: list[tuple[actions.Action, list[events.Event]]] = []
        for event in log:
            match event:
                case Began():
                    opening = event.position
                case Played(action):
                    steps.append((action, []))
                case Undone():
                    steps.pop()
                case _:
                    steps[-1][1].append(event)
        return cls(opening, steps)

    @property
    def happened(self) -> list[events.Event]:
        return [event for _, happened in self.steps for event in happened]

    def whole_game(self) -> Scene | None:
        """From the first turn on; None if the game ended before it."""
        position, happened = self.opening, self.happened
        pool = {character.id: character for character in position.pool}
        teams = {event.who: event.team for event in happened if isinstance(event, events.Picked)}
        pieces: list[Piece] = []
        for index, event in enumerate(happened):
            if isinstance(event, events.LinedUp):
                pieces += [Piece(**asdict(pool[who]), team=teams[who], at=at) for who, at in event.at.items()]
            elif isinstance(event, events.BallPlaced):
                start = replace(position, phase=Phase.PLAY, turn=position.starter, pool=())
                return Scene(replace(start, pieces=tuple(pieces), ball=event.at), happened[index + 1 :])
        return None

    def last_turn(self) -> Scene | None:
        if (game := self.whole_game()) is None:
            return None
        passes = (index + 1 for index, event in enumerate(game.events) if isinstance(event, events.TurnPassed))
        cut = max(passes, default=0)
        return Scene(reduce(events.after_event, game.events[:cut], game.start), game.events[cut:])

    def export(self) -> Case:
        happened = self.happened
        return Case(
            format=CASE_FORMAT,
            game="bugball",
            field=self.opening.field,
            phase="draft",
            turn=self.opening.starter,
            first_pick=None if self.opening.turn is self.opening.starter else self.opening.turn,
            pool=self.opening.pool,
            characters=(),
            arrows=tuple(event.arrow for event in happened if isinstance(event, events.Crawled)),
            actions=tuple(action for action, _ in self.steps),
            stopped=not any(isinstance(event, events.Ended) for event in happened),
        )
