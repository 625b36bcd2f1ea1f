"""The words of puzzles and lessons, which their boards, their results and the channel's posts share."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate

from babel.dates import format_skeleton

from bugbox.bot.bugball.puzzles import teaching
from bugbox.bot.chat.words import bold, dotted
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.data.puzzles import Solver
from bugbox.games.bugball.actions import Tackle
from bugbox.games.bugball.field import Team
from bugbox.language import _, ngettext, spoken
from bugbox.render.bugball import creatures
from bugbox.sessions.bugball.puzzles.daily import Puzzle, number_of
from bugbox.sessions.bugball.puzzles.exercise import TRIES, Attempt, Exercise, ExerciseKind, Task


def title(day: date) -> str:
    number = number_of(day)
    return _("Bugball puzzle #{number}").format(number=number) if number > 0 else _("Bugball puzzle")


def day_name(day: date) -> str:
    return format_skeleton("MMMEd", day, locale=spoken())


def heading(day: date) -> str:
    return f"### 🧩 {dotted(title(day), day_name(day))}"


def heading_of(exercise: Exercise) -> str:
    if exercise.day:
        return heading(exercise.day)
    if exercise.kind is ExerciseKind.LESSON:
        return teaching.heading(exercise.number)
    return _("### 🔎 Find a better play") if exercise.task is Task.BEST_CHANCE else _("### 🔎 Find the goal")


def task(puzzle: Puzzle) -> str:
    if puzzle.position.turn is Team.BLUE:
        return _("🔵 Score at the top in this turn.")
    return _("🟥 Score at the bottom in this turn.")


def size(puzzle: Puzzle) -> str:
    return ngettext("It takes {count} character.", "It takes {count} characters.", puzzle.needs).format(
        count=puzzle.needs
    )


def hint(exercise: Exercise) -> str:
    """The first step, who scores, who else is needed, and who uses the try before the scorer does."""
    puzzle = exercise.puzzle
    tackled = puzzle.solution[1].whom if isinstance(puzzle.solution[1], Tackle) else ""
    sentence = _("💡 Begin by moving {first} out of the way. {last} scores.")
    if tackled:
        sentence = _("💡 Begin by having {first} tackle {other}. {last} scores.")
    first, last, other = map(creatures.name_of, (puzzle.movers[0], puzzle.movers[-1], tackled))
    between = [_("{name} has to help too.").format(name=creatures.name_of(who)) for who in puzzle.movers[1:-1]]
    told = [sentence.format(first=first, last=last, other=other), *between]
    on_the_ball = next(one.contact.who for one in exercise.on_the_way() if one.contact and one.contact.ball)
    if on_the_ball != puzzle.movers[-1]:
        warning = _("On the way, {name} lands on the ball too, which uses the try.")
        told.append(warning.format(name=creatures.name_of(on_the_ball)))
    return " ".join(told)


def tries_left(count: int) -> str:
    return ngettext("You have {count} try left.", "You have {count} tries left.", count).format(count=count)


def squares(attempt: Attempt) -> str:
    """A coloured square for each try: a result that can be shared without spoiling the puzzle."""
    return ("🟥" * attempt.misses + "🟩" * attempt.is_solved).ljust(TRIES, "⬜") + " 💡" * attempt.is_hinted


def streak(count: int) -> str:
    return ngettext("🔥 {count} day in a row", "🔥 {count} days in a row", count).format(count=count) if count else ""


def solver_names(solvers: Sequence[Solver], letters: int) -> str:
    """As many names as fit in about that many letters, each with the number of the try that scored."""
    lengths = accumulate(len(f"{name_of(one.player).display} 1/3, ") + 3 * one.is_hinted for one in solvers)
    named = solvers[: sum(length <= letters for length in lengths)]
    names = told_apart({solver: name_of(solver.player) for solver in named})
    told = [f"{bold(names[one].display)} {one.tries}/{TRIES}{' 💡' * one.is_hinted}" for one in named]
    if others := len(solvers) - len(named):
        told.append(ngettext("{count} other", "{count} others", others).format(count=others))
    return ", ".join(told)
