"""The bundled fonts, and which of them draws which letter. Pillow has no fallback of its own."""

import io
from functools import cache, lru_cache
from importlib.resources import as_file, files

from fontTools.ttLib import TTFont
from PIL import ImageFont, features

REGULAR, HEAVY = "Nunito-Bold", "Nunito-Black"
_GREEK = "NotoSans-Bold"
# Without Raqm these scripts come out reversed or unjoined, which is worse than not at all.
_SHAPED = ("NotoSansArabic-Bold", "NotoSansHebrew-Bold", "NotoSansThai-Bold", "NotoSansDevanagari-Bold")
_FOLDER = files("bugbox.render") / "fonts"


@lru_cache(maxsize=48)
def font(face: str, size: int) -> ImageFont.FreeTypeFont:
    # Opened by path, so that all sizes share one mapping of the file.
    with as_file(_FOLDER / f"{face}.ttf") as path:
        return ImageFont.truetype(path, size)


@cache
def _letters(face: str) -> frozenset[int]:
    return frozenset(TTFont(io.BytesIO((_FOLDER / f"{face}.ttf").read_bytes()), lazy=True).getBestCmap())


def face_for(letter: str, preferred: str = REGULAR) -> str | None:
    """The font that draws the letter, if any does."""
    if ord(letter) in _letters(preferred):
        return preferred
    fallbacks = (*_SHAPED, _GREEK) if features.check("raqm") else (_GREEK,)
    face = next((face for face in fallbacks if ord(letter) in _letters(face)), None)
    # Noto Sans has some Devanagari too, which it cannot join without Raqm.
    return None if face == _GREEK and "\u0900" <= letter <= "\u097f" else face


def runs(text: str, preferred: str = REGULAR) -> list[tuple[str, str]]:
    """The text as (font, letters) from left to right, without the letters that no font has."""
    found: list[tuple[str, str]] = []
    for index, letter in enumerate(text):
        # A space between words of one script stays in their run, which keeps right-to-left words in order.
        neighbour = text[index + 1 : index + 2] if letter == " " else ""
        if found and neighbour and face_for(neighbour, preferred) == found[-1][0]:
            face: str | None = found[-1][0]
        else:
            face = face_for(letter, preferred)
        if found and face == found[-1][0]:
            found[-1] = found[-1][0], found[-1][1] + letter
        elif face:
            found.append((face, letter))
    return found
