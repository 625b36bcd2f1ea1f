"""The list of past puzzles, for practice."""

from datetime import date, timedelta

from bugbox.bot.bugball.puzzles import taps, words
from bugbox.bot.chat.screen import Button, Menu, Option, Screen, row
from bugbox.bot.chat.taps import Tap, number_in
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.data.puzzles import Day, Puzzler
from bugbox.language import _
from bugbox.sessions.bugball.puzzles.daily import FIRST_DAY, puzzle_for

_PAGE_LENGTH = 25


def past_puzzles(puzzler: Puzzler, today: date, tap: Tap) -> Screen:
    """Newest first."""
    first = min(FIRST_DAY, today - timedelta(weeks=1))
    pages = range(0, (today - first).days, _PAGE_LENGTH)
    page = number_in(range(len(pages)), tap.argument)
    days = (today - timedelta(days=1 + pages[page] + index) for index in range(_PAGE_LENGTH))
    options = [_option(day, puzzler.days.get(day)) for day in days if day >= first]

    def turn_to(other: int, label: str) -> Button | None:
        return Button(label, taps.PAST._replace(argument=str(other))) if other in range(len(pages)) else None

    return Screen(
        [
            lines("### 🗓️ " + _("Past puzzles"), small(_("Practice counts for no streak."))),
            Menu(_("Choose a puzzle"), Tap(taps.PAST.topic, "practise"), options),
            row(turn_to(page - 1, _("Newer")), turn_to(page + 1, _("Older")), taps.puzzle_button()),
        ]
    )


def _option(day: date, record: Day | None) -> Option:
    label = dotted(words.title(day), words.day_name(day), "✅" if record and record.is_solved else "")
    return Option(label, day.isoformat(), words.size(puzzle_for(day)))
