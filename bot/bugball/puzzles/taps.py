"""The taps of a puzzle board, and the buttons that lead to a puzzle, a lesson or a turn of a review."""

from datetime import date

from bugbox.bot.chat.screen import GO, MENU, Button
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.faces.doors import LESSONS, REVIEW
from bugbox.bot.faces.extras import COMPUTER
from bugbox.language import _
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import Exercise, ExerciseKind

TOPIC = "puzzle"
OPEN = Tap(TOPIC, "open")
"""The puzzle that is due: as a rule, today's."""
PAST = Tap(TOPIC, "past", "0")
"""The list of past puzzles. Its argument is a page."""
LESSON_LIST = LESSONS._replace(verb="list")


class PuzzleView:
    """A puzzle board with ids for its controls, as a `View` has them for a game."""

    def __init__(self, board: PuzzleBoard) -> None:
        self.state, self.controls, self._board = board.state, board.controls, board

    def tap(self, verb: str) -> Tap:
        return Tap(TOPIC, verb, "", self._board.id)

    def choice(self, verb: str, argument: object = "") -> Tap:
        return Tap(TOPIC, verb, str(argument), self._board.id, self._board.version)


def for_day(day: date, verb: str = "day") -> Tap:
    return Tap(TOPIC, verb, day.isoformat())


def day_in(tap: Tap) -> date:
    try:
        return date.fromisoformat(tap.value)
    except ValueError:
        raise UnknownTap from None


def for_lesson(number: int) -> Tap:
    return LESSONS._replace(argument=str(number))


def for_turn(session_id: int | None, number: int, verb: str = "turn") -> Tap:
    return Tap(REVIEW.topic, verb, str(number), session_id)


def graph_button(session_id: int | None, number: int) -> Button:
    """Back to a review's first screen, from that turn."""
    return Button(_("Graph"), for_turn(session_id, number, "graph"), emoji="📈")


def puzzle_button() -> Button:
    return Button(_("Today's puzzle"), OPEN, GO, "🧩")


def past_button() -> Button:
    return Button(_("Past puzzles"), PAST, emoji="🗓️")


def lessons_button() -> Button:
    return Button(_("Lessons"), LESSONS, emoji="🎓")


def computer_button() -> Button:
    return Button(_("Play the computer"), Tap(MENU.topic, "start", f"bugball.{COMPUTER}"), GO, "🤖")


def way_out(exercise: Exercise) -> Button:
    """The button that leads back from a lesson, or from a position of a review."""
    if exercise.kind is ExerciseKind.REVIEW:
        return Button(_("Review"), for_turn(exercise.session_id, exercise.number, "better"), emoji="🔎")
    return lessons_button()._replace(tap=LESSON_LIST)
