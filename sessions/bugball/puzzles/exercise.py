"""A position that one person is set, and how their attempt at it stands. Both are stored as JSON."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum

from bugbox.games.bugball import rules
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.games.chance import Chance, Luck
from bugbox.games.common import Value
from bugbox.sessions.bugball.puzzles.daily import Puzzle, Solution

TRIES = 3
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
        return self.task is Task.ANY_GOAL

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
        """The position before each action of the solution."""
        return [self.start, *(step.position for step in self.steps())][:-1]


class Shortfall(StrEnum):
    NEEDS_THE_ARROW = "needs_the_arrow"
    OWN_GOAL = "own_goal"
    TURN_IS_OVER = "turn_is_over"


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
