"""The words of a typed time, in any of our languages, turned into a few English ones."""

import re
from functools import cache

from babel.dates import get_day_names, get_month_names

from bugbox.language import LANGUAGES

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_PHRASES = {
    "": "-, at, on, the, of, and, o'clock, oclock, kl, klokka, klokken, på, den, og, klo, kello, ja",
    "in": "from now, om, päästä, kuluttua",
    "1": "a, an, one, en, ett, et",
    "m": "min, mins, minute, minutes, minutt, minutter, minuutti, minuutin, minuuttia",
    "h": "hr, hrs, hour, hours, t, time, timer, tunti, tunnin, tuntia",
    "d": "day, days, dag, dager, døgn, pv, päivä, päivän, päivää",
    "w": "week, weeks, uke, uker, uka, vk, viikko, viikon, viikkoa, viikolla",
    "15 m": "et kvarter, vartin, vartti",
    "30 m": "half an hour, en halvtime, en halv time, puolen tunnin, puoli tuntia",
    "today": "i dag, idag, tänään",
    "tomorrow": "tmrw, tmr, tomorow, tommorow, tommorrow, i morgen, imorgen, i morra, imorra, huomenna",
    "overmorrow": "day after tomorrow, overmorgen, i overmorgen, ylihuomenna",
    "this": "coming, this coming, førstkommende, kommende, denne, tänä",
    "next": "neste, ensi, seuraavana",
    "morning": "in the morning, morgen, tidlig, formiddag, om morgenen, aamulla, aamuna, aamupäivällä",
    "afternoon": "in the afternoon, ettermiddag, om ettermiddagen, iltapäivällä, iltapäivänä",
    "night": "evening, in the evening, kveld, kvelden, om kvelden, om natta, om natten, illalla, iltana, yöllä, yönä",
    "today afternoon": "i ettermiddag",
    "today night": "tonight, tonite, i kveld, ikveld, i natt, inatt, ensi yönä",
    "tomorrow night": "huomisiltana, huomenillalla",
    "am": "a m",
    "pm": "p m, p",
    "12 pm": "noon, 12 noon, midday, keskipäivällä, keskipäivä, puoliltapäivin",
    "24": "midnight, 12 midnight, midnatt, ved midnatt, keskiyöllä, keskiyö, puoliltaöin",
    "half-past": "half past, half",
    "half-to": "halv, puoli",
    "th": "st, nd, rd",
}
_WITHOUT_DOTS = str.maketrans("äåöø’", "aaoo'")
_LETTER = r"[^\W\d]"
_BETWEEN_WORDS = re.compile(rf"(?<={_LETTER})[.-]|(?<={_LETTER})(?=\d)|(?<=[\d.])(?={_LETTER})|[@!]|,(?!\d)|(?<!\d),")


def plain_words(typed: str) -> str:
    """`Pe 15. maaliskuuta klo 18` gives `fri 15. mar 18`. Unknown words stay."""
    text = re.sub(r"(?<=-\d\d)t(?=\d)", " ", _folded(typed))
    text = " ".join(_BETWEEN_WORDS.sub(" ", text).split())
    return " ".join(_any_phrase().sub(lambda found: _meanings()[found[0]], text).split())


def _folded(text: str) -> str:
    return text.casefold().translate(_WITHOUT_DOTS)


@cache
def _any_phrase() -> re.Pattern[str]:
    longest_first = sorted(_meanings(), key=len, reverse=True)
    return re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, longest_first))})(?!\S)")


@cache
def _meanings() -> dict[str, str]:
    names = {
        _folded(name).rstrip("."): meanings[number - first]
        for get_names, meanings, first in ((get_day_names, WEEKDAYS, 0), (get_month_names, MONTHS, 1))
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for number, name in get_names(width, context, language).items()
    }
    # People also write `thurs` and `sept`, and Finnish has `maaliskuun 15.`
    shortened = {name[:length]: meant for name, meant in names.items() for length in range(4, len(name))}
    inflected = {f"{name}n": meant for name, meant in names.items() if name.endswith("kuu")}
    phrases = {_folded(phrase): meant for meant, ways in _PHRASES.items() for phrase in ways.split(", ")}
    return shortened | inflected | names | phrases
