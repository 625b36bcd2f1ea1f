"""Finding a time zone from what a person types: a city, a country, or one of the zone's own names."""

import difflib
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
"""Names outside these are traps: EST has no summer time, and Etc/GMT+2 is behind Greenwich."""
_SHORTEST_PART = 3
_NICKNAMES = {"gmt": UTC} | dict.fromkeys(("uk", "england", "scotland", "wales", "britain"), "Europe/London")


class Found(NamedTuple):
    zones: list[str]
    """The likeliest first."""
    is_certain: bool


def search(typed: str) -> Found:
    """The first call reads files, and takes a while."""
    names, wanted = _names(), _plain(typed)
    if zones := names.get(wanted):
        return Found(zones, len(zones) == 1)
    if any(letter.isdigit() for letter in wanted):
        # UTC+2 looks like UTC, and is not.
        return Found([], False)
    begun = [name for name in names if len(wanted) >= _SHORTEST_PART and f" {wanted}" in f" {name}"]
    close = [*sorted(begun, key=len), *difflib.get_close_matches(wanted, names, 5, 0.75)]
    return Found(list(dict.fromkeys(zone for name in close for zone in names[name])), False)


@cache
def known() -> frozenset[str]:
    return frozenset({UTC, *(zone for zone in available_timezones() if zone.partition("/")[0] in _AREAS)})


@cache
def _names() -> dict[str, list[str]]:
    """Each name with its zones. Cities and countries are there in all our languages."""
    aliases, countries = get_global("zone_aliases"), get_global("zone_territories")
    # Windows lists only a few zones, which makes its choice a fair guess at the best known.
    well_known = set(get_global("windows_zone_mapping").values())
    # One zone can have several keys, such as Asia/Calcutta and Asia/Kolkata. A name needs only one of them.
    names: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for zone in sorted(known(), key=lambda zone: (zone in aliases, zone not in well_known, zone)):
        usual, city = aliases.get(zone, zone), zone.rpartition("/")[2]
        called: list[str | None] = [zone, city]
        for locale in map(Locale, LANGUAGES if usual == zone else ()):
            called += [locale.time_zones.get(zone, {}).get("city"), locale.territories.get(countries.get(zone))]
        if zone in well_known:
            called += _abbreviations(zone)
        for name in filter(None, called):
            names[_plain(name)].setdefault(usual, zone)
    nicknames = {name: [zone] for name, zone in _NICKNAMES.items()}
    return {name: list(zones.values()) for name, zones in names.items()} | nicknames


def _abbreviations(zone: str) -> list[str]:
    """Such as CET and CEST. Many zones have only a number."""
    seasons = (datetime(2026, month, 1, tzinfo=ZoneInfo(zone)).tzname() for month in (1, 7))
    return [name for name in seasons if name and name.isalpha()]


def _plain(text: str) -> str:
    """In lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    kept = (letter if letter.isalnum() else " " for letter in letters if not unicodedata.combining(letter))
    return " ".join("".join(kept).split())
