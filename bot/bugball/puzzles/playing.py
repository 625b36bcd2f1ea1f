"""A puzzle board while it is being played: Bugball's own controls, with nothing that gives the answer away."""

from functools import partial

from bugbox.bot.bugball import commentary, early_taps, moving, story
from bugbox.bot.bugball.panel import LOCK, PanelOptions
from bugbox.bot.bugball.panels import panel
from bugbox.bot.bugball.puzzles import words
from bugbox.bot.bugball.puzzles.taps import PuzzleView, puzzle_button, way_out
from bugbox.bot.chat.screen import DANGER, PLAIN, PRIMARY, Button, Buttons, Picture, Screen, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import bold, dotted, lines, small
from bugbox.bot.faces.face import EarlyTaps
from bugbox.bot.faces.names import name_of
from bugbox.games.bugball.actions import Action, Move
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import Undo
from bugbox.games.bugball.tactics import after
from bugbox.language import _
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.teams import Names
from bugbox.sessions.bugball.choosing import Picking, Steering, mode_of
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import TRIES, Attempt, Kind, Miss, Task


def screen(board: PuzzleBoard) -> Screen:
    attempt, view = board.attempt, PuzzleView(board)
    if attempt.miss:
        return _missed(board, attempt.miss)
    position, exercise = attempt.position, attempt.exercise
    landings = _landings(board) if exercise.has_tries else []
    unmoved = [who for who in exercise.puzzle.movers if who in {piece.id for piece in position.unmoved}]
    options = PanelOptions(
        is_game=False,
        # Elsewhere a shortcut to the ball would give away who can score.
        has_shortcuts=exercise.task is Task.ANY_GOAL,
        suggested=unmoved[0] if unmoved and exercise.kind is Kind.LESSON else None,
        locked=landings,
    )
    prompt, controls, overlay, _planned = panel(view, position, options)
    return Screen(
        [
            _introduction(attempt),
            picture(board, overlay),
            lines(
                *([] if position.contact else story.latest(position.field, attempt.events)),
                _advice(attempt),
                prompt.replace("{player}", bold(name_of(board.player).display)),
                _warning(attempt) if landings else "",
                small(_costs(attempt)),
            ),
            *controls,
            _last_row(attempt, view),
        ]
    )


def _meaning(board: PuzzleBoard, tap: Tap) -> object:
    """As in a game, but the button must look the same too, since it tells whether the tap costs a try."""
    buttons = (one for block in screen(board).blocks if isinstance(block, Buttons) for one in block.buttons if one)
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
        case _:
            moving.on_tap(board, board.attempt.position, tap, board.act)


def picture(board: PuzzleBoard, overlay: Overlay) -> Picture:
    attempt = board.attempt
    alt = commentary.describe(attempt.position, overlay, is_over=attempt.match.is_over)
    return Picture(partial(draw_board, attempt.position, own_name(board), attempt.events, overlay), alt)


def own_name(board: PuzzleBoard) -> Names:
    return {board.attempt.exercise.start.turn: name_of(board.player)}


def _introduction(attempt: Attempt) -> str:
    exercise = attempt.exercise
    if exercise.kind is Kind.LESSON:
        return words.heading_of(exercise)
    task = words.task(exercise.puzzle)
    return lines(
        words.heading_of(exercise),
        f"{task} {words.size(exercise.puzzle)}" if exercise.has_tries else task,
        _("Clear the way first. You have one kick: it may bend, but must go in without the crawl.")
        if exercise.has_tries
        else "",
        commentary.rosters(attempt.position),
    )


def _advice(attempt: Attempt) -> str:
    """Below the picture, so that on a phone it is in sight together with the buttons."""
    exercise = attempt.exercise
    if exercise.kind is Kind.LESSON:
        return f"🎓 **{words.of_lesson(exercise.number).sentence}**"
    return words.hint(exercise) if attempt.is_hinted and exercise.has_tries else ""


def _costs(attempt: Attempt) -> str:
    if not attempt.exercise.has_tries:
        return ""
    sentence = _("Undo is free until someone lands on the ball, which uses the try. A hint is noted in your result.")
    if attempt.is_try_spent:
        sentence = _("This try is in use. It fails unless your next kick goes in without the crawl.")
    return dotted(_("Try {number} of {tries}").format(number=attempt.misses + 1, tries=TRIES), sentence)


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


def _warning(attempt: Attempt) -> str:
    sentence = _("{mark} lands on the ball: that **uses this try**, and can't be undone.")
    if attempt.is_try_spent:
        sentence = _("{mark} lands on the ball: that can't be undone.")
    return sentence.format(mark=LOCK)


def _last_row(attempt: Attempt, view: PuzzleView) -> Buttons:
    exercise = attempt.exercise
    start_over = Button(_("Start over"), view.choice("start_over"), emoji="🔄")
    if attempt.is_try_spent:
        label = _("Start over: costs the try") if attempt.misses + 1 < TRIES else _("Give up")
        start_over = start_over._replace(label=label, style=DANGER)
    return row(
        None if attempt.is_hinted and exercise.has_tries else _hint_button(attempt, view),
        start_over if attempt.events else None,
        puzzle_button()._replace(style=PLAIN) if exercise.kind is Kind.PRACTICE and not attempt.events else None,
        Button(_("More…"), view.tap("more")) if exercise.has_tries else way_out(exercise),
    )


def _hint_button(attempt: Attempt, view: PuzzleView) -> Button:
    starts_over = not attempt.exercise.has_tries and attempt.has_strayed
    return Button(_("Hint, from the start") if starts_over else _("Hint"), view.choice("hint"), emoji="💡")


def _missed(board: PuzzleBoard, miss: Miss) -> Screen:
    attempt, view = board.attempt, PuzzleView(board)
    exercise = attempt.exercise
    why = {
        Miss.NEEDS_THE_ARROW: _("That kick doesn't go in, so the bug would crawl by the arrow: no certain goal."),
        Miss.OWN_GOAL: _("That was your own goal."),
        Miss.TURN_IS_OVER: _("Not this time: everyone has moved, and the turn is over."),
    }[miss]
    left = words.tries_left(TRIES - attempt.misses) if attempt.is_try_spent else _("It cost no try.")
    return Screen(
        [
            _introduction(attempt),
            picture(board, Overlay()),
            lines(f"{why} {left}" if exercise.has_tries else why, _advice(attempt)),
            row(
                Button(_("Try again"), view.choice("start_over"), PRIMARY, "🔄"),
                None if exercise.has_tries else _hint_button(attempt, view),
                Button(_("More…"), view.tap("more")) if exercise.has_tries else way_out(exercise),
            ),
        ]
    )
