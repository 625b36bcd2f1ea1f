"""Drives and cups at a set time, and every week."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bugbox.bot.chat.times import read_time
from bugbox.bot.chat.words import Notice
from bugbox.games.beetle.drive.state import Drive, Stage
from bugbox.games.contest import Ending, Plan
from bugbox.sessions.contests import next_plan
from tests.bot.club import labels_of, mentions, private, text_of
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False, tick=60)
OSLO = ZoneInfo("Europe/Oslo")
FRIDAY = datetime(2027, 3, 26, 18, 0, tzinfo=OSLO).timestamp()
WEEK = timedelta(weeks=1).total_seconds()


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        (
            "03-26 19:30",
            ["19:30", "19.30", "7:30 PM", "fri 19:30", "Friday at 19:30", "i kveld kl. 19.30", "in 90 min"],
        ),
        (
            "03-26 19:30",
            ["tonight 7:30", "1h 30m", "2027-03-26 19:30", "2027-03-26T19:30", "26.3. klo 19.30", "<t:1806085800:F>"],
        ),
        ("03-27 09:00", ["9", "9am", "tomorrow 9:00", "lørdag 9", "la 9.00", "15 tunnin päästä", "om 15 timer"]),
        ("04-02 17:00", ["next fri at 17", "fredag, 17:00", "perjantaina 17:00", "2.4.2027 17:00"]),
    ],
)
def test_a_time_is_read_in_the_servers_zone(meant, ways):
    read = {way: f"{datetime.fromtimestamp(read_time(way, FRIDAY, OSLO), OSLO):%m-%d %H:%M}" for way in ways}
    assert read == dict.fromkeys(ways, meant)


@pytest.mark.parametrize(
    ("cause", "ways"),
    [
        (
            "can't read",
            ["soon", "25:00", "13pm", "2027-02-30 19:00", "blursday 19:00", "2 fortnights", "9999-12-31 24"],
        ),
        ("has passed", ["today 17:00", "2020-01-01 12:00", "0m"]),
        ("more than a year", ["2030-01-01 12:00", "9999d"]),
    ],
)
def test_a_bad_time_is_told_why(cause, ways):
    for way in ways:
        with pytest.raises(Notice, match=cause):
            read_time(way, FRIDAY, OSLO)


def test_a_weekly_time_keeps_its_hour_through_daylight_saving_and_skips_weeks_that_have_passed():
    ended = Drive(round_number=1, ending=Ending.WON, plan=Plan(FRIDAY, OSLO.key, is_weekly=True, unattended=1))
    assert next_plan(ended, FRIDAY - 60) == Plan(FRIDAY + WEEK - 3600, OSLO.key, is_weekly=True)
    assert next_plan(ended, FRIDAY + WEEK).at == FRIDAY + 2 * WEEK - 3600


async def test_a_set_time_needs_manage_events_leaves_the_channel_free_and_is_kept_through_downtime(club):
    assert "Manage Events" in await club.refused(club.slash(club.ada, "beetle drive", when="1h"))
    host = club.member("Host", manage_events=True)
    assert "also say when" in await club.refused(club.slash(host, "beetle drive", weekly=True))
    await club.slash(club.ada, "bugball start", computer="easy")
    await club.slash(host, "beetle drive", when="1h")
    at = club.state.plan.at
    assert f"<t:{round(at)}:F>" in club.text()
    assert "Beetle Drive" in private(await club.slash(club.cy, "play"))
    await club.slash(club.ben, "game join")
    await club.restart(downtime=3000)
    await club.env.advance_time(500)
    assert club.state.stage is Stage.LOBBY
    await club.env.advance_time(200)
    assert club.state.stage is Stage.ROLLING
    assert {host.id, club.ben.id} <= set(mentions(club))
    assert "has begun" in club.messages()[-1].content
    await club.slash(club.ben, "beetle roll")
    assert club.state.seats[1].sheet.rolls == 1


async def pass_time(club, seconds):
    await club.restart(downtime=seconds)
    await club.env.advance_time(1)


@pytest.mark.parametrize("command", ["beetle drive", "bugball cup"])
async def test_a_weekly_one_stops_when_nobody_comes_twice_running(club, command):
    await club.slash(club.admin, command)
    assert "Manage Events" in await club.refused(club.tap(club.ada, "Start later…"))
    await club.admin.submit_modal(await club.tap(club.admin, "Start later…"), {"0": "10m"})
    await club.tap(club.admin, "Repeat weekly")
    at = club.state.plan.at
    await pass_time(club, 700)
    assert "Too few players" in text_of(club.board_of(1))
    assert (club.state.plan.at, club.state.players) == (pytest.approx(at + WEEK), [])

    await pass_time(club, WEEK + 7200)
    assert "wasn't running" in text_of(club.board_of(2))
    await pass_time(club, WEEK - 7200)
    assert "won't repeat" in text_of(club.board_of(3))
    assert club.query("SELECT status FROM sessions") == [("dropped",)] * 3
    assert (mentions(club), recount(club.path)) == ([], [])


async def test_a_weekly_cup_starts_by_itself_comes_again_and_can_be_stopped(club):
    await club.slash(club.admin, "bugball cup", when="9m", weekly=True)
    for member in (club.ada, club.ben):
        await club.tap(member, "Join")
    await pass_time(club, 600)
    await club.env.advance_time(61)
    assert len(club.channel.threads) == 1
    for member in (club.ada, club.ben):
        await club.confirm(member, await club.slash(member, "game leave"))
    assert "wins the Bugball cup" in text_of(club.board_of(1))
    assert "Don't repeat" in labels_of(club.board())
    assert "Only the host" in await club.refused(club.tap(club.ada, "Don't repeat"))
    planner = club.member("Planner", manage_events=True)
    await club.confirm(planner, await club.slash(planner, "game end"))
    assert club.query("SELECT count(*) FROM sessions WHERE status = 'live'") == [(0,)]
