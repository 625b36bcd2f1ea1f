"""Periods in a time zone, titles, and the champions of a month."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from itertools import pairwise
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from bugbox.data import album, changes, erasure, leaderboards, people, results, schema, seasons, settings, standings
from bugbox.data.database import Database
from bugbox.data.leaderboards import Listing, Order
from bugbox.data.periods import ALL_TIME, Period, Span
from bugbox.data.records import Change, Clock, Place, Player, RoundResults, Session, Status, Title
from bugbox.games.beetle import actions, rules
from bugbox.games.beetle.match import Match
from bugbox.games.beetle.round import Variant
from bugbox.games.chance import Luck
from bugbox.games.common import Refused, Result
from bugbox.sessions.beetle.rulebook import closed_rounds
from bugbox.sessions.codec import encode

ADA, BEN, CY = PEOPLE = Player(1, "Ada", "ada"), Player(2, "Ben", "ben"), Player(3, "Cy", "cy")
SERVER, CHANNEL, OSLO = 5, 6, ZoneInfo("Europe/Oslo")
RELEASED = Path(__file__).parents[1] / "releases" / "74db2c6" / "database.sql"


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "bugbox.db")
    await database.open()
    await database.write("PRAGMA synchronous = OFF")
    yield database
    await database.close()


def utc(*moment):
    return datetime(*moment, tzinfo=UTC).timestamp()


async def store(database, at, finished, players=PEOPLE, game="beetle", channel=CHANNEL):
    blank = Session(0, game, Place(SERVER, channel, channel), "en", Clock.LIVE, "{}", {})
    change = Change(at, "{}", None, Status.FINISHED, None, (), dict(enumerate(players)), [finished], False, (), None)
    await changes.create(database, blank, change)


async def win(database, at, winner, loser, **where):
    await store(database, at, RoundResults(1, [Result(0, True), Result(1, False)], True), (winner, loser), **where)


async def title(database, at, winner, *, counts=True):
    await store(database, at, RoundResults(1, [], title=Title(0, "beetle", counts)), [winner], "drive")


async def table(database, span=ALL_TIME, order=Order.WINS, home=0):
    page = await leaderboards.page(database, Listing(SERVER, "beetle", home, span), order, 0, number=0, size=10)
    return page.standings


async def ranking(*arguments, **options):
    return [(one.place, one.name, one.tally.wins, one.titles) for one in await table(*arguments, **options)]


async def months(database, now):
    for guild_id in await seasons.to_award(database, now):
        await seasons.award(database, guild_id, now)
    return [(await album.of(database, one.user_id)).months for one in PEOPLE]


def test_a_week_runs_from_monday_and_across_new_year():
    assert Period.WEEK.span(utc(2027, 1, 3, 23, 59), UTC) == (utc(2026, 12, 28), utc(2027, 1, 4))
    assert Period.WEEK.span(utc(2027, 1, 3, 23, 59), OSLO).start == utc(2027, 1, 3, 23)
    assert Period.LAST_MONTH.span(utc(2027, 1, 31), UTC) == (utc(2026, 12, 1), utc(2027, 1, 1))


@pytest.mark.parametrize("zone", ["Europe/Oslo", "America/Havana", "America/Santiago", "Australia/Lord_Howe"])
def test_days_leave_no_gap_and_never_overlap_when_the_clocks_change(zone):
    moments = [utc(2026, 1, 1) + hour * 3600 for hour in range(0, 365 * 24, 5)]
    spans = [Period.TODAY.span(moment, ZoneInfo(zone)) for moment in moments]
    assert all(span.start <= moment < span.end for span, moment in zip(spans, moments, strict=True))
    days = sorted(set(spans))
    assert all(one.end == other.start for one, other in pairwise(days))
    assert len({day.end - day.start for day in days}) == 3


async def test_a_period_that_holds_every_result_has_the_figures_of_all_time(database):
    dice = Random(1)
    for number in range(30):
        winner = dice.randrange(4)
        figures = [(dice.choice([None, 20 + number]), dice.choice([None, 0, number])) for _ in PEOPLE]
        played = [Result(seat, seat == winner, winner == 3, 0.25, None, *figures[seat]) for seat in range(3)]
        await store(database, number, RoundResults(1, played), channel=CHANNEL + number % 2)
    for home in (0, CHANNEL):
        assert await table(database, Span(0, 30), home=home) == await table(database, home=home) != []


async def test_a_result_belongs_to_the_month_of_the_zone_in_force_now(database):
    await win(database, utc(2026, 10, 31, 23), ADA, BEN)
    for zone, month in (("UTC", 10), ("Europe/Oslo", 11), ("America/New_York", 10), ("Asia/Tokyo", 11)):
        await settings.choose(database, SERVER, 0, "zone", zone)
        won = [one for one in (10, 11) if await seasons.champions(database, SERVER, "beetle", date(2026, one, 1))]
        assert won == [month]
    assert await months(database, utc(2026, 11, 30, 14)) == [0, 0, 0]
    assert await months(database, utc(2026, 11, 30, 15)) == [1, 0, 0]


@pytest.mark.parametrize("zones", [("Pacific/Kiritimati", "Etc/GMT+12"), ("Etc/GMT+12", "Pacific/Kiritimati")])
async def test_a_month_is_awarded_once_whatever_the_zone_becomes(database, zones):
    await win(database, utc(2026, 10, 15), ADA, BEN)
    await win(database, utc(2026, 11, 1), BEN, CY, game="bugball")
    await settings.choose(database, SERVER, 0, "zone", zones[0])
    await asyncio.gather(*(seasons.award(database, SERVER, utc(2026, 11, 2)) for _ in range(2)))
    await settings.choose(database, SERVER, 0, "zone", zones[1])
    await win(database, utc(2026, 11, 15), CY, ADA)
    assert await months(database, utc(2026, 11, 20)) == [1, int(zones[0] == "Etc/GMT+12"), 0]
    assert (await months(database, utc(2026, 12, 2)))[::2] == [1, 1]


async def test_an_awarded_month_stays_with_its_champion_whatever_becomes_of_the_table(database):
    for winner in (ADA, ADA, BEN):
        await win(database, utc(2026, 10, 15), winner, CY)
    assert await months(database, utc(2026, 11, 1)) == [1, 0, 0]
    await people.set_unlisted(database, SERVER, ADA.user_id, is_unlisted=True)
    assert await months(database, utc(2026, 12, 1)) == [1, 0, 0]
    await erasure.forget_person(database, ADA.user_id, None)
    assert await months(database, utc(2026, 12, 1)) == [0, 0, 0]


async def test_champions_share_a_tie_need_a_win_and_must_be_listed(database):
    async def champions():
        return [one.name for one in await seasons.champions(database, SERVER, "beetle", date(1970, 1, 1))]

    await store(database, 0, RoundResults(1, [Result(0, False, True), Result(1, False, True)]))
    assert await champions() == []
    await win(database, 1, ADA, CY)
    await win(database, 2, BEN, CY)
    assert await champions() == ["Ada", "Ben"]
    await title(database, 3, BEN)
    assert await champions() == ["Ben"]
    await people.set_unlisted(database, SERVER, BEN.user_id, is_unlisted=True)
    assert await champions() == ["Ada"]
    assert await months(database, utc(1971, 1, 1)) == [1, 0, 0]
    crowd = [Player(number, "P", "p") for number in range(10, 22)]
    await store(database, 4, RoundResults(1, [Result(seat, True) for seat in range(12)]), crowd)
    assert len(await champions()) == 13


async def test_a_title_alone_is_listed_and_leaves_luck_and_streaks_alone(database):
    await win(database, 1, ADA, BEN)
    before = (await standings.profile(database, SERVER, "beetle", ADA.user_id)).tally
    await title(database, 2, CY)
    await title(database, 3, BEN, counts=False)
    await title(database, 4, BEN._replace(guest_name="Tot"))
    await title(database, 100, ADA)
    assert await ranking(database, Span(0, 99), Order.TITLES) == [(1, "Cy", 0, 1), (2, "Ada", 1, 0), (3, "Ben", 0, 0)]
    assert await ranking(database) == [(1, "Ada", 1, 1), (2, "Cy", 0, 1), (3, "Ben", 0, 0)]
    assert [one.name for one in await table(database, order=Order.RATING)] == ["Ada", "Ben", "Cy"]
    assert await ranking(database, home=CHANNEL + 1) == []
    profile = await standings.profile(database, SERVER, "beetle", ADA.user_id)
    assert (profile.tally, profile.titles) == (before, 1)

    await erasure.forget_person(database, CY.user_id, None)
    assert await ranking(database, Span(2, 99)) == []
    await results.reset(database, SERVER)
    assert await ranking(database) == await ranking(database, Span(0, 999)) == []


@pytest.mark.parametrize("has_moved", [False, True])
async def test_an_upgrade_keeps_every_figure_of_the_released_tables(tmp_path, has_moved):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(f"PRAGMA synchronous = OFF; {RELEASED.read_text('utf-8')}")
        if has_moved:
            old.executescript("""UPDATE sessions SET changed_at = changed_at + 3600,
                                     home_id = (SELECT home_id FROM sessions WHERE id = 6) WHERE id = 5""")
        before = old.execute(
            """SELECT t.guild_id, game, home_id, period, user_id, played, wins, draws, expected, streak, best_streak,
                   lowest, highest FROM tallies t JOIN people ON id = person_id"""
        ).fetchall()
    database = Database(tmp_path / "old.db")
    await database.open()
    after, periods = [], {"all": Period.ALL, "2026-01": Period.MONTH, "2026-W01": Period.WEEK}
    for *where, key in {row[:4] for row in before}:
        listing = Listing(*where, periods[key].span(utc(2026, 1, 1), UTC))
        page = await leaderboards.page(database, listing, Order.WINS, 0, number=0, size=10)
        after += [(*where, key, one.user_id, *one.tally[:8]) for one in page.standings]
    await database.close()
    assert set(after) == set(before) != set()


def random_match(seed):
    """The events of each action, with people coming and going."""
    dice, luck, match = Random(seed), Luck(seed), Match(variant=Variant(roll_again=seed % 3 == 0))
    rare = [actions.Leave(), actions.Join(), actions.AddComputer()]
    for step in range(300):
        seat, action = (match.due.roller, actions.Throw()) if match.due else (match.host, actions.StartRound())
        if step < 4:
            seat, action = step, actions.Join()
        elif dice.random() < 0.03:
            seat, action = dice.randrange(4), dice.choice(rare)
        with suppress(Refused):
            match, events = rules.play(match, seat, action, luck)
            yield events


def test_an_upgrade_finds_each_rounds_own_figures_in_the_log(tmp_path):
    path, wanted = tmp_path / "old.db", []
    schema.prepare(path, schema.bundled_migrations()[:3])
    with closing(sqlite3.connect(path)) as old:
        old.execute("INSERT INTO people VALUES (1, 1, 5, 'Ada', 'ada', 0)")
        for session in range(8):
            old.execute(
                """INSERT INTO sessions (id, game, guild_id, channel_id, home_id, status, language, clock, version,
                       changed_at, revision, opening, state)
                   VALUES (?, 'beetle', 5, 6, 6, '', '', '', 0, 0, 0, '', '')""",
                (session,),
            )
            old.execute("""INSERT INTO log VALUES (?, -1, 0, 0, '', '', '[{"round_closed"')""", (session,))
            for version, events in enumerate(random_match(session)):
                old.execute("INSERT INTO log VALUES (?, ?, 0, 0, '', '', ?)", (session, version, encode(events)))
                for match in closed_rounds(events):
                    # The versions that wrote this format had no quitters.
                    for one in rules.results(replace(match, quitters=())):
                        key = (session, match.round_number, one.seat)
                        old.execute("INSERT INTO results VALUES (NULL, ?, ?, ?, 1, 'beetle', 0, 0, 0, NULL, 0, 0)", key)
                        wanted.append((one.expected, one.lowest, one.highest, bool(match.excused)))
        old.commit()
        schema.prepare(path)
        found = old.execute("SELECT expected, lowest, highest FROM results ORDER BY id").fetchall()
    assert found == [one[:3] for one in wanted]
    assert all(len(set(column)) > 1 for column in zip(*wanted, strict=True))
