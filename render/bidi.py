"""Which way each letter of a line runs. Pillow can tell only within one font, and a name may need several.

This is the part of Unicode's bidirectional algorithm (UAX 9) that names need. A level is even for a letter
that runs left to right, and odd for one that runs right to left.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "CS": ",", "ES": ",", "NSM": "~"}


def isolated(name: str) -> str:
    """Mark a name for use in a sentence, so that its direction doesn't reorder the words round it."""
    return name if name.isascii() else f"{_OPEN}{name}{_CLOSE}"


def levelled(text: str) -> list[tuple[str, int]]:
    """Each letter with its level. Isolated names follow one another from left to right."""
    parts = re.split(f"[{_OPEN}{_CLOSE}]", text)
    # An empty run at level 0 after each part keeps two right-to-left names from being reversed as one.
    return [pair for part in parts for pair in (*zip(part, _levels(part), strict=True), ("", 0))]


def left_to_right(runs: Sequence[tuple[T, int]]) -> list[T]:
    """Runs with their levels, put in the order in which they are seen."""
    for least in (2, 1):
        groups = [(is_turned, list(group)) for is_turned, group in groupby(runs, lambda run: run[1] >= least)]  # noqa: B023
        runs = [run for is_turned, group in groups for run in (group[::-1] if is_turned else group)]
    return [run for run, _level in runs]


def turned_round(punctuation: str) -> str:
    return punctuation[::-1].translate(_MIRRORED)


def _levels(text: str) -> list[int]:
    kinds = "".join(_KINDS.get(unicodedata.bidirectional(letter), " ") for letter in text)
    if "R" not in kinds:
        return [0] * len(text)
    base = next(kind for kind in kinds if kind in "LR")
    # A mark goes with its letter, a point with its number, and a number with a left-to-right word before it.
    kinds = re.sub("[LR9]~+|9(,9)+", lambda found: found[0][0] * len(found[0]), kinds)
    kinds = re.sub("L[^R]*9" if base == "R" else "(^|L)[^R]*9", lambda found: "L" * len(found[0]), kinds)
    # All else runs as its two neighbours do if they agree, and otherwise as the whole does.
    kinds = re.sub("(?<=L)[ ,~]+(?=L)", lambda found: "L" * len(found[0]), kinds)
    kinds = re.sub("(?<=[R9])[ ,~]+(?=[R9])", lambda found: "R" * len(found[0]), kinds)
    usual = int(base == "R")
    levels = [{"L": 2 * usual, "R": 1, "9": 2}.get(kind, usual) for kind in kinds]
    for pair in re.finditer(r"\([^()]*\)|\[[^][]*\]", text):
        levels[pair.end() - 1] = levels[pair.start()]
    return levels
