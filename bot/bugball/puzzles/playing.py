"""A puzzle board while it is being played: Bugball's own controls, with nothing that gives the answer away."""

import math
from collections.abc import Sequence
from functools import partial

from bugbox.bot.bugball import commentary, early_taps, moving
from bugbox.bot.bugball.panel import LOCK, PanelOptions
from bugbox.bot.bugball.panels import panel
from bugbox.bot.bugball.puzzles import review_tries, teaching, words
from bugbox.bot.bugball.puzzles.taps import PuzzleView, way_out
from bugbox.bot.chat.screen import DANGER, GO, PRIMARY, Block, Button, Buttons, Picture, Screen, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces.face import EarlyTaps
from bugbox.bot.faces.names import name_of
from bugbox.games.bugball.actions import Action, EndTurn, Move
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import Undo
from bugbox.games.bugball.tactics import after
from bugbox.language import _
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.teams import Names
from bugbox.sessions.bugball.choosing import Picking, Steering, mode_of
from bugbox.sessions.bugball.offers.rest import rest_of_the_turn
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import TRIES, Attempt, ExerciseKind, Shortfall, Task

_MOST_ROWS = 4
"""With this many rows of buttons there is room for only two or three lines of text, and none for a heading."""


def screen(board: PuzzleBoard, note: str = "") -> Screen:
    """`note` is said while a character is being chosen, in place of the small print."""
    attempt, view = board.attempt, PuzzleView(board)
    if attempt.chance is not None:
        return review_tries.result(board, attempt.chance)
    if attempt.miss:
        return _missed(board, attempt.miss)
    exercise = attempt.exercise
    landings = _landings(board) if exercise.has_tries else []
    is_a_turn = exercise.task is Task.BEST_CHANCE
    options = PanelOptions(
        is_game=is_a_turn,
        has_shortcuts=exercise.has_shortcuts,
        suggested=exercise.puzzle.movers[0] if attempt.is_hinted and not is_a_turn else None,
        locked=landings,
        last_row=_last_row(attempt, view),
    )
    shown = panel(view, attempt.position, options)
    controls, heading = shown.controls, _heading(attempt) if _rows(shown.controls) < _MOST_ROWS else ""
    if exercise.kind is ExerciseKind.LESSON:
        text, controls = teaching.lead(board, controls)
    elif is_a_turn:
        text = review_tries.lead(board, shown.prompt)
    elif mode_of(board.controls) is None:
        text = lines(words.task(exercise.puzzle), small(note or _small_print(attempt)))
    else:
        text = lines(shown.prompt, _warning(attempt, is_landing=bool(landings)))
    return Screen([lines(heading, text), picture(board, teaching.with_threat(board, shown.overlay)), *controls])


def hint_screen(board: PuzzleBoard) -> Screen:
    """A puzzle's hint is too long to go with the controls."""
    back = Button(_("Back to the puzzle"), PuzzleView(board).tap("show"), PRIMARY)
    return Screen([words.hint(board.attempt.exercise), picture(board, Overlay()), row(back)])


def _meaning(board: PuzzleBoard, tap: Tap) -> object:
    """As in a game, but the button must look the same too, since it tells whether the tap costs a try."""
    buttons = (one for block in screen(board).blocks if isinstance(block, Buttons) for one in block.with_taps)
    own = tap._replace(version=board.version)
    return early_taps.meaning(board, tap), [one._replace(tap=tap) for one in buttons if one.tap == own]


EARLY_TAPS = EarlyTaps(meaning=_meaning, adding_up=early_taps.EARLY_TAPS.adding_up)


def on_tap(board: PuzzleBoard, tap: Tap) -> None:
    """For a tap that `screen` offers."""
    match tap.verb:
        case "start_over":
            board.start_over()
        case "hint":
            board.hint()
        case "undo":
            board.act(Undo())
        case "end_turn":
            board.act(EndTurn())
        case "rest":
            for action in rest_of_the_turn(board.attempt.position):
                board.act(action)
        case _:
            moving.on_tap(board, board.attempt.position, tap, board.act)


def picture(board: PuzzleBoard, overlay: Overlay) -> Picture:
    attempt = board.attempt
    alt = commentary.describe(attempt.position, overlay, is_over=attempt.match.is_over)
    return Picture(partial(draw_board, attempt.position, own_name(board), attempt.events, overlay), alt)


def own_name(board: PuzzleBoard) -> Names:
    return {board.attempt.exercise.start.turn: name_of(board.player)}


def _rows(controls: Sequence[Block | None]) -> int:
    blocks = (block for block in controls if isinstance(block, Buttons))
    return sum(math.ceil(sum(one is not None for one in block.buttons) / block.per_row) for block in blocks)


def _heading(attempt: Attempt) -> str:
    exercise = attempt.exercise
    if exercise.day is None:
        return words.heading_of(exercise)
    # A miss that cost a try is counted already, but is still shown as that try's.
    number = attempt.misses + (not (attempt.miss and attempt.is_try_spent))
    which = _("Practice") if exercise.kind is ExerciseKind.PRACTICE else words.title(exercise.day)
    return "### 🧩 " + dotted(which, _("Try {number} of {tries}").format(number=number, tries=TRIES))


def _small_print(attempt: Attempt) -> str:
    rule = _("The kick may bend, but must go in without the crawl.")
    if attempt.is_try_spent:
        return _("This try is in use: your next kick must go in.")
    return f"{words.size(attempt.exercise.puzzle)} {rule}" if attempt.exercise.has_tries else rule


def _landings(board: PuzzleBoard) -> list[Action]:
    """The moves on offer that would land someone on the ball. One may, though its label names a tackle or a square."""
    match mode_of(board.controls):
        case Picking(choices=choices):
            actions = [offer.action for offer in choices]
        case Steering(subject, flips) if flips:
            actions = [subject.action(flips)]
        case _:
            return []
    moves = (action for action in actions if isinstance(action, Move))
    return [move for move in moves if (contact := after(board.attempt.position, move).contact) and contact.ball]


def _warning(attempt: Attempt, *, is_landing: bool) -> str:
    if not is_landing:
        return small(_("This try is in use.")) if attempt.is_try_spent else ""
    sentence = _("{mark} lands on the ball, and **uses this try**.")
    if attempt.is_try_spent:
        sentence = _("{mark} lands on the ball, with no Undo.")
    return small(sentence.format(mark=LOCK))


def _last_row(attempt: Attempt, view: PuzzleView) -> list[Button | None]:
    if attempt.exercise.task is Task.BEST_CHANCE:
        # End turn has Restart's place, and Undo goes all the way back.
        return [_hint_button(attempt, view), _way_out(attempt, view)]
    start_over = Button(_("Restart"), view.choice("start_over"), enabled=bool(attempt.events))
    if attempt.is_try_spent:
        label = _("Next try") if attempt.misses + 1 < TRIES else _("Give up")
        start_over = start_over._replace(label=label, style=DANGER)
    return [_hint_button(attempt, view), start_over, _way_out(attempt, view)]


def _hint_button(attempt: Attempt, view: PuzzleView) -> Button | None:
    """A lesson points to each step by itself. In a review, a hint would take back a move that has strayed."""
    if attempt.exercise.kind is ExerciseKind.LESSON:
        return None
    is_lost = attempt.exercise.kind is ExerciseKind.REVIEW and attempt.has_strayed and not attempt.miss
    return Button(_("Hint"), view.choice("hint"), enabled=not is_lost)


def _way_out(attempt: Attempt, view: PuzzleView) -> Button:
    if attempt.exercise.has_tries:
        return Button(_("More…"), view.tap("more"))
    back = way_out(attempt.exercise)
    # There is no room for the word beside Undo, Hint and Restart.
    return back._replace(label="") if attempt.exercise.kind is ExerciseKind.REVIEW else back


def _missed(board: PuzzleBoard, miss: Shortfall) -> Screen:
    attempt, view = board.attempt, PuzzleView(board)
    exercise = attempt.exercise
    why = {
        Shortfall.NEEDS_THE_ARROW: _("That kick doesn't go in, so the bug would crawl by the arrow: no certain goal."),
        Shortfall.OWN_GOAL: _("That was your own goal."),
        Shortfall.TURN_IS_OVER: _("Not this time: everyone has moved, and the turn is over."),
    }[miss]
    if exercise.task is Task.SHUT_THE_GOAL:
        why = _("Not this time: Ember can still score.")
    left = words.tries_left(TRIES - attempt.misses) if attempt.is_try_spent else _("It cost no try.")
    again = Button(_("Try again"), view.choice("start_over"), GO, "🔄")
    return Screen(
        [
            lines(_heading(attempt), f"{why} {left}" if exercise.has_tries else why),
            picture(board, teaching.with_threat(board, Overlay())),
            row(again, _hint_button(attempt, view), _way_out(attempt, view)),
        ]
    )
