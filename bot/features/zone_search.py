"""Finding a time zone from what a person types: a city, a country, or one of the zone's own names."""

import difflib
import re
import unicodedata
from collections import defaultdict
from datetime import datetime
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bugbox.language import LANGUAGES

UTC = "UTC"
_AREAS = ("Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
"""Only zones in these areas are offered. Others mislead: EST has no summer time, and Etc/GMT+2 is behind UTC."""
_LIKELIEST = (
    *("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"),
    *("Europe/London", "Europe/Oslo", "Europe/Helsinki"),
)
"""The zones where our languages are spoken. They come first among those that share a name, such as EST or EET."""
_NICKNAMES = {
    "America/New_York": "nyc, et",
    "America/Chicago": "ct",
    "America/Los_Angeles": "la, pt",
    "Asia/Dubai": "uae",
    "Europe/Amsterdam": "holland, hollanti",
    "Europe/Helsinki": "finnish, suomen, finsk",
    "Europe/Istanbul": "turkey",
    "Europe/London": "uk, england, englanti, scotland, wales, britain, great britain, northern ireland, british",
    "Europe/Oslo": "norwegian, norsk, norjan",
    "Europe/Prague": "czech republic",
    "Pacific/Auckland": "nz",
}
_TWO_MEANINGS = {
    "gmt": ["Europe/London", UTC],
    "cordoba": ["America/Argentina/Cordoba", "Europe/Madrid"],
    "georgia": ["Asia/Tbilisi", "America/New_York"],
    "san juan": ["America/Puerto_Rico", "America/Argentina/San_Juan"],
    "victoria": ["Australia/Melbourne", "America/Vancouver"],
}
_NO_CITY = re.compile(r"Antarctica/.*|Australia/(North|South|West)")
"""These zones are not found by their last word, since whoever types Davis or West means some other place."""
_FILLER = re.compile(r"\b(the|time|zone|timezone|standard|daylight|summer|tid|tidssone|aika|aikaa|aikavyohyke)\b")
_SHORTEST_BEGINNING = 5
_ALMOST_THE_SAME = 0.87
"""How alike two names must be to count as a typo. Any less, and Portland is taken for Poland."""


class Found(NamedTuple):
    zones: list[str]
    """The zones that match, likeliest first."""
    is_certain: bool


def search(typed: str) -> Found:
    """Find the zones that the text may mean. The first call is slow, since it reads files."""
    names, wanted = _names(), _plain(typed)
    if zones := names.get(wanted):
        return Found(zones, len(zones) == 1)
    city, comma, country = typed.rpartition(",")
    if comma and (zones := names.get(_plain(country))):
        zones = [zone for zone in names.get(_plain(city), ()) if zone in zones] or zones
        return Found(zones, len(zones) == 1 and _plain(country) in _countries())
    if not wanted or any(letter.isdigit() for letter in wanted):
        # Never guess at text with digits: UTC+2 looks like UTC, and is not.
        return Found([], False)
    close = sorted((name for name in names if _is_part_of(wanted, name)), key=len) or [
        name for name in difflib.get_close_matches(wanted, names, 5, 0.75) if _is_a_slip_for(wanted, name)
    ]
    return Found(list(dict.fromkeys(zone for name in close for zone in names[name])), False)


def _is_part_of(wanted: str, name: str) -> bool:
    """Korea is short for South Korea, but York is not for New York, nor Salo for the Solomon Islands."""
    if name in _countries() and f" {wanted} " in f" {name} ":
        return True
    return name.startswith(wanted if len(wanted) >= _SHORTEST_BEGINNING else f"{wanted} ")


def _is_a_slip_for(wanted: str, name: str) -> bool:
    is_close = sorted(wanted) == sorted(name) or difflib.SequenceMatcher(None, wanted, name).ratio() >= _ALMOST_THE_SAME
    return is_close and wanted[0] == name[0]


@cache
def known() -> frozenset[str]:
    return frozenset({UTC, *(zone for zone in available_timezones() if zone.partition("/")[0] in _AREAS)})


@cache
def _countries() -> frozenset[str]:
    return frozenset(_plain(name) for language in LANGUAGES for name in Locale(language).territories.values())


@cache
def _names() -> dict[str, list[str]]:
    """Every name that can be typed, with its zones. Cities and countries are there in all our languages."""
    aliases, countries = get_global("zone_aliases"), get_global("zone_territories")
    # Windows lists only a few zones, which makes its choice a fair guess at the best known.
    well_known = {*get_global("windows_zone_mapping").values(), *_LIKELIEST}
    # One zone can have several keys, such as Asia/Calcutta and Asia/Kolkata. A name needs only one of them.
    places: defaultdict[str, dict[str, str]] = defaultdict(dict)
    times: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for zone in sorted(known(), key=lambda one: (one not in _LIKELIEST, one in aliases, one not in well_known, one)):
        usual, city = aliases.get(zone, zone), zone.rpartition("/")[2]
        called: list[str | None] = [zone, None if _NO_CITY.fullmatch(zone) else city]
        for locale in map(Locale, LANGUAGES if usual == zone and not _NO_CITY.fullmatch(zone) else ()):
            called += [locale.time_zones.get(zone, {}).get("city"), locale.territories.get(countries.get(zone))]
        for name in filter(None, called):
            places[_plain(name)].setdefault(usual, zone)
        for name in _names_of_its_time(zone) if zone in well_known else ():
            times[_plain(name)].setdefault(usual, zone)
    names = {name: list(zones.values()) for name, zones in (times | places).items()}
    nicknames = {name: [zone] for zone, listed in _NICKNAMES.items() for name in listed.split(", ")}
    return _old_names() | names | nicknames | _TWO_MEANINGS | {"us": names["united states"]}


def _old_names() -> dict[str, list[str]]:
    """Older names, such as US/Eastern for America/New_York. Those under US/ also work without the prefix."""
    names = {"etc utc": [UTC]}
    for key, zone in get_global("zone_aliases").items():
        if "/" in key and zone in known():
            names |= {_plain(key): [zone], _plain(key.removeprefix("US/")): [zone]}
    return names


def _names_of_its_time(zone: str) -> list[str]:
    """What a zone's time is called, such as CET, CEST and Central European Time. Bare offsets are left out."""
    seasons = (datetime(2026, month, 1, tzinfo=ZoneInfo(zone)).tzname() for month in (1, 7))
    shared = get_global("meta_zones").get(zone)
    spelled = (Locale(language).meta_zones.get(shared, {}).get("long", {}).values() for language in LANGUAGES)
    return [name for name in seasons if name and name.isalpha()] + [name for names in spelled for name in names]


def _plain(text: str) -> str:
    """The text in lower case, without accents, punctuation or words such as `time`."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    kept = (letter if letter.isalnum() else " " for letter in letters if not unicodedata.combining(letter))
    return " ".join(_FILLER.sub("", "".join(kept)).split())
