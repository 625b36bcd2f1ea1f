"""The buttons that lead to a puzzle."""

from datetime import date

from bugbox.bot.chat.taps import Tap, UnknownTap

OPEN = Tap("puzzle", "open")
"""Today's."""
PAST = Tap(OPEN.topic, "past")
"""The list of past puzzles. Its argument is a page."""


def for_day(day: date, verb: str = "day") -> Tap:
    return Tap(OPEN.topic, verb, day.isoformat())


def day_in(tap: Tap) -> date:
    try:
        return date.fromisoformat(tap.value)
    except ValueError:
        raise UnknownTap from None
