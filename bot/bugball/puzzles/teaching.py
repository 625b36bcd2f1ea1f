"""What the lessons say, one step at a time, and the button that each step points to."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.bot.chat.screen import GO, PLAIN, Block, Button, Buttons
from bugbox.bot.chat.words import dotted
from bugbox.games.bugball.actions import Move
from bugbox.games.bugball.events import Moved
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.marks import Mark, Overlay, Tone
from bugbox.games.bugball.tactics import after
from bugbox.language import _
from bugbox.sessions.bugball.choosing import Aiming, Mode, Picking, Steering, mode_of
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import Exercise, Task
from bugbox.sessions.bugball.puzzles.lessons import NUMBERS, open_shot


class LessonWords(NamedTuple):
    title: str
    task: str
    steps: Sequence[str]
    """One for each action of the solution. With the name of a button after it, each fits two lines on a phone."""
    afterwards: str


class Step(NamedTuple):
    sentence: str
    verb: str
    argument: object = None
    """None stands for any."""


def words_of(number: int) -> LessonWords:
    return [
        LessonWords(
            _("Flips"),
            _("You are Blue. Take Pip to the ball."),
            [_("Each number is a move, and has its mark on the field.")],
            _("Everyone moves in flips, one disc long. The first number on a disc is speed: its flips in a turn."),
        ),
        LessonWords(
            _("A kick and the crawl"),
            _("Kick the ball, and see what it does next."),
            [_("Whoever lands on the ball may kick it."), _("The number after + is the squares gained.")],
            _("The ball is a bug! After a kick it crawls one flip, and nobody knows which way."),
        ),
        LessonWords(
            _("A bent shot"),
            _("Two defenders are in the way. Score at the top all the same."),
            [_("Hop kicks far: the ball can make five flips."), _("A kick can turn at every flip.")],
            _("The last number on a disc is its kick. A goal ends the game at once, with no crawl."),
        ),
        LessonWords(
            _("A tackle"),
            _("Tusk keeps the goal. Clear the way with Grom, and score with Zip."),
            [
                _("Land on an opponent, and you may push."),
                _("Grom is stronger, so Tusk goes up to three flips."),
                _("Tusk is out, and the goal is open."),
                _("Nothing can stop this one."),
            ],
            _(
                "The middle number is strength. A weaker tackler pushes one flip, an equal two, and a stronger three. "
                "Whoever is out is back next turn."
            ),
        ),
        LessonWords(
            _("Squares and Steer"),
            _("Ember could score along the dotted line. Shut your goal!"),
            [_("Grom is needed on c2, and no number goes there."), _("Wump is needed between two squares.")],
            _("No shot is left! When no number is right, choose a square, or steer."),
        ),
        LessonWords(
            _("A relay"),
            _("Pass from Tusk to Pip, and score."),
            [
                _("The goal is too far for one kick."),
                _("The % is Pip's chance to reach the pass."),
                _("The bug crawled, but Pip can reach it."),
                _("Now the goal is near enough."),
            ],
            _("Each character moves once in a turn, and two kicks go a long way. Now try it in a game!"),
        ),
    ][number - 1]


def heading(number: int) -> str:
    return f"### 🎓 {dotted(f'{number}/{len(NUMBERS)}', words_of(number).title)}"


def lead(board: PuzzleBoard, controls: Sequence[Block | None]) -> tuple[str, list[Block | None]]:
    """What to say, and the controls with only the next button green. The words quote that button's own label."""
    step = _next_step(board)

    def is_next(button: Button) -> bool:
        return button.tap.verb == step.verb and (step.argument is None or button.tap.argument == str(step.argument))

    buttons = [one for block in controls if isinstance(block, Buttons) for one in block.with_taps if one.enabled]
    if (button := next(filter(is_next, buttons), None)) is None:
        return _("Try your own way, or restart."), list(controls)

    def restyled(block: Buttons) -> Buttons:
        styled = [one._replace(style=GO if one is button else PLAIN) for one in block.with_taps]
        return block._replace(buttons=styled)

    # Non-breaking spaces keep the name of the button on one line.
    tap = _("Tap {button}").format(button=f"**{button.label or button.emoji}**").replace(" ", "\xa0")
    return f"{step.sentence} {tap}", [restyled(block) if isinstance(block, Buttons) else block for block in controls]


def with_threat(board: PuzzleBoard, overlay: Overlay) -> Overlay:
    """Where the goal is to be shut, it shows the shot that is still open, also while a move is being steered."""
    position, mode = board.attempt.position, mode_of(board.controls)
    if board.attempt.exercise.task is not Task.SHUT_THE_GOAL:
        return overlay
    if isinstance(mode, Steering) and mode.flips:
        position = after(position, mode.subject.action(mode.flips))
    shot = open_shot(position)
    return replace(overlay, marks=(*overlay.marks, Mark("!", shot[-1], shot, Tone.TACKLE))) if shot else overlay


def _next_step(board: PuzzleBoard) -> Step:
    attempt, mode = board.attempt, mode_of(board.controls)
    exercise, words = attempt.exercise, words_of(attempt.exercise.number)
    if attempt.has_strayed:
        return Step("", "")
    index = exercise.on_the_way().index(attempt.position)
    action, sentence = exercise.solution[index], words.steps[index]
    who = action.who if isinstance(action, Move) else attempt.position.contact and attempt.position.contact.who
    back = Step(_("This lesson goes another way."), "back")
    if mode is None:
        verb = "ball" if exercise.has_shortcuts else "who"
        return Step(sentence if index else words.task, verb, who) if isinstance(action, Move) else back
    if exercise.task is Task.SHUT_THE_GOAL and isinstance(action, Move):
        return (_by_steering(mode, action, sentence) if index else _by_square(mode, exercise, sentence)) or back
    if isinstance(mode, Picking) and mode.who == who and not mode.column:
        actions = [offer.action for offer in mode.choices]
        return Step(sentence, "choose", actions.index(action)) if action in actions else Step("", "")
    return back


def _by_square(mode: Mode, exercise: Exercise, sentence: str) -> Step | None:
    who, (moved, *_later) = exercise.puzzle.movers[0], exercise.steps()
    column = next(square_of(exercise.start.field, one.rest)[0] for one in moved.events if isinstance(one, Moved))
    match mode:
        case Picking(who=picked, column=None) if picked == who:
            return Step(sentence, "square")
        case Aiming(who=picked) if picked == who:
            return Step(_("First the column: the letters are along the field."), "column", column)
        case Picking(choices=choices) if exercise.solution[0] in (actions := [offer.action for offer in choices]):
            return Step(_("Then the square in that column."), "choose", actions.index(exercise.solution[0]))
    return None


def _by_steering(mode: Mode, move: Move, sentence: str) -> Step | None:
    """The move is one flip: the nearest arrow, and then a turn."""
    arrow = round(move.flips[0] / 45) * 45
    match mode:
        case Picking(column=None):
            return Step(sentence, "steer")
        case Steering(flips=()):
            return Step(_("Each arrow is one flip."), "flip", arrow)
        case Steering(flips=flips) if flips == (arrow,):
            return Step(_("There is still a gap, so turn the flip a little."), "turn", round(move.flips[0] - arrow))
        case Steering(flips=flips) if flips == move.flips:
            return Step(_("Ember's kick is too short to go round them."), "confirm")
        case Steering():
            return Step(_("You can take a flip back."), "unflip")
    return None
