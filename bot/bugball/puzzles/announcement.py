"""The post that brings a channel the day's puzzle."""

from datetime import date, timedelta
from functools import partial

from bugbox.bot.bugball.commentary import describe
from bugbox.bot.bugball.puzzles import words
from bugbox.bot.bugball.puzzles.taps import for_day
from bugbox.bot.chat.screen import GO, Button, Picture, Screen, row
from bugbox.bot.chat.words import lines, small
from bugbox.data import puzzles
from bugbox.data.database import Database
from bugbox.data.records import Place
from bugbox.games.bugball.marks import Overlay
from bugbox.language import _
from bugbox.render.bugball.board import draw_board
from bugbox.sessions.bugball.puzzles.daily import puzzle_for

_LETTERS_FOR_SOLVERS = 90
"""With the words before them and the count of the others, that makes three or four small lines on a phone."""


async def announcement(database: Database, place: Place, day: date) -> Screen:
    """In the language that is being spoken."""
    puzzle, solvers = puzzle_for(day), await puzzles.solvers(database, place, day - timedelta(days=1))
    yesterday = _("Solved here yesterday: {names}").format(names=words.solver_names(solvers, _LETTERS_FOR_SOLVERS))
    return Screen(
        [
            lines(words.heading(day), f"{words.task(puzzle)} {words.size(puzzle)}"),
            Picture(partial(draw_board, puzzle.position, {}), describe(puzzle.position, Overlay(), is_over=False)),
            small(yesterday if solvers else _("Only you see your moves.")),
            row(Button(_("Solve it"), for_day(day), GO, "🧩")),
        ]
    )
