"""Players' names, made fit to draw: never empty boxes, never reversed, never blank."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from bugbox.language import _
from bugbox.render.text import shortened
from bugbox.render.typefaces import JOINER, can_shape, face_for, is_emoji

_MAX_LENGTH = 72
"""Room for a display name with a username after it."""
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


def is_drawable(text: str) -> bool:
    """Whether a picture can show this as a name. It may still lose ornaments, such as an emoji that no font has."""
    return bool(_drawable(text))


@lru_cache(maxsize=4096)
def _drawable(name: str) -> str:
    """The name without its ornaments, or nothing if a letter of it would be lost."""
    kept: list[str] = []
    marks = 0
    for letter in unicodedata.normalize("NFKC", name):
        category = unicodedata.category(letter)
        is_mark = category[0] == "M"
        marks = marks + 1 if is_mark else 0
        # NFKC has joined real accents to their letters, so the loose ones are decoration.
        is_clutter = is_mark and (marks > _MAX_STACKED_MARKS or not "\u0590" <= letter <= "\u0e7f")
        if letter.isspace():
            kept.append(" ")
        elif letter == JOINER and kept and is_emoji(face_for(kept[-1])) and can_shape():
            kept.append(letter)
        elif category[0] == "C" or is_clutter or letter in _BLANKS:
            continue
        elif face_for(letter):
            kept.append(letter)
        elif category[0] == "L":
            return ""
    text = " ".join(word.rstrip(JOINER) for word in "".join(kept).split())
    if len(text) > _MAX_LENGTH:
        text = shortened(text, _MAX_LENGTH - 1)
    return text if any(letter.isalnum() or is_emoji(face_for(letter)) for letter in text) else ""
