"""Drives and cups at a set time, and every week."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bugbox.bot.chat.times import read_time
from bugbox.games.beetle.drive.state import Drive, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.match import SetUp
from bugbox.games.contest import Ending, Plan
from bugbox.sessions.codec import decode, encode
from bugbox.sessions.contests import next_plan, plan_at
from tests.bot.club import ids_of, labels_of, mentions, parts, shown, text_of
from tests.bot.features.test_features import win_by_resignation
from tests.bot.playing import panel, tap_in
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False, tick=60)
OSLO = ZoneInfo("Europe/Oslo")
FRIDAY = datetime(2027, 3, 26, 18, 0, tzinfo=OSLO).timestamp()
WEEK = timedelta(weeks=1).total_seconds()


def test_a_weekly_time_keeps_its_hour_through_daylight_saving_and_skips_weeks_that_have_passed():
    ended = Drive(round_number=1, ending=Ending.WON, plan=Plan(FRIDAY, OSLO.key, is_weekly=True, unattended=1))
    assert next_plan(ended, FRIDAY - 60) == Plan(FRIDAY + WEEK - 3600, OSLO.key, is_weekly=True)
    assert next_plan(ended, FRIDAY + WEEK).at == FRIDAY + 2 * WEEK - 3600


def weeks_from(plan, count):
    """What the clocks show at each start. Each plan is stored, and read again."""
    starts = []
    for _ in range(count):
        starts.append(f"{datetime.fromtimestamp(plan.at, ZoneInfo(plan.zone)):%a %H:%M}")
        plan = decode(encode(next_plan(Drive(round_number=1, ending=Ending.WON, plan=plan), plan.at)), Plan)
    return starts


@pytest.mark.parametrize(
    ("zone", "first", "usual", "once"),
    [
        ("Europe/Oslo", "2030-03-24 02:30", "Sun 02:30", "Sun 03:30"),
        ("America/Nuuk", "2030-03-23 23:30", "Sat 23:30", "Sun 00:30"),
        ("Australia/Lord_Howe", "2030-09-29 02:15", "Sun 02:15", "Sun 02:45"),
    ],
)
def test_a_stored_weekly_time_that_the_clocks_skip_is_late_only_in_that_week(zone, first, usual, once):
    at = datetime.fromisoformat(first).replace(tzinfo=ZoneInfo(zone)).timestamp()
    stored = decode(f'{{"at":{at},"zone":"{zone}","is_weekly":true}}', Plan)
    assert weeks_from(stored, 50) == [usual, once, *[usual] * 48]


@pytest.mark.parametrize(("typed", "later"), [("sun 02:30", "Sun 02:30"), ("sun 03:30", "Sun 03:30")])
def test_a_weekly_time_that_begins_on_the_night_of_the_change_goes_on_as_typed(typed, later):
    [moment] = read_time(typed, FRIDAY, OSLO)
    assert weeks_from(plan_at(moment, is_weekly=True), 2) == ["Sun 03:30", later]


async def in_oslo(club, day=8, month=3):
    """At 15:00 there, on a day of 2030."""
    with club.env.time_context():
        seconds = datetime(2030, month, day, 15, tzinfo=OSLO).timestamp() - club.bot.now()
    await club.restart(downtime=seconds)
    club.query("INSERT INTO settings VALUES (?, 0, 'zone', 'Europe/Oslo')", club.guild.id)


@pytest.mark.parametrize(
    ("command", "options", "expected"),
    [
        ("beetle drive", {"rounds": 5, "table": "american"}, {"rounds": 5, "table": TABLES["american"]}),
        (
            "bugball cup",
            {"field": "16 x 4 x 5", "set_up": "full", "clock": "slow"},
            {"field": Field(16, 4, 5), "set_up": SetUp.FULL, "is_slow": True},
        ),
    ],
)
async def test_a_command_asks_which_time_and_goes_on_with_every_option(club, command, options, expected):
    group, name = command.split()
    offered = {one.name for one in club.bot.tree.get_command(group).get_command(name).parameters}
    assert offered == {*options, "when", "weekly"}, "a new option must be carried by the buttons too"
    await in_oslo(club)
    question = shown(await club.slash(club.admin, command, when="7:30", weekly=True, **options))
    assert labels_of(question) == ["Fri, Mar 8 19:30", "Sat, Mar 9 07:30"]
    assert (question.ephemeral, club.query("SELECT * FROM sessions")) == (True, [])
    await club.restart()
    await club.tap(club.admin, "Sat, Mar 9 07:30", question)
    at = datetime(2030, 3, 9, 7, 30, tzinfo=OSLO).timestamp()
    assert club.state.plan == Plan(at, OSLO.key, is_weekly=True)
    assert {name: getattr(club.state, name) for name in expected} == expected
    assert f"<t:{at:.0f}:F>" in club.text()
    assert (text_of(question), ids_of(question)) == (f"It is set for <t:{at:.0f}:F>.", ["play:::menu:"])


async def test_the_lobbys_form_asks_which_time_and_keeps_the_repeat(club):
    await in_oslo(club, 29)
    await club.slash(club.admin, "beetle drive", when="1h", weekly=True)
    before, form = club.state, await tap_in(club, club.admin, "options", "Change the time…")
    question = shown(await club.admin.submit_modal(form, {"0": "sun 2:30"}))
    assert (labels_of(question), club.state) == (["Sun, Mar 31 03:30", "Sun, Mar 31 14:30", "Menu"], before)
    await club.tap(club.admin, "Sun, Mar 31 03:30", question)
    assert weeks_from(club.state.plan, 2) == ["Sun 03:30", "Sun 02:30"]
    assert club.state.plan.is_weekly
    assert all(f"<t:{club.state.plan.at:.0f}:F>" in text for text in (club.text(), text_of(question)))


async def test_a_readings_button_sets_nothing_once_it_has_passed_or_for_someone_who_may_not(club):
    await in_oslo(club)
    question = shown(await club.slash(club.admin, "beetle drive", when="3:05"))
    soon, later = ids_of(question)
    assert "Create Events" in await club.refused(
        club.forge(club.ada, later, message=shown(await club.slash(club.ada, "play")))
    )
    for damaged in (later.replace("drive", "beetle"), later.replace("bille", "x"), "plan:::open:1"):
        menu = shown(await club.slash(club.admin, "play"))
        assert "doesn't work" in await club.refused(club.forge(club.admin, damaged, message=menu))
    await club.env.advance_time(400)
    assert "has passed" in await club.refused(club.tap(club.admin, soon, question))


@pytest.mark.parametrize(
    ("month", "typed", "labels", "hours_in_utc"),
    [
        (3, "7:30", ["Mon, Mar 25 19:30", "Tue, Mar 26 07:30"], [18, 6]),
        (10, "sun 02:30", ["Sun, Oct 27 02:30 CEST", "Sun, Oct 27 02:30 CET"], [0, 1]),
    ],
)
async def test_autocomplete_offers_each_reading_and_none_needs_a_question(club, month, typed, labels, hours_in_utc):
    await in_oslo(club, 25, month)
    choices = await club.admin.autocomplete(club.channel, "bugball cup", "when", typed)
    assert [choice["name"] for choice in choices] == [f"{typed} · {label} (Europe/Oslo)" for label in labels]
    for choice, hour in zip(choices, hours_in_utc, strict=True):
        await club.slash(club.admin, "bugball cup", when=choice["value"])
        assert datetime.fromtimestamp(club.state.plan.at, UTC).hour == hour


async def test_the_list_of_replays_goes_by_the_servers_zone(club):
    await in_oslo(club)
    await win_by_resignation(club, club.ada, club.ben)
    [menu] = parts(shown(await club.slash(club.cy, "game replay")), 3)
    assert menu["options"][0]["description"] == "Bugball · Mar 8, 2030 15:00 (Europe/Oslo)"


async def test_a_set_time_needs_manage_events_leaves_the_channel_free_and_is_kept_through_downtime(club):
    assert "Manage Events" in await club.refused(club.slash(club.ada, "beetle drive", when="1h"))
    host = club.member("Host", manage_events=True)
    assert "also say when" in await club.refused(club.slash(host, "beetle drive", weekly=True))
    await club.slash(club.ada, "bugball start", computer="easy")
    await club.slash(host, "beetle drive", when="1h")
    at = club.state.plan.at
    assert f"<t:{round(at)}:F>" in club.text()
    assert "Beetle Drive · Jan 1 01:00" in labels_of(shown(await club.slash(club.cy, "play")))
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
    assert "Manage Events" in await club.refused(club.forge(club.ada, f"plan:{club.session_id}::time:"))
    await club.admin.submit_modal(await tap_in(club, club.admin, "options", "Start later…"), {"0": "10m"})
    await tap_in(club, club.admin, "options", "Repeat weekly")
    at = club.state.plan.at
    await pass_time(club, 700)
    assert "Too few players" in text_of(club.board_of(1))
    assert (club.state.plan.at, club.state.players) == (pytest.approx(at + WEEK), [])

    await pass_time(club, WEEK + 7200)
    assert "wasn't running" in text_of(club.board_of(2))
    await pass_time(club, WEEK - 7200)
    assert "won't repeat" in text_of(club.board_of(3))
    assert club.query("SELECT status FROM sessions") == [("dropped",)] * 3
    # Only the first had anyone to tell.
    assert (mentions(club), recount(club.path)) == ([club.admin.id], [])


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
    assert "Don't repeat" in labels_of(await panel(club, club.admin, "options"))
    assert "Only the host" in await club.refused(club.forge(club.ada, f"plan:{club.session_id}::weekly:off"))
    planner = club.member("Planner", manage_events=True)
    await club.confirm(planner, await club.slash(planner, "game end"))
    assert club.query("SELECT count(*) FROM sessions WHERE status = 'live'") == [(0,)]


@pytest.mark.parametrize("command", ["beetle drive", "bugball cup"])
@pytest.mark.parametrize("how", ["too few", "cancelled"])
async def test_those_who_joined_are_told_which_one_is_off_above_next_weeks_lobby(club, command, how):
    await club.slash(club.admin, command, when="10m", weekly=True)
    date = f"<t:{club.state.plan.at:.0f}:F>"
    await club.tap(club.admin, "Leave")
    await club.tap(club.ben, "Join")
    if how == "too few":
        await pass_time(club, 700)
    else:
        await club.confirm(club.admin, await club.slash(club.admin, "game end"))
    notice, ping, *next_week = club.messages()
    assert (date in text_of(notice), date in ping.content, mentions(club)) == (True, True, [club.ben.id])
    assert next_week == ([club.board_of(2)] if how == "too few" else [])
