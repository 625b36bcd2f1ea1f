"""Try it, in a review: what a try is for, and how good it was."""

from bugbox.bot.bugball.labels import chance
from bugbox.bot.bugball.puzzles import taps, words
from bugbox.bot.bugball.puzzles.review_mistake import side_by_side, sketch
from bugbox.bot.chat.screen import GO, Button, Screen, row
from bugbox.bot.chat.words import lines
from bugbox.language import _, pgettext
from bugbox.sessions.bugball.choosing import Picking, mode_of
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.turns import Play
from bugbox.sessions.bugball.puzzles.weighing import play_of


def lead(board: PuzzleBoard, prompt: str) -> str:
    """What is said above the field. `prompt` is that of the controls."""
    attempt, mode = board.attempt, mode_of(board.controls)
    is_to_end = attempt.is_hinted and not attempt.has_strayed and not attempt.exercise.next_step(attempt.position)
    if is_to_end and (mode is None or (isinstance(mode, Picking) and not mode.column)):
        return _("💡 **The coach** would end the turn here.")
    if mode is None:
        sentence = _("Play up to a kick or the turn's end. Aim for {chance} to win.")
        return sentence.format(chance=chance(attempt.exercise.best_chance))
    # There is room for the prompt and one note.
    return lines(*prompt.splitlines()[:2])


def result(board: PuzzleBoard, tried: float) -> Screen:
    attempt, view = board.attempt, taps.PuzzleView(board)
    exercise, best = attempt.exercise, attempt.exercise.best_chance
    if not attempt.is_solved:
        sentence = _("Not yet: that gives you {chance} to win, and mine gives {best}.")
    elif round(tried, 2) > round(best, 2):
        sentence = _("✅ That gives you {chance} to win: even better than my {best}!")
    elif round(tried, 2) == round(best, 2):
        sentence = _("✅ That gives you {chance} to win: as good as mine.")
    else:
        sentence = _("✅ That gives you {chance} to win: about as good as my {best}.")
    yours = sketch(_("Your try"), tried, Play.of(exercise.start, attempt.events))
    mine = sketch(pgettext("a play", "Mine"), best, play_of(exercise.start, exercise.solution))
    back = taps.graph_button(exercise.session_id, exercise.number)
    again = Button(_("Try again"), view.choice("start_over"), GO), Button(_("Hint"), view.choice("hint"))
    return Screen(
        [
            words.heading_of(exercise),
            side_by_side(yours, mine),
            sentence.format(chance=chance(tried), best=chance(best)),
            row(back._replace(style=GO)) if attempt.is_solved else row(*again, back._replace(label="")),
        ]
    )
