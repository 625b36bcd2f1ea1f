"""A finished game, as turns and the decisions in them. It is read from the events, so older rules do no harm."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import dropwhile, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball import match, rules
from bugbox.games.bugball.actions import Action, Kick, PlaceBall
from bugbox.games.bugball.events import Crawled, Ended, Event, Kicked, TurnPassed, after_event
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.position import Contact, Ending, Outcome, Position

_ENDINGS_BY_PLAY = (Ending.GOAL, Ending.OWN_GOAL, Ending.NO_KICKS)


class Play(NamedTuple):
    """What a side did or could have done, without the crawl or the passing of the turn that follows."""

    start: Position
    events: tuple[Event, ...]

    @classmethod
    def of(cls, start: Position, events: Iterable[Event]) -> "Play":
        return cls(start, tuple(takewhile(lambda event: not isinstance(event, Crawled | TurnPassed), events)))

    @property
    def table(self) -> Position:
        """As the play leaves it. A kicked ball lies where it landed."""
        return reduce(after_event, self.events, self.start)

    @property
    def kicked(self) -> Kicked | None:
        return next((event for event in self.events if isinstance(event, Kicked)), None)

    @property
    def before_the_kick(self) -> Position:
        assert self.kicked is not None
        ready = reduce(after_event, self.events[: self.events.index(self.kicked)], self.start)
        return replace(ready, contact=Contact(self.kicked.who, ball=True))


class Decision(NamedTuple):
    """From a turn's start or a crawl, up to and including the next kick or the turn's end. It holds no luck."""

    play: Play
    tossed: Kick | None
    """Its kick, if the bug crawled after it."""
    end: Position
    """After the crawl."""


class Turn(NamedTuple):
    start: Position
    steps: list[tuple[Action, list[Event]]]

    @property
    def events(self) -> list[Event]:
        """Without the passing of the turn."""
        return [event for _, events in self.steps for event in events if not isinstance(event, TurnPassed)]

    @property
    def outcome(self) -> Outcome | None:
        return next((event.outcome for event in self.events if isinstance(event, Ended)), None)

    def decisions(self) -> Iterator[Decision]:
        """Not one that was cut short by resigning, a clock, an agreement or a moderator."""
        start, so_far = self.start, list[Event]()
        for action, events in self.steps:
            so_far += events
            if any(map(_ends_a_decision, events)):
                has_crawl = any(isinstance(event, Crawled) for event in events)
                tossed = action if isinstance(action, Kick) and has_crawl else None
                yield Decision(Play.of(start, so_far), tossed, end := _after(start, so_far))
                start, so_far = end, []


def turns_of(log: Iterable[match.Event]) -> list[Turn]:
    record = Record.read(log)
    if (game := record.whole_game()) is None:
        return []
    position, turns = game.start, [Turn(game.start, [])]
    _placing, *steps = dropwhile(lambda step: not isinstance(step[0], PlaceBall), record.steps)
    for action, events in steps:
        turns[-1].steps.append((action, events))
        position = _after(position, events)
        if position.turn is not turns[-1].start.turn:
            turns.append(Turn(position, []))
    # A cup's limit ends the game before that turn begins.
    return turns[:-1] if turns[-1].outcome == Outcome(Ending.TURN_LIMIT, None) else turns


def _ends_a_decision(event: Event) -> bool:
    if isinstance(event, Ended):
        return event.outcome.ending in _ENDINGS_BY_PLAY
    return isinstance(event, Kicked | TurnPassed)


def _after(position: Position, events: Sequence[Event]) -> Position:
    """With what the rules know beyond a spectator, so that play can go on from it."""
    if any(isinstance(event, Kicked) for event in events):
        position = replace(position, last_kick_turn=position.turn_number)
    return rules.bench_the_stranded(reduce(after_event, events, position))
