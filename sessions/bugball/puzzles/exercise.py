"""A position that one person is set, and how their attempt at it stands. Both are stored as JSON."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum

from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.games.chance import Chance, Luck
from bugbox.games.common import Value
from bugbox.sessions.bugball.puzzles.daily import Puzzle, Solution

TRIES = 3
ABOUT_AS_GOOD = 0.05
"""How far short of the best chance a try may fall. It is half of the least mistake that a review names."""
_SEED = 3
"""With this seed the first arrow points sideways, so that a lesson's crawl can be told from its kick."""


class ExerciseKind(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    LESSON = "lesson"
    REVIEW = "review"


class Task(StrEnum):
    CERTAIN_GOAL = "certain_goal"
    ANY_GOAL = "any_goal"
    REACH_THE_BALL = "reach_the_ball"
    KICK = "kick"
    SHUT_THE_GOAL = "shut_the_goal"
    BEST_CHANCE = "best_chance"
    """Play up to a kick or the turn's end, about as well as the solution. One with no kick ends the turn after it."""


class Exercise(Value, frozen=True):
    kind: ExerciseKind
    start: Position
    solution: Solution
    task: Task = Task.CERTAIN_GOAL
    day: date | None = None
    """Of a puzzle."""
    number: int = 0
    """Of a lesson, or of a turn in a review."""
    session_id: int | None = None
    """The game that is being reviewed."""
    best_chance: float = 0
    """In a review, the chance of winning that the solution gives."""

    @property
    def name(self) -> str:
        return board_name(self.kind, self.day or self.session_id or self.number)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.start, self.solution)

    @property
    def has_tries(self) -> bool:
        """Puzzles have three. Lessons and reviews can be tried without end, and their hints lead to the goal."""
        return self.kind in (ExerciseKind.DAILY, ExerciseKind.PRACTICE)

    @property
    def has_shortcuts(self) -> bool:
        """Elsewhere a button that goes straight to the ball would give away who can score."""
        return self.task in (Task.ANY_GOAL, Task.BEST_CHANCE)

    def chance(self) -> Chance:
        """The same for every kick, so that a lesson's solution holds beyond a crawl."""
        return Luck(_SEED)

    def steps(self) -> Iterator[rules.Effect]:
        """What each action of the solution leads to."""
        position = self.start
        for action in self.solution:
            yield (step := rules.play(position, action, self.chance()))
            position = step.position

    def on_the_way(self) -> list[Position]:
        """The position before each action of the solution, and after the last if the turn is then still to be ended."""
        positions = [self.start, *(step.position for step in self.steps())]
        has_kick = any(isinstance(action, Kick) for action in self.solution)
        is_to_be_ended = self.task is Task.BEST_CHANCE and not has_kick and positions[-1].turn is self.start.turn
        return positions if is_to_be_ended else positions[:-1]

    def next_step(self, position: Position) -> Move | Tackle | Kick | None:
        """From a position on the way. None is to end the turn."""
        return next(iter(self.solution[self.on_the_way().index(position) :]), None)


class Shortfall(StrEnum):
    NEEDS_THE_ARROW = "needs_the_arrow"
    OWN_GOAL = "own_goal"
    TURN_IS_OVER = "turn_is_over"
    NOT_AS_GOOD = "not_as_good"


class Attempt(Value, frozen=True):
    exercise: Exercise
    match: Match
    """The present try."""
    misses: int = 0
    is_try_spent: bool = False
    """Someone has landed on the ball. That spends the try, since the kicks on offer show if there is a goal."""
    miss: Shortfall | None = None
    """How the present try has failed."""
    is_hinted: bool = False
    is_solved: bool = False
    is_given_up: bool = False
    chance: float | None = None
    """In a review, the chance of winning that the present try gives, once it is complete."""

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.is_given_up or self.misses >= TRIES

    @property
    def position(self) -> Position:
        assert self.match.position is not None
        return self.match.position

    @property
    def has_strayed(self) -> bool:
        return self.position not in self.exercise.on_the_way()

    @property
    def events(self) -> tuple[Event, ...]:
        return self.match.last_turn + self.match.this_turn


def board_name(kind: ExerciseKind, which: date | int) -> str:
    return f"{kind} {which}"


def first_try(exercise: Exercise) -> Attempt:
    start = exercise.start
    return Attempt(exercise, Match(start.field, start.turn, position=start))
