"""A finished game, turn by turn, and the search for the certain goals in a turn."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import dropwhile
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball import match, rules
from bugbox.games.bugball.actions import Action, Kick, Move, PlaceBall, Return, Tackle
from bugbox.games.bugball.computer.finishing import certain_goal
from bugbox.games.bugball.events import Ended, Event, TurnPassed, after_event
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.position import Ending, Position
from bugbox.games.bugball.tactics import could_shoot
from bugbox.games.chance import Script, ScriptRanOut
from bugbox.games.common import Refused
from bugbox.sessions.bugball.puzzles.daily import Puzzle, Solution


class Turn(NamedTuple):
    start: Position
    steps: list[tuple[Action, list[Event]]]

    @property
    def events(self) -> list[Event]:
        """Without the passing of the turn."""
        return [event for _, events in self.steps for event in events if not isinstance(event, TurnPassed)]

    @property
    def ending(self) -> Ending | None:
        return next((event.outcome.ending for event in self.events if isinstance(event, Ended)), None)

    @property
    def is_played_out(self) -> bool:
        """Not cut short by resigning, a clock, an agreement or a moderator."""
        has_passed = any(isinstance(event, TurnPassed) for _, events in self.steps for event in events)
        return has_passed or self.ending in (Ending.GOAL, Ending.OWN_GOAL, Ending.NO_KICKS)


class CertainGoal(NamedTuple):
    puzzle: Puzzle
    is_at_start: bool
    """It was there as the turn began, and so the turn before had left it."""


def turns_of(log: Iterable[match.Event]) -> list[Turn]:
    """From the events alone, so it holds for games that were played under older rules."""
    record = Record.read(log)
    if (game := record.whole_game()) is None:
        return []
    position, turns = game.start, [Turn(game.start, [])]
    _placing, *steps = dropwhile(lambda step: not isinstance(step[0], PlaceBall), record.steps)
    for action, events in steps:
        turns[-1].steps.append((action, events))
        position = reduce(after_event, events, position)
        if position.turn is not turns[-1].start.turn:
            turns.append(Turn(position, []))
    # A cup's limit ends the game before that turn begins.
    return turns[:-1] if turns[-1].ending is Ending.TURN_LIMIT else turns


def is_worth_searching(turn: Turn) -> bool:
    return any(_moments(turn))


def find_goal(turn: Turn) -> CertainGoal | None:
    """The turn's earliest certain goal, found by the search or really played. It is slow, so run it in a worker."""
    for position, later, is_at_start in _moments(turn):
        plan = certain_goal(position) or ()
        if solution := _proved(position, plan) or _proved(position, later):
            return CertainGoal(Puzzle(position, solution), is_at_start)
    return None


def _moments(turn: Turn) -> Iterator[tuple[Position, list[Action], bool]]:
    """The positions worth searching, each with the actions that followed it and whether it began the turn.

    They are the turn's start and those after a tackle or kick, where someone is near enough to shoot.
    """
    position = replace(turn.start, turn_number=1, last_kick_turn=0)
    actions, is_at_start, is_new = [action for action, _ in turn.steps], True, True
    for index in range(len(actions) + 1):
        if position.outcome or position.turn is not turn.start.turn:
            return
        position = rules.bench_the_stranded(position)
        if is_new and not position.returning and any(could_shoot(position, one) for one in position.unmoved):
            yield position, actions[index:], is_at_start
        if index < len(actions):
            position = reduce(after_event, turn.steps[index][1], position)
            is_new = isinstance(actions[index], Return | Tackle | Kick)
            is_at_start = is_at_start and isinstance(actions[index], Return)


def _proved(position: Position, actions: Sequence[Action]) -> Solution | None:
    solution = tuple(action for action in actions if isinstance(action, Move | Tackle | Kick))
    team = position.turn
    try:
        for action in solution:
            position = rules.play(position, action, Script()).position
    except (Refused, ScriptRanOut):
        return None
    return solution if position.outcome and position.outcome.winner is team else None
