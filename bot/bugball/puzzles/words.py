"""The words that a puzzle's board, its result and the channel's posts share."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_skeleton

from bugbox.bot.bugball.puzzles import lesson_words
from bugbox.bot.chat.words import bold, dotted
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.data.puzzles import Solver
from bugbox.games.bugball.actions import Tackle
from bugbox.games.bugball.field import Team
from bugbox.language import _, ngettext, spoken
from bugbox.render.bugball import creatures
from bugbox.sessions.bugball.puzzles.daily import Puzzle, number_of
from bugbox.sessions.bugball.puzzles.exercise import TRIES, Attempt, Exercise, Kind
from bugbox.sessions.bugball.puzzles.lessons import NUMBERS

_MOST_NAMED = 12


def title(day: date) -> str:
    number = number_of(day)
    return _("Bugball puzzle #{number}").format(number=number) if number > 0 else _("Bugball puzzle")


def day_name(day: date) -> str:
    return format_skeleton("MMMEd", day, locale=spoken())


def heading(day: date) -> str:
    return f"### 🧩 {dotted(title(day), day_name(day))}"


def heading_of(exercise: Exercise) -> str:
    if exercise.day:
        return dotted(heading(exercise.day), _("Practice") if exercise.kind is Kind.PRACTICE else "")
    if exercise.kind is Kind.LESSON:
        count = _("Lesson {number} of {count}").format(number=exercise.number, count=len(NUMBERS))
        return f"### 🎓 {dotted(count, lesson_words.text(exercise.number).title)}"
    return _("### 🔎 Find the goal")


def task(puzzle: Puzzle) -> str:
    if puzzle.position.turn is Team.BLUE:
        return _("🔵 Blue to play. Score at the top in this turn, for certain.")
    return _("🟥 Red to play. Score at the bottom in this turn, for certain.")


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
    """One for each try, which spoils nothing."""
    return ("🟥" * attempt.misses + "🟩" * attempt.is_solved).ljust(TRIES, "⬜") + " 💡" * attempt.is_hinted


def streak(count: int) -> str:
    return ngettext("🔥 {count} day in a row", "🔥 {count} days in a row", count).format(count=count) if count else ""


def solver_names(solvers: Sequence[Solver]) -> str:
    """Each with the try that scored."""
    named = solvers[:_MOST_NAMED]
    names = told_apart({solver: name_of(solver.player) for solver in named})
    told = [f"{bold(names[one].display)} {one.tries}/{TRIES}{' 💡' * one.is_hinted}" for one in named]
    if others := len(solvers) - len(named):
        told.append(ngettext("{count} other", "{count} others", others).format(count=others))
    return ", ".join(told)
