"""Reading what people type: bearings, direction words and spots on the map."""

import re
import unicodedata
from collections.abc import Iterable

from bugbox.bot.chat.words import Notice, clipped, escaped
from bugbox.games.bugball.actions import Flips
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.map import square_centre
from bugbox.language import ENGLISH, LANGUAGES, _, decimal, pgettext, speaking, spoken

LONGEST_TEXT = 200
_NUMBER = r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)(?:e-[0-9]{1,3})?"
_SQUARE = re.compile(r"([a-z])[ -]?([0-9]{1,2})")
_JOINED_BY_COMMAS = re.compile(r"[0-9]+(?:,[0-9]+)+")


def direction_words() -> dict[str, float]:
    """In the spoken language. Directions follow the picture, where red's goal is at the top."""
    words = (
        pgettext("direction words", "n north up"),
        pgettext("direction words", "ne northeast upright"),
        pgettext("direction words", "e east right"),
        pgettext("direction words", "se southeast downright"),
        pgettext("direction words", "s south down"),
        pgettext("direction words", "sw southwest downleft"),
        pgettext("direction words", "w west left"),
        pgettext("direction words", "nw northwest upleft"),
    )
    arrows = ("↑⬆", "↗", "→➡", "↘", "↓⬇", "↙", "←⬅", "↖")
    return {word: 45.0 * index for index in range(8) for word in (*words[index].split(), *arrows[index])}


def read_flips(typed: str, board_language: str) -> Flips:
    text = re.sub(r"\s+°", "°", _plain(typed))
    text = _JOINED_BY_COMMAS.sub(lambda found: _settle_commas(found, text), text)
    words = re.split(r"[\s,;°]+", text.strip(" ,;°"))
    return tuple(_bearing(word, number, board_language) for number, word in enumerate(words, start=1))


def read_spot(typed: str, field: Field) -> tuple[Point, float]:
    """A spot, and how far from it will do: anywhere in a map square, or exactly at coordinates."""
    text = _plain(typed).strip("()[] ")
    if square := _SQUARE.fullmatch(text):
        centre = square_centre(square[1], int(square[2]))
        if not field.holds(centre):
            last = f"{chr(ord('a') + field.width - 1)}{field.length}"
            raise Notice(
                _("There is no {typed} on this map, which runs from a1 to {last}.").format(
                    typed=_quote(typed), last=last
                )
            )
        return centre, 0.5
    readings = set(_coordinates(text))
    if len(readings) > 1:
        raise Notice(
            _("The commas in {typed} can be read two ways. Put a space between x and y.").format(typed=_quote(typed))
        )
    if not readings:
        raise Notice(
            _("I can't read {typed} as a spot. Type a square such as `e7`, or x and y such as `4.5 6.5`.").format(
                typed=_quote(typed)
            )
        )
    return readings.pop(), 0.0


def _plain(typed: str) -> str:
    # Phones offer two look-alikes of the degree sign, which NFKC would turn into other things.
    text = unicodedata.normalize("NFKC", re.sub("[º˚]", "°", typed)).casefold()
    return " ".join(text.replace("−", "-").replace("\ufe0f", "").split())


def _quote(typed: str) -> str:
    return _("“{text}”").format(text=escaped(clipped(typed, 40)))


def _coordinates(text: str) -> Iterable[Point]:
    """Every way to cut the text into two numbers. A space or a semicolon is a surer cut than a comma."""
    cuts = list(re.finditer(r"\s*;\s*|\s*,\s+|\s+,?", text)) or re.finditer(",", text)
    for cut in cuts:
        x, y = (half.replace(",", ".") for half in (text[: cut.start()], text[cut.end() :]))
        if re.fullmatch(_NUMBER, x) and re.fullmatch(_NUMBER, y):
            yield Point(float(x), float(y))


def _settle_commas(found: re.Match[str], text: str) -> str:
    """Whether 22,5 is one bearing or two."""
    first, *others = found[0].split(",")
    is_one_comma = len(others) == 1
    before, after = text[: found.start()], text[found.end() :]
    if before.endswith(".") or after.startswith("."):
        return found[0]
    writes_decimal_commas = "," in decimal(0.5)
    # Hardly anyone flips at 5°, so a lone digit after a comma suggests a decimal.
    looks_decimal = any(len(other) == 1 and other != "0" for other in others)
    has_other_separators = " " in text or after.startswith("°")
    if is_one_comma and (";" in text or (looks_decimal and (writes_decimal_commas or has_other_separators))):
        return f"{first}.{others[0]}"
    if looks_decimal or (is_one_comma and (writes_decimal_commas or after.startswith("°"))):
        sentence = _(
            "The comma in {typed} can be read two ways. Put spaces between flips, and write a decimal as `22.5`."
        )
        raise Notice(sentence.format(typed=_quote(found[0])))
    return found[0]


def _bearing(word: str, number: int, board_language: str) -> float:
    if re.fullmatch(_NUMBER, word):
        return float(word) % 360
    # Try the languages of this game and this player first, and then every other that the bot speaks.
    for languages in ({ENGLISH, spoken(), board_language}, LANGUAGES):
        meanings = sorted(_meanings(word.replace("-", ""), languages))
        if len(meanings) == 1:
            return meanings[0]
        if meanings:
            sentence = _("Flip {flip}: {typed} can mean {one}° or {other}°. Type the whole word, or the number.")
            raise Notice(
                sentence.format(flip=number, typed=_quote(word), one=decimal(meanings[0]), other=decimal(meanings[1]))
            )
    sentence = _(
        "Flip {flip}: I can't read {typed}. Type bearings such as `0 45 90`, or directions such as `n ne east`."
    )
    raise Notice(sentence.format(flip=number, typed=_quote(word)))


def _meanings(word: str, languages: Iterable[str]) -> set[float]:
    meanings = set()
    for language in languages:
        with speaking(language):
            meanings.add(direction_words().get(word))
    return {meaning for meaning in meanings if meaning is not None}
