"""A puzzle board: one person's attempt at a puzzle, a lesson or a position from a review, and its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from bugbox.data.records import Player
from bugbox.games.bugball import match_rules
from bugbox.games.bugball.actions import EndTurn, Kick, Move, Tackle
from bugbox.games.bugball.computer.covering import is_same_turn
from bugbox.games.bugball.computer.foresight import chance_after
from bugbox.games.bugball.events import BallStop, Kicked, Moved
from bugbox.games.bugball.match import CHALLENGER, Action, Match
from bugbox.games.bugball.position import Ending
from bugbox.sessions.bugball.choosing import Controls, fresh_mode
from bugbox.sessions.bugball.coach.hints import pointing_to
from bugbox.sessions.bugball.puzzles.exercise import ABOUT_AS_GOOD, Attempt, ExerciseKind, Shortfall, Task, first_try
from bugbox.sessions.bugball.puzzles.lessons import open_shot


@dataclass
class PuzzleBoard:
    player: Player
    id: int
    version: int
    attempt: Attempt
    controls: Controls | None
    to_weigh: Callable[[], float] | None = None
    """Works out the chance of a try that has just been completed. It is slow, and its answer goes to `weighed`."""

    @property
    def state(self) -> Match:
        return self.attempt.match

    def act(self, action: Action) -> None:
        before, attempt = self.attempt.position, replace(self.attempt, match=_played(self.attempt, action))
        has_passed = not is_same_turn(before, attempt.position)
        if attempt.exercise.task is not Task.BEST_CHANCE:
            attempt = _judged(attempt)
        elif isinstance(action, Kick) or (isinstance(action, Move | Tackle | EndTurn) and has_passed):
            self.to_weigh = partial(chance_after, before, (action,))
        self._go_to(attempt)

    def weighed(self, chance: float) -> None:
        is_solved = chance >= self.attempt.exercise.best_chance - ABOUT_AS_GOOD
        miss, self.to_weigh = None if is_solved else Shortfall.NOT_AS_GOOD, None
        self._go_to(replace(self.attempt, chance=chance, is_solved=is_solved, miss=miss))

    def start_over(self) -> None:
        """It costs a try if someone has landed on the ball, unless a miss has already cost that try."""
        attempt = self.attempt
        misses = attempt.misses + (attempt.is_try_spent and attempt.miss is None)
        self._go_to(replace(first_try(attempt.exercise), misses=misses, is_hinted=attempt.is_hinted))

    def give_up(self) -> None:
        if self.attempt.exercise.has_tries and not self.attempt.is_over:
            self.start_over()
            self.attempt = replace(self.attempt, is_given_up=True)

    def hint(self) -> None:
        """Where there are no tries, it points to the solution's next step: from the start, if they have strayed."""
        exercise = self.attempt.exercise
        if not exercise.has_tries:
            if self.attempt.has_strayed or self.attempt.miss:
                self.start_over()
            position, is_certain = self.attempt.position, exercise.task is Task.CERTAIN_GOAL
            if action := exercise.next_step(position):
                self.controls = Controls(pointing_to(position, action, leads_to_a_goal=is_certain))
        self.attempt = replace(self.attempt, is_hinted=True)

    def _go_to(self, attempt: Attempt) -> None:
        self.attempt, self.controls = attempt, fresh_controls(attempt)


def fresh_controls(attempt: Attempt) -> Controls | None:
    # A lesson begins with a tap on a character even if it has only one, as a turn of a game does.
    is_opening = attempt.exercise.kind is ExerciseKind.LESSON and not attempt.events
    mode = None if attempt.is_over or attempt.miss or is_opening else fresh_mode(attempt.match)
    return Controls(mode) if mode else None


def _played(attempt: Attempt, action: Action) -> Match:
    match, exercise = attempt.match, attempt.exercise
    after, events = match_rules.play(match, CHALLENGER, action, exercise.chance())
    if isinstance(action, Kick) and exercise.task in (Task.CERTAIN_GOAL, Task.BEST_CHANCE):
        _action, kicked, *_crawls = events
        if isinstance(kicked, Kicked) and kicked.stop is not BallStop.GOAL:
            # The ball stays where it was kicked to, since the crawl's luck doesn't count.
            lying = replace(attempt.position, ball=kicked.path[-1], contact=None)
            return replace(match, position=lying, this_turn=(*match.this_turn, kicked))
    return after


def _judged(attempt: Attempt) -> Attempt:
    """With what its last action has led to: a spent try, a solution or a miss."""
    last = attempt.events[-1] if attempt.events else None
    if attempt.exercise.has_tries and isinstance(last, Moved) and last.hit_ball:
        attempt = replace(attempt, is_try_spent=True, match=replace(attempt.match, checkpoints=()))
    if _is_done(attempt):
        return replace(attempt, is_solved=True)
    if miss := _miss(attempt):
        return replace(attempt, miss=miss, misses=attempt.misses + attempt.is_try_spent)
    return attempt


def _is_done(attempt: Attempt) -> bool:
    if outcome := attempt.position.outcome:
        return outcome.ending is Ending.GOAL
    match attempt.exercise.task:
        case Task.REACH_THE_BALL:
            return any(isinstance(event, Moved) and event.hit_ball for event in attempt.events)
        case Task.KICK:
            return any(isinstance(event, Kicked) for event in attempt.events)
        case Task.SHUT_THE_GOAL:
            return attempt.position.turn is not attempt.exercise.start.turn and not open_shot(attempt.position)
    return False


def _miss(attempt: Attempt) -> Shortfall | None:
    if attempt.position.outcome:
        return Shortfall.OWN_GOAL
    if attempt.position.turn is not attempt.exercise.start.turn:
        return Shortfall.TURN_IS_OVER
    return Shortfall.NEEDS_THE_ARROW if attempt.events and isinstance(attempt.events[-1], Kicked) else None
