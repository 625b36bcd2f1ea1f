"""The small print under a board, kept to what a phone has room for."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.view import View
from bugbox.language import listed, ngettext

_LETTERS_IN_A_LINE, _LETTERS_OF_NAMES = 43, 26
_SHOWN_AS = {r"<t:\d+:R>": 20, r"<@\d+>": 33, r"\*\*|\\": 0}
"""How many letters each kind of markup can come to."""


def footnotes(notes: Iterable[str], room: int) -> str:
    """Those that fit in `room` small lines, given the most important first. A private panel should have them all."""
    kept = []
    for note in filter(None, notes):
        if (needed := _line_count(note)) <= room:
            kept.append(small(note))
            room -= needed
    return lines(*kept)


def _line_count(note: str) -> int:
    for markup, length in _SHOWN_AS.items():
        note = re.sub(markup, "x" * length, note)
    return -(-len(note) // _LETTERS_IN_A_LINE)


def few_of(view: View[Any], seats: Sequence[int]) -> str:
    """As many names as fill about half a line, and a count of the rest."""
    lengths = accumulate(len(view.label(seat)) + 2 for seat in seats)
    count = max(1, sum(length <= _LETTERS_OF_NAMES for length in lengths))
    rest = len(seats[count:])
    more = [ngettext("{count} more", "{count} more", rest).format(count=rest)] if rest else []
    return listed([*map(view.bold, seats[:count]), *more])
