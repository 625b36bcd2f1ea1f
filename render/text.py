"""Words on pictures, made to fit: they shrink first, and are cut short only as a last resort."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from threading import Lock
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from bugbox.render.cache import cached_letters, cached_text
from bugbox.render.palette import INK, Colour
from bugbox.render.pen import Point
from bugbox.render.typefaces import HEAVY, REGULAR, font, runs

Align = Literal["left", "centre", "right"]
_SHARE_LEFT_OF_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}
_SMALLEST_SHARE = 0.68
_NEARLY, _TWO_LINE_SHARE = 0.78, 0.74
# A FreeType face serves one thread at a time.
_freetype = Lock()


class Style(NamedTuple):
    size: int
    colour: Colour = INK
    heavy: bool = False
    halo: Colour | None = None
    """An outline, for words on a busy background."""


def _pieces(text: str, size: int, heavy: bool) -> Iterator[tuple[str, str, float]]:
    """What is set in one go, with its font and how far it moves the pen.

    Setting type is slow and names are endless, so the house font goes by cached letters. Others may need joining.
    """
    house = HEAVY if heavy else REGULAR
    for face, run in runs(text, house):
        if face == house:
            for letter, following in zip_longest(run, run[1:], fillvalue=""):
                yield face, letter, _length(face, size, letter + following) - _length(face, size, following)
        else:
            yield face, run, _length(face, size, run)


@lru_cache(maxsize=30_000)
def _length(face: str, size: int, letters: str) -> float:
    with _freetype:
        return font(face, size).getlength(letters)


@lru_cache(maxsize=4096)
def measure(text: str, size: int, heavy: bool = False) -> float:
    return sum(advance for _face, _letters, advance in _pieces(text, size, heavy))


@lru_cache(maxsize=4096)
def fit(text: str, size: int, heavy: bool, width: float) -> tuple[str, int]:
    """The text and the size at which it takes no more than `width`."""
    smallest = math.ceil(size * _SMALLEST_SHARE)
    if (natural := measure(text, size, heavy)) > width:
        size = max(smallest, int(size * width / natural))
    while size > smallest and measure(text, size, heavy) > width:
        size -= 1
    if (shrunk := measure(text, size, heavy)) <= width:
        return text, size
    for length in range(min(len(text), int(len(text) * width / shrunk) + 3), 0, -1):
        if measure(cut := text[:length].rstrip() + "…", size, heavy) <= width:
            return cut, size
    return "", size


def wrap(text: str, style: Style, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", style.size, style.heavy) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _blank(length: float, size: int, spread: int) -> Image.Image:
    return Image.new("L", (math.ceil(length) + 2 * _margin(size, spread), 2 * (size * 4 // 5 + spread)))


def _margin(size: int, spread: int) -> int:
    return size // 4 + spread


@cached_letters
def _type(face: str, letters: str, size: int, spread: int) -> Image.Image:
    mask = _blank(_length(face, size, letters), size, spread)
    origin = _margin(size, spread), round(mask.height / 2 + size * 0.35)
    with _freetype:
        ImageDraw.Draw(mask).text(origin, letters, 255, font(face, size), "ls", stroke_width=spread)
    return mask


@cached_text
def _mask(text: str, size: int, heavy: bool, spread: int) -> Image.Image:
    """The letters' coverage, with equal margins and the middle of a capital at its centre."""
    mask, x = _blank(measure(text, size, heavy), size, spread), 0.0
    for face, letters, advance in _pieces(text, size, heavy):
        mask.paste(255, (round(x), 0), _type(face, letters, size, spread))
        x += advance
    return mask


def write(
    picture: Image.Image, at: Point, text: str, style: Style, align: Align = "left", width: float = math.inf
) -> float:
    """Writes one line whose middle is level with `at`, and returns how wide it came out."""
    text, size = fit(text, style.size, style.heavy, width)
    length = measure(text, size, style.heavy)
    middle = at[0] + length * (0.5 - _SHARE_LEFT_OF_ANCHOR[align])
    for colour, spread in ((style.halo, max(2, size // 8)), (style.colour, 0)):
        if colour:
            mask = _mask(text, size, style.heavy, spread)
            corner = round(middle - mask.width / 2), round(at[1] - mask.height / 2)
            if picture.mode == "RGBA":
                letters = Image.new("RGBA", mask.size, colour)
                letters.putalpha(mask)
                picture.alpha_composite(letters, corner)
            else:
                picture.paste(colour, corner, mask)
    return length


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
    """Writes up to `max_lines` lines, as a block whose middle is level with `at`."""
    smallest = style.size * _SMALLEST_SHARE
    lines = wrap(text, style, width)
    while len(lines) > max_lines and style.size > smallest:
        style = style._replace(size=style.size - 1)
        lines = wrap(text, style, width)
    if len(lines) > max_lines:
        lines[max_lines - 1 :] = [" ".join(lines[max_lines - 1 :])]
    for index, line in enumerate(lines):
        drop = (index - (len(lines) - 1) / 2) * style.size * spacing
        write(picture, (at[0], at[1] + drop), line, style, align, width)


def write_name(picture: Image.Image, at: Point, name: str, style: Style, align: Align, width: float) -> None:
    """One line if the name nearly fits, else two small ones, so that less of it is cut."""
    if " " in name and measure(name, style.size, style.heavy) * _NEARLY > width:
        small = style._replace(size=round(style.size * _TWO_LINE_SHARE))
        write_wrapped(picture, at, name, small, align, width, spacing=1)
    else:
        write(picture, at, name, style, align, width)
