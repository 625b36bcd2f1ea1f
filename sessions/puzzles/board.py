"""A private board: an attempt, dressed as a game so that the ordinary controls can play it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bugbox.data.records import Clock, Place, Player, Session
from bugbox.games.bugball import match_rules
from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.events import Kicked, Moved, Pushed, Stop
from bugbox.games.bugball.match import CHALLENGER, Action, Event, Match
from bugbox.games.bugball.position import Ending
from bugbox.games.chance import Chance
from bugbox.sessions.bugball.choosing import Controls, fresh_mode
from bugbox.sessions.bugball.coach import pointing_to
from bugbox.sessions.puzzles.exercise import Attempt, Miss, Task, first_try
from bugbox.sessions.snapshot import Snapshot
from bugbox.sessions.update import Actor, Rules, Update

TOPIC = "puzzle"


class PrivateBoard(Update[Match]):
    def __init__(self, player: Player, board_id: int, version: int, attempt: Attempt, controls: Controls | None):
        place, players = Place.private_to(player.user_id), {CHALLENGER: player}
        session = Session(board_id, TOPIC, place, "", Clock.LIVE, "", players, version=version)
        rules: Rules[Match] = Rules(_playing(attempt), lambda _match, _events: (), _judge)
        super().__init__(Snapshot(session, attempt.match, controls), rules, Actor(player))
        self.attempt = attempt

    def start_over(self) -> None:
        """It costs the try, if that is spent and has not been counted."""
        attempt = self.attempt
        misses = attempt.misses + (attempt.is_try_spent and attempt.miss is None)
        self.show(replace(first_try(attempt.exercise), misses=misses, is_hinted=attempt.is_hinted))

    def give_up(self) -> None:
        if self.attempt.exercise.has_tries and not self.attempt.is_over:
            self.start_over()
            self.attempt = replace(self.attempt, is_given_up=True)

    def hint(self) -> None:
        """Where there are no tries, it points to the solution's next step: from the start, if they have strayed."""
        exercise = self.attempt.exercise
        if not exercise.has_tries:
            if self.attempt.has_strayed:
                self.start_over()
            position, is_certain = self.attempt.position, exercise.task is Task.CERTAIN_GOAL
            action = exercise.solution[exercise.on_the_way().index(position)]
            self.controls = Controls(pointing_to(position, action, leads_to_a_goal=is_certain))
        self.attempt = replace(self.attempt, is_hinted=True)

    def show(self, attempt: Attempt) -> None:
        self.attempt, self.state, self.controls = attempt, attempt.match, fresh_controls(attempt)


def fresh_controls(attempt: Attempt) -> Controls | None:
    mode = None if attempt.is_over or attempt.miss else fresh_mode(attempt.match)
    return Controls(mode) if mode else None


def _playing(attempt: Attempt) -> Callable[[Match, int | None, Action, Chance], tuple[Match, Sequence[Event]]]:
    exercise = attempt.exercise

    def play(match: Match, seat: int | None, action: Action, _chance: Chance) -> tuple[Match, Sequence[Event]]:
        after, events = match_rules.play(match, seat, action, exercise.chance())
        if isinstance(action, Kick) and exercise.task is Task.CERTAIN_GOAL and match.position:
            played, kicked, *_crawls = events
            if isinstance(kicked, Kicked) and kicked.stop is not Stop.GOAL:
                # No arrow is tossed, since a lucky crawl would show a goal that doesn't count.
                lying = replace(match.position, ball=kicked.path[-1], contact=None)
                return replace(match, position=lying, this_turn=(*match.this_turn, kicked)), (played, kicked)
        return after, events

    return play


def _judge(board: Update[Match], _before: Match) -> None:
    assert isinstance(board, PrivateBoard)
    attempt = replace(board.attempt, match=board.state)
    last = attempt.events[-1] if attempt.events else None
    if attempt.exercise.has_tries and isinstance(last, Moved) and last.hit_ball:
        attempt = replace(attempt, is_try_spent=True, match=replace(attempt.match, checkpoints=()))
    if _is_done(attempt):
        attempt = replace(attempt, is_solved=True)
    elif miss := _miss(attempt):
        attempt = replace(attempt, miss=miss, misses=attempt.misses + attempt.is_try_spent)
    board.show(attempt)


def _is_done(attempt: Attempt) -> bool:
    if outcome := attempt.position.outcome:
        return outcome.ending is Ending.GOAL
    match attempt.exercise.task:
        case Task.REACH_THE_BALL:
            return any(isinstance(event, Moved) and event.hit_ball for event in attempt.events)
        case Task.KICK:
            return any(isinstance(event, Kicked) for event in attempt.events)
        case Task.PUT_OUT:
            return any(isinstance(event, Pushed) and event.rest is None for event in attempt.events)
    return False


def _miss(attempt: Attempt) -> Miss | None:
    if attempt.position.outcome:
        return Miss.OWN_GOAL
    if attempt.position.turn is not attempt.exercise.start.turn:
        return Miss.TURN_IS_OVER
    return Miss.NEEDS_THE_ARROW if attempt.events and isinstance(attempt.events[-1], Kicked) else None
