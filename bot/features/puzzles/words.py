"""The words that a puzzle's board, its result and the channel's posts share."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_skeleton

from bugbox.bot.chat.words import bold, dotted
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.data.puzzles import Solver
from bugbox.games.bugball.field import Team
from bugbox.language import _, ngettext, spoken
from bugbox.sessions.puzzles.daily import Puzzle, number_of

_MOST_NAMED = 12


def title(day: date) -> str:
    return _("Bugball puzzle #{number}").format(number=number_of(day))


def day_name(day: date) -> str:
    return format_skeleton("MMMEd", day, locale=spoken())


def heading(day: date) -> str:
    return f"### 🧩 {dotted(title(day), day_name(day))}"


def task(puzzle: Puzzle) -> str:
    if puzzle.position.turn is Team.BLUE:
        return _("🔵 Blue to play. Score at the top in this turn, for certain.")
    return _("🟥 Red to play. Score at the bottom in this turn, for certain.")


def size(puzzle: Puzzle) -> str:
    return ngettext("It takes {count} character.", "It takes {count} characters.", puzzle.needs).format(
        count=puzzle.needs
    )


def solver_names(solvers: Sequence[Solver]) -> str:
    """Each with the try that scored."""
    named = solvers[:_MOST_NAMED]
    names = told_apart({solver: name_of(solver.player) for solver in named})
    told = [f"{bold(names[one].display)} ({one.tries}{' 💡' * one.is_hinted})" for one in named]
    if others := len(solvers) - len(named):
        told.append(ngettext("{count} other", "{count} others", others).format(count=others))
    return ", ".join(told)
