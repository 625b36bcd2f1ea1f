"""A private board while it is being played: Bugball's own controls, with nothing that gives the answer away."""

from functools import partial

from msgspec.structs import replace

from bugbox.bot.bugball import commentary, controls, story
from bugbox.bot.bugball.panels import plain_panel
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.screen import DANGER, PLAIN, PRIMARY, Block, Button, Buttons, Picture, Screen, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces.view import View
from bugbox.bot.features.puzzles import lesson_words, words
from bugbox.bot.features.puzzles.taps import puzzle_button, way_out
from bugbox.games.bugball.actions import Move
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import CHALLENGER, Match
from bugbox.games.bugball.tactics import after
from bugbox.language import _
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.teams import Names
from bugbox.sessions.bugball.choosing import Picking, Steering, mode_of
from bugbox.sessions.puzzles.board import PrivateBoard
from bugbox.sessions.puzzles.exercise import TRIES, Attempt, Kind, Miss, Task

_ENDING_THE_TURN = ("rest", "end_turn")
_SHORTCUT = "ball"
"""It would go to whoever can score."""
FOR_GOOD = "🔒"
"""Marks each button that lands someone on the ball, where there are tries."""


def screen(board: PrivateBoard) -> Screen:
    attempt, view = board.attempt, view_of(board)
    if attempt.miss:
        return _missed(board, attempt.miss)
    position, exercise = attempt.position, attempt.exercise
    prompt, ordinary, overlay, _planned = plain_panel(view, position)
    left_out = _ENDING_THE_TURN if exercise.task is Task.ANY_GOAL else (*_ENDING_THE_TURN, _SHORTCUT)
    landings = _landings(board) if exercise.has_tries else []
    return Screen(
        [
            _introduction(attempt),
            picture(board, replace(overlay, threats=())),
            lines(
                *([] if position.contact else story.latest(position.field, attempt.events)),
                _advice(attempt),
                prompt.replace("{player}", view.bold(CHALLENGER)),
                _warning(attempt) if landings else "",
                small(_costs(attempt)),
            ),
            *(_in_a_puzzle(attempt, left_out, landings, block) for block in ordinary),
            _last_row(attempt, view),
        ]
    )


def button_for(board: PrivateBoard, tap: Tap) -> Button | None:
    """The one that this board offers for the tap, whichever version that was made on."""
    tap = tap._replace(version=board.session.version)
    buttons = (one for block in screen(board).blocks if isinstance(block, Buttons) for one in block.buttons)
    return next((one for one in buttons if one and one.enabled and one.tap == tap), None)


def on_tap(board: PrivateBoard, tap: Tap) -> None:
    """For a tap that `screen` offers."""
    match tap.verb:
        case "start_over":
            board.start_over()
        case "hint":
            board.hint()
        case _:
            controls.on_tap(board, tap)


def picture(board: PrivateBoard, overlay: Overlay) -> Picture:
    attempt = board.attempt
    alt = commentary.describe(attempt.position, overlay, is_over=attempt.match.is_over)
    return Picture(partial(draw_board, attempt.position, own_name(board), attempt.events, overlay), alt)


def own_name(board: PrivateBoard) -> Names:
    return {board.attempt.exercise.start.turn: view_of(board).name(CHALLENGER)}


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
        return f"🎓 **{lesson_words.text(exercise.number).sentence}**"
    return words.hint(exercise) if attempt.is_hinted and exercise.has_tries else ""


def _costs(attempt: Attempt) -> str:
    if not attempt.exercise.has_tries:
        return ""
    sentence = _("Undo is free until someone lands on the ball, which uses the try. A hint is noted in your result.")
    if attempt.is_try_spent:
        sentence = _("This try is in use. It fails unless your next kick goes in without the crawl.")
    return dotted(_("Try {number} of {tries}").format(number=attempt.misses + 1, tries=TRIES), sentence)


def _landings(board: PrivateBoard) -> list[Tap]:
    """The taps that would land someone on the ball. A tackle or a square may, though its label doesn't tell."""
    view, position = view_of(board), board.attempt.position
    match mode_of(board.controls):
        case Picking(choices=choices):
            actions = {view.choice("choose", index): offer.action for index, offer in enumerate(choices)}
        case Steering(subject, flips) if flips:
            actions = {view.choice("confirm"): subject.action(flips)}
        case _:
            return []
    contacts = {tap: after(position, action).contact for tap, action in actions.items() if isinstance(action, Move)}
    return [tap for tap, contact in contacts.items() if contact and contact.ball]


def _warning(attempt: Attempt) -> str:
    sentence = _("{mark} lands on the ball: that **uses this try**, and can't be undone.")
    if attempt.is_try_spent:
        sentence = _("{mark} lands on the ball: that can't be undone.")
    return sentence.format(mark=FOR_GOOD)


def _in_a_puzzle(attempt: Attempt, left_out: tuple[str, ...], landings: list[Tap], block: Block | None) -> Block | None:
    """A game's board sets apart whoever can reach the ball. Here that is seldom the one to begin with."""
    if not isinstance(block, Buttons):
        return block
    kept = (
        button._replace(emoji=FOR_GOOD) if button.tap in landings else button
        for button in block.buttons
        if button and button.tap.verb not in left_out
    )
    unmoved = {piece.id for piece in attempt.position.unmoved}
    is_lesson, movers = attempt.exercise.kind is Kind.LESSON, attempt.exercise.puzzle.movers
    suggested = next((who for who in movers if is_lesson and who in unmoved), None)
    return block._replace(
        buttons=[
            one._replace(style=PRIMARY if one.tap.argument == suggested else PLAIN) if one.tap.verb == "who" else one
            for one in kept
        ]
    )


def _last_row(attempt: Attempt, view: View[Match]) -> Buttons:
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


def _hint_button(attempt: Attempt, view: View[Match]) -> Button:
    starts_over = not attempt.exercise.has_tries and attempt.has_strayed
    return Button(_("Hint, from the start") if starts_over else _("Hint"), view.choice("hint"), emoji="💡")


def _missed(board: PrivateBoard, miss: Miss) -> Screen:
    attempt, view = board.attempt, view_of(board)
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
