"""What a board tells beyond its position: the score of a series, and the people of a team game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from bugbox.games.bugball.series import Series
from bugbox.render.names import Name, is_drawable
from bugbox.render.text import measure, signs

Owners = Mapping[str, Name]
"""Each character's person, by the character's id."""
NO_OWNERS: Owners = {}
_MOST_LETTERS = 6
_WIDEST = 4.1
"""In the letters' own size. A wider name would be too small to read on a disc's ribbon."""


class Billing(NamedTuple):
    series: Series | None = None
    owners: Owners = NO_OWNERS
    scorer: Name | None = None
    passer: Name | None = None


NO_BILLING = Billing()


def short_names(names: Mapping[int, Name]) -> dict[int, str]:
    """For each seat, a name that fits a disc's ribbon and is nobody else's."""
    full = {seat: _words(names[seat]) for seat in sorted(names)}
    plain = {seat: _cut(words[0]) for seat, words in full.items()}
    uses = Counter(name.casefold() for name in plain.values())
    short = {seat: name for seat, name in plain.items() if name and uses[name.casefold()] == 1}
    for seat, words in full.items():
        if seat not in short:
            alike = [other for each, other in full.items() if each != seat and _same(plain[each], plain[seat])]
            taken = {name.casefold() for name in short.values()}
            short[seat] = next(name for name in _variants(words, alike) if name and name.casefold() not in taken)
    return {seat: short[seat] for seat in names}


def _words(name: Name) -> list[str]:
    """The words of a name. Its ornaments are left out, unless it has nothing else."""
    text = name.legible()
    letters = "".join(sign if sign[0].isalnum() else " " for sign in signs(text.replace("'", "")))
    return letters.split() or [sign for sign in signs(text) if is_drawable(sign)] or [Name("").legible()]


def _variants(words: list[str], alike: list[list[str]]) -> Iterator[str]:
    """Ways to tell a name from those that begin like it, best first: by an initial, by its end, or by a number."""
    first = words[0]
    if len(words) == 1 and _cut(first) == first and not any(_same(" ".join(other), first) for other in alike):
        yield first
    if not any(_same(_ending(other), _ending(words)) for other in alike):
        yield _cut(first, _ending(words))
    yield from (_cut(first, str(number)) for number in count(1))


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _ending(words: list[str]) -> str:
    return " " + signs(words[-1])[0] if len(words) > 1 else "." + "".join(signs(words[0])[-2:])


def _cut(word: str, end: str = "") -> str:
    """As much of the word as fits before `end`. It is empty if nothing does."""
    letters = signs(word)
    for length in range(_MOST_LETTERS, 0, -1):
        text = "".join(letters[:length]) + end
        if len(text) <= _MOST_LETTERS and measure(text, 100, True) <= 100 * _WIDEST:
            return text
    return end if end.isdigit() else ""
