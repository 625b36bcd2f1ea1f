"""Words on pictures, made to fit: they shrink first, and are cut short only as a last resort."""

import math
import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from threading import Lock
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from bugbox.render.cache import cached_text
from bugbox.render.palette import INK, Colour
from bugbox.render.pen import Point
from bugbox.render.stamps import Stamp, paint
from bugbox.render.typefaces import HEAVY, JOINER, REGULAR, Face, font, is_emoji, runs

Align = Literal["left", "centre", "right"]
_SHARE_LEFT_OF_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}
_SMALLEST_SHARE = 0.68
_NEARLY, _TWO_LINE_SHARE = 0.78, 0.74
# What a cut must not split: a flag, or a sign with its skin tone and all that is joined to it.
_SIGN = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.(?:[\U0001f3fb-\U0001f3ff]|{JOINER}.)*", re.DOTALL)
# FreeType is not safe for two threads to use on one font at once.
_freetype = Lock()


class Style(NamedTuple):
    size: int
    colour: Colour = INK
    heavy: bool = False
    halo: Colour | None = None
    """An outline, for words on a busy background."""


class _Piece(NamedTuple):
    """A word in our usual font, Nunito, or a run of letters in another font."""

    face: Face
    letters: str
    start: float


@lru_cache(maxsize=2048)
def _set(text: str, size: int, heavy: bool) -> tuple[list[_Piece], float]:
    """The line's pieces, and its length."""
    house, pieces, x = HEAVY if heavy else REGULAR, [], 0.0
    for face, run in runs(text, house):
        for letters in re.findall("[^ ]+| ", run) if face == house else [run]:
            if letters != " ":
                pieces.append(_Piece(face, letters, x))
            x += _starts(house, size, letters)[-1] if face == house else _length(face, size, letters)
    return pieces, x


@lru_cache(maxsize=2048)
def _starts(face: str, size: int, word: str) -> list[float]:
    """Where each letter starts, and where the last one ends."""
    return [0.0, *accumulate(_advance(face, size, word[index : index + 2]) for index in range(len(word)))]


@lru_cache(maxsize=30_000)
def _advance(face: str, size: int, pair: str) -> float:
    """How far the first letter moves the pen, when the second follows it."""
    return _length(face, size, pair[0]) + _kerning(face, pair) * size


@lru_cache(maxsize=10_000)
def _kerning(face: str, pair: str) -> float:
    """A pair's kerning as a share of the size, so that one look-up serves for all sizes."""
    size = 200
    return (_length(face, size, pair) - sum(_length(face, size, letter) for letter in pair)) / size


@lru_cache(maxsize=8192)
def _length(face: Face, size: int, letters: str) -> float:
    if not isinstance(face, str):
        return face.length(letters, size)
    with _freetype:
        return font(face, size).getlength(letters)


def measure(text: str, size: int, heavy: bool = False) -> float:
    return _set(text, size, heavy)[1]


def signs(text: str) -> list[str]:
    """The pieces that a text can be cut into: each letter with its marks, and each emoji whole."""
    found: list[str] = []
    for sign in _SIGN.findall(text):
        if found and unicodedata.category(sign[0])[0] == "M":
            found[-1] += sign
        else:
            found.append(sign)
    return found


def shortened(text: str, length: int) -> str:
    """Cut a text to `length` signs. The cut is in the middle, as names that begin alike differ at their ends."""
    pieces = signs(text)
    if len(pieces) <= length:
        return text
    start, end = "".join(pieces[: length // 2]), "".join(pieces[len(pieces) - (length + 1) // 2 :])
    return f"{start.rstrip()}…{end.lstrip()}"


@lru_cache(maxsize=4096)
def fit(text: str, size: int, heavy: bool, width: float) -> tuple[str, int]:
    """The text and the size at which it takes no more than `width`."""
    smallest = math.ceil(size * _SMALLEST_SHARE)
    if (natural := measure(text, size, heavy)) > width:
        size = max(smallest, int(size * width / natural))
    while size > smallest and measure(text, size, heavy) > width:
        size -= 1
    if measure(text, size, heavy) <= width:
        return text, size
    length = bisect(range(1, len(text)), width, key=lambda kept: measure(shortened(text, kept), size, heavy))
    return shortened(text, length) if length else "", size


def wrap(text: str, style: Style, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", style.size, style.heavy) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=2000)
def _letter(face: str, letter: str, size: int, spread: int) -> Stamp:
    return _type(face, letter, size, spread)


def _type(face: Face, letters: str, size: int, spread: int) -> Stamp:
    """Letters that start at (0, 0), which is level with the middle of a capital."""
    margin = size // 2 + spread
    if isinstance(face, str):
        mask = Image.new("L", (math.ceil(_length(face, size, letters)) + 2 * margin, 4 * margin))
        origin = margin, round(2 * margin + size * 0.35)
        with _freetype:
            ImageDraw.Draw(mask).text(origin, letters, 255, font(face, size), "ls", stroke_width=spread)
        return Stamp(mask, -margin, -2 * margin).trimmed()
    image = face.drawn(letters, size)
    if spread:
        image = image.crop((-spread, 0, image.width + spread, image.height))
        image = image.filter(ImageFilter.MaxFilter(2 * spread + 1))
    return Stamp(image, -spread, -(image.height // 2)).trimmed()


@cached_text
def _word(face: Face, word: str, size: int, spread: int) -> Stamp:
    """A word's stamp. In Nunito it is built from cached letters, for speed. Other scripts may need joining."""
    if not isinstance(face, str) or face not in (REGULAR, HEAVY):
        return _type(face, word, size, spread)
    starts = _starts(face, size, word)
    letters = [_letter(face, letter, size, spread).placed((x, 0)) for letter, x in zip(word, starts, strict=False)]
    lefts, tops, rights, bottoms = zip(*(letter.box for letter in letters), strict=True)
    left, top = min(lefts), min(tops)
    mask = Image.new("L", (max(rights) - left, max(bottoms) - top))
    for image, x, y, _colour in letters:
        mask.paste(255, (x - left, y - top), image)
    return Stamp(mask, left, top)


def words(at: Point, text: str, style: Style, align: Align = "left", width: float = math.inf) -> list[Stamp]:
    """The stamps of one line of text, whose middle is level with `at`."""
    (x, y), stamps = at, []
    for word, start, colour in _laid_out(text, style, align, width):
        image, left, top, _colour = _word(*word)
        stamps.append(Stamp(image, left + round(x + start), top + round(y), colour))
    return stamps


@lru_cache(maxsize=1024)
def _laid_out(
    text: str, style: Style, align: Align, width: float
) -> list[tuple[tuple[Face, str, int, int], float, Colour | None]]:
    """What to ask `_word` for, how far from the anchor it starts, and its colour."""
    text, size = fit(text, style.size, style.heavy, width)
    pieces, length = _set(text, size, style.heavy)
    x = -length * _SHARE_LEFT_OF_ANCHOR[align]
    return [
        ((face, letters, size, spread), x + start, None if is_emoji(face) else colour)
        for colour, spread in ((style.halo, max(2, size // 8)), (style.colour, 0))
        for face, letters, start in pieces
        if colour and not (spread and is_emoji(face))
    ]


def spelt_out(at: Point, text: str, style: Style, width: float) -> list[Stamp]:
    """Like `words`, but left-aligned, with no halo and a stamp for each letter, so a new name needs no drawing."""
    fitted, size = fit(text, style.size, style.heavy, width)
    pieces, house = _set(fitted, size, style.heavy)[0], HEAVY if style.heavy else REGULAR
    if any(piece.face != house for piece in pieces):
        return words(at, text, style, width=width)
    return [
        _letter(house, letter, size, 0).placed((at[0] + start + x, at[1]), style.colour)
        for _face, word, start in pieces
        for letter, x in zip(word, _starts(house, size, word), strict=False)
    ]


def written_width(text: str, style: Style, width: float) -> float:
    return measure(*fit(text, style.size, style.heavy, width), style.heavy)


def write(
    picture: Image.Image, at: Point, text: str, style: Style, align: Align = "left", width: float = math.inf
) -> float:
    """Writes one line, and returns how wide it came out."""
    _put(picture, words(at, text, style, align, width))
    return written_width(text, style, width)


def wrapped_words(
    at: Point, text: str, style: Style, align: Align, width: float, max_lines: int = 2, spacing: float = 1.18
) -> list[Stamp]:
    """Up to `max_lines` lines, as a block whose middle is level with `at`."""
    smallest = style.size * _SMALLEST_SHARE
    lines = wrap(text, style, width)
    while len(lines) > max_lines and style.size > smallest:
        style = style._replace(size=style.size - 1)
        lines = wrap(text, style, width)
    if len(lines) > max_lines:
        lines[max_lines - 1 :] = [" ".join(lines[max_lines - 1 :])]
    stamps = []
    for index, line in enumerate(lines):
        drop = (index - (len(lines) - 1) / 2) * style.size * spacing
        stamps += words((at[0], at[1] + drop), line, style, align, width)
    return stamps


def write_wrapped(
    picture: Image.Image,
    at: Point,
    text: str,
    style: Style,
    align: Align,
    width: float,
    max_lines: int = 2,
    spacing: float = 1.18,
) -> None:
    _put(picture, wrapped_words(at, text, style, align, width, max_lines, spacing))


def name_words(at: Point, name: str, style: Style, align: Align, width: float) -> list[Stamp]:
    """A name on one line if it nearly fits, or else on two small ones, so that less of it is cut."""
    if " " in name and measure(name, style.size, style.heavy) * _NEARLY > width:
        small = style._replace(size=round(style.size * _TWO_LINE_SHARE))
        return wrapped_words(at, name, small, align, width, spacing=1)
    return words(at, name, style, align, width)


def write_name(picture: Image.Image, at: Point, name: str, style: Style, align: Align, width: float) -> None:
    _put(picture, name_words(at, name, style, align, width))


def _put(picture: Image.Image, stamps: list[Stamp]) -> None:
    """Paint stamps on an RGB picture or on a transparent sprite."""
    if picture.mode != "RGBA":
        paint(picture, stamps)
        return
    for image, left, top, colour in stamps:
        letters = image
        if colour:
            letters = Image.new("RGBA", image.size, colour)
            letters.putalpha(image)
        picture.alpha_composite(letters, (left, top))
