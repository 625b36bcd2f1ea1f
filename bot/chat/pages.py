"""Showing one page at a time of what is too long for a phone's screen."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from bugbox.bot.chat.screen import PRIMARY, Button
from bugbox.bot.chat.taps import Tap, number_in
from bugbox.language import _

T = TypeVar("T")
_PAGES = range(10**6)


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int
    """From 0."""
    total: int

    def heading(self, title: str) -> str:
        return f"### {title}" + f" · {self.number + 1}/{self.total}" * (self.total > 1)

    def buttons(self, tap: Tap) -> list[Button]:
        """To the pages on either side, whose numbers follow the tap's argument after a dot. They leave room for a
        short button in their row, and stay in their places on the first and the last page."""

        def to(number: int) -> Tap:
            return tap._replace(argument=f"{tap.argument}.{number}", values=())

        before = Button("", to(self.number - 1), emoji="◀️", enabled=self.number > 0)
        after = Button(_("Next"), to(self.number + 1), PRIMARY, "▶️", self.number + 1 < self.total)
        return [before, after] if self.total > 1 else []


def page_of(items: Sequence[T], number: int, size: int = 1) -> Page[T]:
    """A number past the end gives the last page, since a list can shrink while it is being read."""
    total = max(1, -(-len(items) // size))
    number = min(number, total - 1)
    return Page(items[number * size : (number + 1) * size], number, total)


def page_asked(tap: Tap) -> int:
    """The number that one of a page's `buttons` carries, or 0 if the argument has no dot."""
    _rest, dot, number = tap.argument.rpartition(".")
    return number_in(_PAGES, number) if dot else 0
