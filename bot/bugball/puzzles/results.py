"""A puzzle board that is over, and the result that can be shared."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple

from bugbox.bot.bugball import story
from bugbox.bot.bugball.puzzles import playing, taps, teaching, words
from bugbox.bot.chat.screen import GO, PRIMARY, Button, Buttons, Picture, Screen, menu_button, row
from bugbox.bot.chat.words import bold, dotted, lines, small, timestamp
from bugbox.bot.faces.names import name_of
from bugbox.data.puzzles import Solver
from bugbox.games.bugball.events import Event, TurnPassed
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Position
from bugbox.language import _, spoken
from bugbox.render.bugball.replay import animate
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import TRIES, Attempt, Exercise, ExerciseKind
from bugbox.sessions.bugball.puzzles.lessons import NUMBERS

_LETTERS_FOR_SOLVERS = 50
"""With the words before them and the count of the others, that makes two small lines on a phone."""


class DayResult(NamedTuple):
    """What a puzzle's result says of the person and the channel."""

    streak: int = 0
    best_streak: int = 0
    solvers: Sequence[Solver] = ()
    may_share: bool = False
    next_day: date | None = None
    """Another date that they can play now, and that counts."""
    next_at: float | None = None
    """When the next one comes out, if there is none."""
    album_news: str = ""


def of_puzzle(board: PuzzleBoard, standing: DayResult, *, shows_solution: bool) -> Screen:
    attempt, view = board.attempt, taps.PuzzleView(board)
    exercise, is_practice = attempt.exercise, attempt.exercise.kind is ExerciseKind.PRACTICE
    shows_solution = shows_solution or not (attempt.is_solved and attempt.events)
    best = _("best: {count}").format(count=standing.best_streak) if standing.best_streak > standing.streak else ""
    solvers = _("Solved here: {names}").format(names=words.solver_names(standing.solvers, _LETTERS_FOR_SOLVERS))
    coming = _("Next puzzle {when}").format(when=timestamp(standing.next_at)) if standing.next_at else ""
    return Screen(
        [
            f"### {words.squares(attempt)} {_verdict(attempt)}",
            solution(exercise) if shows_solution else playing.picture(board, Overlay()),
            lines(
                small(dotted(words.streak(standing.streak), best) if standing.streak else ""),
                standing.album_news or small(solvers if standing.solvers else ""),
                small(_("Practice counts for no streak.") if is_practice else ""),
                small(coming),
            ),
            row(
                Button(_("Share"), view.tap("share"), PRIMARY, "📣") if standing.may_share else None,
                taps.past_button() if is_practice and standing.next_day else None,
                None if shows_solution else Button(_("Solution"), view.tap("solution"), emoji="▶️"),
                None if attempt.is_solved else taps.lessons_button(),
            ),
            row(_next_puzzle(standing.next_day) if standing.next_day else taps.past_button(), menu_button()),
        ]
    )


def of_exercise(board: PuzzleBoard) -> Screen:
    """A lesson, or a position from a review. They end only by being solved."""
    attempt = board.attempt
    exercise, start = attempt.exercise, attempt.exercise.start
    events = [event for event in attempt.events if not isinstance(event, TurnPassed)]
    afterwards = _("That was a certain goal.")
    if exercise.kind is ExerciseKind.LESSON:
        afterwards = teaching.words_of(exercise.number).afterwards
    alt = " ".join([_("An animation of the turn."), *story.told(start.field, events)])
    return Screen(
        [
            words.heading_of(exercise),
            Picture(partial(animate, start, events, playing.own_name(board)), alt, is_animated=True),
            f"✅ {afterwards}",
            _onward(exercise),
        ]
    )


def shared(board: PuzzleBoard, day: date, streak: int) -> Screen:
    """The result for a channel. It shows nothing of the position, so it spoils nothing."""
    attempt = board.attempt
    sentence = _("{name} solved it on try {number} of {tries}.") if attempt.is_solved else _("{name} didn't solve it.")
    told = sentence.format(name=bold(name_of(board.player).display), number=attempt.misses + 1, tries=TRIES)
    return Screen(
        [
            lines(words.heading(day), told, dotted(words.squares(attempt), words.streak(streak))),
            row(Button(_("Try it"), taps.for_day(day), GO, "🧩")),
        ]
    )


def solution(exercise: Exercise) -> Picture:
    events = _events(exercise)
    alt = " ".join([_("An animation of the solution."), *story.told(exercise.start.field, events)])
    return Picture(partial(_animate, exercise.start, events, spoken()), alt, is_animated=True)


@lru_cache(maxsize=6)
def _animate(start: Position, events: tuple[Event, ...], _language: str) -> bytes:
    """The animation names nobody, so one can be cached for everyone who speaks that language."""
    return animate(start, events, {})


def _events(exercise: Exercise) -> tuple[Event, ...]:
    return tuple(event for step in exercise.steps() for event in step.events)


def _verdict(attempt: Attempt) -> str:
    """The squares beside it tell of the tries."""
    return _("Solved!") if attempt.is_solved else _("Here is one solution.")


def _next_puzzle(day: date) -> Button:
    return Button(_("The puzzle of {day}").format(day=words.day_name(day)), taps.for_day(day), GO, "🧩")


def _onward(exercise: Exercise) -> Buttons:
    back = taps.way_out(exercise)
    if exercise.kind is ExerciseKind.REVIEW:
        return row(back._replace(style=GO))
    if exercise.number + 1 in NUMBERS:
        return row(Button(_("Next lesson"), taps.for_lesson(exercise.number + 1), GO, "▶️"), back)
    return Buttons([taps.computer_button(), back], per_row=1)
