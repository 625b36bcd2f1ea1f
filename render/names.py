"""Players' names, made fit to draw: never empty boxes, never reversed, never blank."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from bugbox.language import _
from bugbox.render.typefaces import face_for, runs

_MAX_LENGTH = 32
_MAX_STACKED_MARKS = 2
# Fillers that count as letters but show nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0"


class Name(NamedTuple):
    display: str
    username: str = ""

    def legible(self, seat: int | None = None) -> str:
        """The display name if it can be drawn, else the username, else a label for the seat."""
        if drawable := _drawable(self.display) or _drawable(self.username):
            return drawable
        return _("Player") if seat is None else _("Player {number}").format(number=seat + 1)


@lru_cache(maxsize=4096)
def _drawable(name: str) -> str:
    """The name without its ornaments, or nothing if a letter of it would be lost or misplaced."""
    kept, marks = [], 0
    for letter in unicodedata.normalize("NFKC", name):
        category = unicodedata.category(letter)
        is_mark = category[0] == "M"
        marks = marks + 1 if is_mark else 0
        # NFKC has joined real accents to their letters, so the loose ones are decoration.
        is_clutter = is_mark and (marks > _MAX_STACKED_MARKS or not "\u0590" <= letter <= "\u0e7f")
        if letter.isspace():
            kept.append(" ")
        elif category[0] == "C" or is_clutter or letter in _BLANKS:
            continue
        elif face_for(letter):
            kept.append(letter)
        elif category[0] == "L":
            return ""
    text = " ".join("".join(kept).split())[:_MAX_LENGTH].rstrip()
    # Runs are set from left to right, so two right-to-left ones would swap places.
    if sum(_is_right_to_left(run) for _face, run in runs(text)) > 1:
        return ""
    return text if any(letter.isalnum() for letter in text) else ""


def _is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
