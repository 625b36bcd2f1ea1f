"""What every daily puzzle promises."""

from collections.abc import Iterator
from datetime import date

from bugbox.games.bugball.position import Ending, Outcome
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.tactics import after
from bugbox.games.chance import ScriptRanOut
from bugbox.sessions.bugball.puzzles.daily import Puzzle
from scripts.puzzles import buttons, proof

_FRIDAY = 4


def needed_on(day: date) -> int:
    return 3 if day.weekday() >= _FRIDAY else 2


def is_solved(puzzle: Puzzle) -> bool:
    """Through the rules, in one turn and with no arrow."""
    position = puzzle.position
    try:
        for action in puzzle.solution:
            position = after(position, action)
    except (Illegal, ScriptRanOut):
        return False
    is_same_turn = position.turn_number == puzzle.position.turn_number
    return is_same_turn and position.outcome == Outcome(Ending.GOAL, puzzle.position.turn)


def faults(puzzle: Puzzle, needs: int) -> Iterator[str]:
    position = puzzle.position
    if not is_solved(puzzle):
        yield "its solution does not score for certain"
    elif not buttons.is_offered(position, puzzle.solution):
        yield "the buttons do not offer its solution"
    if puzzle.needs != needs:
        yield f"its solution takes {puzzle.needs} characters, not {needs}"
    if proof.may_score_alone(position):
        yield "one character may score alone"
    if needs > 2 and proof.may_score_in_pairs(position):
        yield "two characters may be enough"
    if any(buttons.first_choices_score(position, to_the_ball=shortcut) for shortcut in (True, False)):
        yield "tapping the first choice scores"
