"""The language being spoken, and gettext look-ups in it.

The language is a context variable, so that a board and a private reply can be worded in
different languages at the same moment.
"""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "nb": "Norsk bokmål", "fi": "Suomi"}

_spoken = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    return _spoken.get()


def language_of(locale: str) -> str:
    """The nearest of our languages to a Discord locale such as `en-GB` or `no`."""
    code = locale.partition("-")[0]
    code = "nb" if code == "no" else code
    return code if code in LANGUAGES else ENGLISH


@cache
def catalogue(language: str) -> NullTranslations:
    """Compiled from the .po file on first use, so there is no .mo file to go stale."""
    if language == ENGLISH:
        return NullTranslations()
    compiled = io.BytesIO()
    with (files("bugbox") / "locales" / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def _(message: str) -> str:
    return catalogue(spoken()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue(spoken()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return catalogue(spoken()).pgettext(context, message)


def listed(items: Iterable[str]) -> str:
    return format_list(list(items), locale=spoken())


def decimal(number: float, pattern: str = "0.#") -> str:
    return format_decimal(number, pattern, locale=spoken())


def percent(share: float) -> str:
    return format_percent(share, locale=spoken())
