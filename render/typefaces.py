"""The bundled fonts, and which font draws which letter. Pillow has no fallback of its own."""

import io
from functools import cache, lru_cache
from importlib.resources import as_file, files
from itertools import groupby

from fontTools.ttLib import TTFont
from PIL import ImageFont, features

from bugbox.render import bidi
from bugbox.render.system_fonts import SystemFont, system_font_for

Face = str | SystemFont
"""A bundled font's name, or one of the system's."""
JOINER = "\N{ZERO WIDTH JOINER}"
REGULAR, HEAVY = "Nunito-Bold", "Nunito-Black"
_GREEK = "NotoSans-Bold"
# Without Raqm these scripts come out reversed or unjoined, which is worse than not at all.
_SHAPED = ("NotoSansArabic-Bold", "NotoSansHebrew-Bold", "NotoSansThai-Bold", "NotoSansDevanagari-Bold")
BUNDLED = (REGULAR, HEAVY, _GREEK, *_SHAPED)
_FOLDER = files("bugbox.render") / "fonts"


@lru_cache(maxsize=48)
def font(face: str, size: int) -> ImageFont.FreeTypeFont:
    # Opened by path, so that all sizes share one mapping of the file.
    with as_file(_FOLDER / f"{face}.ttf") as path:
        return ImageFont.truetype(path, size)


@cache
def _letters(face: str) -> frozenset[int]:
    return frozenset(TTFont(io.BytesIO((_FOLDER / f"{face}.ttf").read_bytes()), lazy=True).getBestCmap())


def face_for(letter: str, preferred: str = REGULAR) -> Face | None:
    """The font that draws the letter, if any does."""
    if ord(letter) in _letters(preferred):
        return preferred
    if shaped := next((face for face in _SHAPED if ord(letter) in _letters(face)), None):
        if can_shape():
            return shaped
        if "\u0590" <= letter <= "\u0e7f":
            return None
    return _GREEK if ord(letter) in _letters(_GREEK) else system_font_for(letter)


def can_shape() -> bool:
    return bool(features.check("raqm"))


def is_emoji(face: Face | None) -> bool:
    return isinstance(face, SystemFont) and face.is_emoji


def runs(text: str, preferred: str = REGULAR) -> list[tuple[Face, str]]:
    """The text as (font, letters) from left to right, without the letters that no font has."""
    if _letters(preferred).issuperset(map(ord, text)):
        return [(preferred, text)]
    letters = bidi.levelled(text)
    faces = [face_for(letter, preferred) if letter else None for letter, _level in letters]
    for index, (letter, _level) in enumerate(letters[1:-1], start=1):
        # Keep a joiner, or a space between words of one script, in that script's run, so that it is shaped with it.
        if letter == JOINER or (letter == " " and faces[index - 1] == faces[index + 1] and faces[index - 1] in _SHAPED):
            faces[index] = faces[index - 1]
    found = []
    for (face, level), group in groupby(zip(faces, letters, strict=True), lambda each: (each[0], each[1][1])):
        run = "".join(letter for _face, (letter, _level) in group)
        # Reverse right-to-left punctuation here: Raqm reverses the scripts, but gets the punctuation as a separate run.
        found.append(((face, bidi.turned_round(run) if level % 2 and face == preferred else run), level))
    return [(face, run) for face, run in bidi.left_to_right(found) if face]
