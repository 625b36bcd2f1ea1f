"""Times as people type them. Unless a test says, it is Friday 8 March 2030, 15:00 in Oslo."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bugbox.bot.chat.times import FURTHEST_AHEAD, read_time
from bugbox.bot.chat.words import Notice

OSLO = ZoneInfo("Europe/Oslo")
FRIDAY = "2030-03-08 15:00"


def read(typed, now=FRIDAY):
    moments = read_time(typed, datetime.fromisoformat(now).replace(tzinfo=OSLO).timestamp(), OSLO)
    return " or ".join(f"{datetime.fromtimestamp(moment.timestamp(), OSLO):%m-%d %H:%M}" for moment in moments)


MEANINGS = {
    "03-08 15:15": "today at 3:15 | i dag kl 3.15 | 15m | om et kvarter | vartin päästä | this afternoon at 3:15",
    "03-08 15:30": "in half an hour | om en halvtime | puolen tunnin päästä | 0.5h",
    "03-08 16:00": "in an hour | om en time | tunnin päästä | tunnin kuluttua | 1 hour from now | +1h",
    "03-08 16:30": "1h30 | 1h30m | 1t 30min | 1,5 t | in 1.5 hours | 1 hour and 30 minutes | 90 minuutin päästä",
    "03-08 19:00": "klokka 19 | kl.19 | kello 19 | 7 p.m. | 7p | @7pm | 7 o'clock tonight | 7 in the evening | 19.",
    "03-08 19:30": "1930 | kl 1930 | 730pm | 19:30pm | 19:30:00 | 19:30. | this fri 19:30 | i kveld halv 8"
    " | tänä iltana puoli 8 | half past 7 tonight | 2030-03-08T18:30Z | 8.3. 19:30",
    "03-09 00:00": "midnight | tonight at 12 | tonight 12pm | 24:00 | 12am | fri midnight"
    " | ved midnatt | keskiyöllä | 00:00",
    "03-09 01:00": "tonight at 1 | tonight 1am | i natt kl 01 | friday night at 1 | ensi yönä klo 1",
    "03-09 07:30": "07:30 | 7:30am | tomorrow morning 7:30 | i morgen tidlig 7.30 | huomenna aamulla klo 7.30",
    "03-09 12:00": "noon | tomorrow at noon | noon tomorrow | sat 12 | 12pm | huomenna keskipäivällä",
    "03-09 19:00": "7pm tomorrow | tmrw 7pm | imorgen kl 19 | i morgen kveld kl 7 | lordag 19 | lauantai-iltana klo 7"
    " | klo 19 huomenna | 19:00 på lørdag | Saturday, 7 PM | sat - 19:00 | 9.3. 2030 klo 19",
    "03-10 15:00": "in 2 days | 2d | om 2 dager | 2 päivän päästä | overmorgen 15 | ylihuomenna klo 15",
    "03-10 19:00": "in 2 days at 19:00 | day after tomorrow at 7pm",
    "03-12 19:00": "tues 7pm | next tuesday 7pm | tirsdag 19 | ensi tiistaina klo 19",
    "03-14 19:00": "thurs 7pm | to klo 19 | tor. 19",
    "03-15 10:00": "15.3. 10:00 | 2030-03-15 10:00",
    "03-15 14:00": "fri 14:00",
    "03-15 15:00": "in a week | om en uke | viikon päästä",
    "03-15 18:00": "pe 15.3. klo 18 | 15.03 18.00 | klo 18 15.3. | 15/3 18:00 | 3/15 6pm | 15.3.30 klo 18"
    " | fredag den 15. mars kl. 18 | 15. maaliskuuta klo 18 | maaliskuun 15. klo 18 | fri the 15th at 6pm",
    "03-15 19:30": "next fri 19:30 | neste fredag 19.30 | ensi perjantaina klo 19.30 | friday next week 19:30"
    " | ensi viikon perjantaina 19.30 | fredag neste uke 19:30",
    "03-28 19:00": "march 28 7pm | 7pm March 28th | 28 mar 19 | 28th of March, 2030 at 7pm | Thu, Mar 28 19:00",
    "01-31 19:30": "31.1. 19:30 | jan 31 19:30",
    "03-08 19:30 or 03-09 07:30": "7:30 | 7.30 | klo 7.30 | halv 8",
    "03-08 20:30": "2030 | fri 2030",
    "03-08 16:00 or 03-09 04:00": "klo 4 yöllä | tonight at 4",
    "03-09 00:00 or 03-09 12:00": "12",
    "03-09 09:00 or 03-09 21:00": "tomorrow 9:00 | lørdag 9 | la 9.00",
    "03-09 19:00 or 03-16 19:00": "next sat 19:00 | neste lørdag 19",
    "04-05 19:00 or 05-04 19:00": "4/5 19:00",
    "04-05 19:00": "fri 4/5 19:00",
}


@pytest.mark.parametrize("meant", MEANINGS)
def test_each_way_to_say_a_time_gives_all_its_readings_and_no_other(meant):
    ways = MEANINGS[meant].split(" | ")
    assert {way: read(way) for way in ways} == dict.fromkeys(ways, meant)


@pytest.mark.parametrize(
    ("now", "meant", "ways"),
    [
        ("2027-03-26 18:00", "03-26 19:30", "19:30 | 19.30 | 7:30 PM | fri 19:30 | Friday at 19:30 | in 90 min"),
        ("2027-03-26 18:00", "03-26 19:30", "i kveld kl. 19.30 | tonight 7:30 | 1h 30m | 2027-03-26 19:30"),
        ("2027-03-26 18:00", "03-26 19:30", "2027-03-26T19:30 | 26.3. klo 19.30 | <t:1806085800:F>"),
        ("2027-03-26 18:00", "03-27 09:00", "9am | 15 tunnin päästä | om 15 timer"),
        ("2027-03-26 18:00", "03-26 21:00 or 03-27 09:00", "9"),
        ("2027-03-26 18:00", "04-02 17:00", "next fri at 17 | fredag, 17:00 | perjantaina 17:00 | 2.4.2027 17:00"),
        ("2030-03-08 10:00", "03-09 00:00", "tonight at 12"),
        ("2030-03-08 10:00", "03-08 12:00", "12 | noon"),
        ("2030-03-09 00:30", "03-09 01:00", "tonight at 1 | friday night at 1"),
        ("2030-03-09 00:30", "03-09 20:00", "tonight at 8"),
        ("2030-03-09 00:30", "03-09 19:00 or 03-10 19:00", "tomorrow 19:00"),
        ("2030-12-29 15:00", "01-05 19:00", "5.1. 19:00 | the 5th at 19"),
        # The clocks change on 31 March and 27 October.
        ("2030-03-29 15:00", "03-31 15:00", "in 2 days | 47h"),
        ("2030-03-29 15:00", "04-05 15:00", "in a week"),
        ("2030-03-29 15:00", "03-31 03:30", "sun 02:30"),
        ("2030-03-31 01:30", "03-31 03:30", "1h"),
        ("2030-10-25 15:00", "10-27 15:00", "in 2 days | 49h"),
        ("2030-10-25 15:00", "10-27 02:30 or 10-27 02:30", "sun 02:30"),
    ],
)
def test_a_time_is_read_from_when_it_is_typed(now, meant, ways):
    assert {way: read(way, now) for way in ways.split(" | ")} == dict.fromkeys(ways.split(" | "), meant)


@pytest.mark.parametrize(
    ("cause", "ways"),
    [
        ("can't read", "soon | 25:00 | 13pm | 2031-02-30 19:00 | blursday 19:00 | 2 fortnights | 9999-12-31 24"),
        ("can't read", "in 5 | quarter to 8 | 10 to 8 | 7pm EST | klo 18-20 | every friday 19:00 | 19:75 | at"),
        ("has passed", "today 14:00 | 2020-01-01 12:00 | 0m | 8.3. 14:00 | 8.3. 10:00 | march 1 7pm | this fri 14:00"),
        ("more than a year", "2033-01-01 12:00 | 9999d"),
        ("needs a time of day", "tomorrow | tonight | fri | 15.3. | 15.03. | march 15 | 28 march 2030 | 2030-03-15"),
        ("another day of the week", "fri 16.3. 18:00"),
    ],
)
def test_a_bad_time_is_told_why(cause, ways):
    for way in ways.split(" | "):
        with pytest.raises(Notice, match=cause):
            pytest.fail(f"{way} gave {read(way)}")


def test_any_jumble_of_such_words_is_refused_or_gives_a_few_times_to_come():
    chance, words = random.Random(1), " ".join(MEANINGS.values()).split()
    now, counts = datetime.fromisoformat(FRIDAY).replace(tzinfo=OSLO).timestamp(), set()
    for _ in range(5000):
        try:
            moments = read_time(" ".join(chance.sample(words, chance.randint(1, 4))), now, OSLO)
        except Notice:
            continue
        assert all(0 < moment.timestamp() - now <= FURTHEST_AHEAD.total_seconds() for moment in moments)
        counts.add(len(moments))
    assert {1, 2} <= counts <= {1, 2, 3, 4}
