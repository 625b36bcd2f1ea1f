"""A typed name gives the right time zone, a choice with the likeliest first, or none."""

import pytest

from bugbox.bot.features.zone_search import known, search


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        ("America/New_York", ["US/Eastern", "NYC", "New York, USA"]),
        ("America/Los_Angeles", ["US/Pacific", "LA"]),
        ("America/Toronto", ["Canada/Eastern"]),
        ("Pacific/Honolulu", ["Hawaii"]),
        ("Europe/Amsterdam", ["Holland", "Hollanti"]),
        ("Europe/Helsinki", ["Oulu, Finland", "Suomen aika"]),
        ("Europe/Oslo", ["Oslo time", "norsk tid"]),
        ("UTC", ["utc", "Etc/UTC"]),
    ],
)
def test_a_name_with_one_meaning_is_certain(zone, names):
    assert {name: search(name) for name in names} == dict.fromkeys(names, ([zone], True))


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        ("America/New_York", ["Eastern", "eastern time", "Eastern Standard Time", "EST", "new yrok"]),
        ("America/Chicago", ["Central", "US"]),
        ("America/Denver", ["Mountain"]),
        ("America/Los_Angeles", ["Pacific"]),
        ("Europe/Helsinki", ["EET", "Helsinky", "Helsi"]),
        ("Europe/London", ["GMT", "Lodnon"]),
        ("Asia/Tbilisi", ["Georgia", "Atlanta, Georgia"]),
        ("Australia/Melbourne", ["Victoria"]),
    ],
)
def test_any_other_is_a_choice_among_zones_that_can_be_chosen(zone, names):
    for name in names:
        zones, is_certain = search(name)
        assert (zones[0], is_certain, set(zones) <= known()) == (zone, False, True), name


def test_a_place_that_is_not_known_is_not_taken_for_one_that_looks_like_it():
    names = ["Oulu", "Lahti", "Salo", "Delhi", "Milan", "Portland", "Austin", "Maine", "York", "Davis"]
    names += ["New Jersey", "New Mexico", "Paris, Texas", "time", ","]
    assert {name: search(name).zones for name in names} == {name: [] for name in names}
