"""Game nights: a name, followers and reminders, points, and the server's own events."""

import sqlite3
from contextlib import closing
from functools import partial

import discord
import pytest
from simcord.backend.models import Overwrite

from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import Undelivered
from bugbox.data import alerts, past_contests, schema, server_events
from bugbox.data.errors import StorageError
from tests.bot.club import alts_of, labels_of, mentions, private, shown, text_of
from tests.bot.nights import DAY, HOUR, MINUTE, drive_won_by, finish_drive, ids, pass_time, pings
from tests.bot.playing import panel, tap_in

pytestmark = pytest.mark.bot(draws=False, tick=60)
NEXT_LOBBY, REMINDER = "🔔", "⏰"


async def name(club, who, called, stakes=""):
    return await who.submit_modal(await tap_in(club, who, "options", "headline"), {"0": called, "1": stakes})


async def set_time(club, when):
    await club.admin.submit_modal(await tap_in(club, club.admin, "options", "time"), {"0": when})


async def to_the_start(club):
    await pass_time(club, club.state.plan.at - club.env.now().timestamp() - 16 * MINUTE)
    await club.env.advance_time(17 * MINUTE)


async def points(club, **options):
    return alts_of(shown(await club.slash(club.cy, "leaderboard", game="nights", **options)))[0]


def events(club):
    return list(club.env.backend.get_guild(club.guild.id).scheduled_events.values())


async def test_four_weekly_nights_ping_only_those_who_asked_and_add_up_the_month(club):
    dee = club.member("Dee")
    await club.slash(club.admin, "beetle drive", when="2h", weekly=True, rounds=1)
    await name(club, club.admin, "Bug night", "The last biscuit")
    for member in (club.ada, club.ada, club.cy, dee):
        assert "three in a row" in private(await club.tap(member, "Tell me"))
    for week, winner in enumerate((club.ada, club.ben, club.ada, club.ada)):
        tonight = club.session_id
        assert all(words in club.text() for words in ("**Bug night**", "The last biscuit"))
        await club.tap(club.ada, "Join")
        await club.tap(club.ben, "Join")
        await to_the_start(club)
        await finish_drive(club, winner, tonight)
        await club.env.advance_time(MINUTE)
        *_earlier, result, table, lobby, ping = club.messages()
        assert (result.id, lobby.id) == (club.board_of(tonight).id, club.board().id)
        assert (f"<t:{club.state.plan.at:.0f}:F>" in text_of(table), "Next: Thu" in alts_of(table)[0]) == (True, True)
        if week == 0:
            assert "won't tell you" in private(await club.tap(dee, "Stop telling me", ping))

    both = ids(club.ada, club.ben)
    assert pings(club, REMINDER) == [both | ids(club.admin), both, both, both]
    assert pings(club, NEXT_LOBBY) == [ids(club.ada, club.cy, dee), ids(club.ada, club.cy), *[ids(club.ada)] * 2]
    assert "1. Ada: Points 8, Titles 3, Played 4. 2. Ben: Points 5, Titles 1, Played 4." in alts_of(table)[0]
    assert "**Admin** is number 3" in private(await club.tap(club.admin, "Where do I stand?", table))
    assert club.query("SELECT * FROM alerted") == []


async def test_a_name_and_stakes_stay_text_and_are_the_host_s_to_change(club):
    await club.slash(club.ada, "bugball cup")
    await name(club, club.ada, " @everyone **x** ", "<@1> https://a.b\n# big")
    assert (r"**\@​everyone \*\*x\*\***" in club.text(), "<@1>" in club.text(), mentions(club)) == (True, False, [])
    assert "Only the host" in await club.refused(club.forge(club.ben, "cup:1::headline:typed", ["Mine"]))
    await name(club, club.ada, "\u200b ", "")
    assert (club.state.headline.name, "🎁" in club.text()) == ("", False)


async def test_a_reminder_follows_the_time_comes_once_and_leaves_out_those_who_want_none(club):
    await club.slash(club.admin, "bugball cup", when="1h")
    for member in (club.ada, club.ben, club.cy):
        await club.tap(member, "Join")
    await club.tap(club.ben, "Leave")
    club.query("INSERT INTO preferences (user_id, wants_pings) VALUES (?, 0)", club.cy.id)
    await set_time(club, "2h")
    await club.env.advance_time(104 * MINUTE)
    assert pings(club, REMINDER) == []
    await club.env.advance_time(2 * MINUTE)
    await set_time(club, "20m")
    await club.env.advance_time(10 * MINUTE)
    assert pings(club, REMINDER) == [ids(club.admin, club.ada)]
    await set_time(club, "24h")
    await to_the_start(club)
    assert len(pings(club, REMINDER)) == 2


@pytest.mark.parametrize(("when", "down"), [("10m", 0), ("1h", 61 * MINUTE)])
async def test_nobody_is_reminded_of_what_was_just_set_or_has_begun(club, when, down):
    await club.slash(club.admin, "beetle drive", when=when)
    await club.tap(club.ada, "Join")
    await pass_time(club, down)
    await club.env.advance_time(11 * MINUTE)
    assert (club.state.has_begun, pings(club, REMINDER)) == (True, [])


async def test_hundreds_of_followers_are_each_told_once(club):
    await club.slash(club.admin, "beetle drive", when="1h", weekly=True)
    await name(club, club.admin, "*" * 32)
    followers = [10**18 + number for number in range(150)]
    for user_id in followers:
        club.query("INSERT INTO followers (guild_id, origin_id, user_id) VALUES (?, 1, ?)", club.guild.id, user_id)
    await club.env.advance_time(63 * MINUTE)
    assert [*map(len, pings(club, NEXT_LOBBY))] == [70, 70, 10]
    assert sorted(one for one in mentions(club) if one in followers) == followers


async def test_a_ping_that_may_have_arrived_is_not_sent_again_once_its_nonce_has_lapsed(club, monkeypatch):
    async def die(*_arguments):
        raise StorageError("the bot died here")

    await club.slash(club.admin, "beetle drive", when="20m")
    with monkeypatch.context() as patched:
        patched.setattr(alerts, "finish", die)
        while not pings(club, REMINDER):
            await club.env.advance_time(MINUTE)
    await pass_time(club, 3 * MINUTE)
    assert (len(pings(club, REMINDER)), club.query("SELECT due_at FROM alerts")) == (1, [(None,)])


async def test_a_week_that_the_bot_missed_counts_against_no_follower(club):
    await club.slash(club.admin, "beetle drive", when="1h", weekly=True)
    await club.tap(club.ada, "Tell me")
    await pass_time(club, 3 * HOUR)
    assert (club.session_id, club.query("SELECT missed FROM followers")) == (2, [(0,)])


async def test_someone_who_wants_no_pings_is_told_so_and_a_forgotten_follower_is_gone(club):
    await club.slash(club.admin, "beetle drive", when="1h", weekly=True)
    club.query("INSERT INTO preferences (user_id, wants_pings) VALUES (?, 0)", club.cy.id)
    assert "never to ping you" in private(await club.tap(club.cy, "Tell me"))
    await club.tap(club.ada, "Tell me")
    await club.confirm(club.ada, await club.slash(club.ada, "forget-me"))
    assert club.query("SELECT * FROM followers") == []


async def test_everyone_who_played_is_on_the_leaderboard_until_it_is_reset(club):
    others = [club.member(f"P{number:02}") for number in range(13)]
    await drive_won_by(club, club.ada, *others)
    beetle = shown(await club.slash(others[-1], "leaderboard"))
    assert "1. Ada: Won 0, Titles 1, Played 1. 2. P00: Won 0, Titles 0, Played 1." in alts_of(beetle)[0]
    await club.tap(others[-1], "Game nights", beetle)
    assert all(row in alts_of(beetle)[0] for row in ("1. Ada: Points 14", "14. P12: Points 1,"))
    assert "Game night points 13" in alts_of(shown(await club.slash(others[0], "stats")))[0]
    await pass_time(club, 32 * DAY)
    assert ("Ada" in await points(club, period="month"), "Ada" in await points(club, period="last-month")) == (
        False,
        True,
    )
    settings = shown(await club.slash(club.admin, "settings"))
    await club.confirm(club.admin, await club.forge(club.admin, "settings:::reset:server", message=settings))
    assert "Ada" not in await points(club)


async def test_a_drive_with_only_one_person_gives_no_points_and_no_table(club):
    await club.slash(club.ada, "beetle drive", rounds=1)
    await club.slash(club.ada, "beetle guest", name="Mia")
    await club.tap(club.ada, "start")
    await finish_drive(club, club.ada)
    assert (club.query("SELECT * FROM placings"), club.messages()[-1].id) == ([], club.board().id)


async def test_a_server_event_follows_its_contest_to_its_cancelling(club):
    await club.slash(club.admin, "bugball cup", when="2h")
    await club.env.advance_time(MINUTE)
    [event] = events(club)
    assert (event.name, event.entity_metadata["location"]) == ("Bugball cup", "#games")
    await name(club, club.admin, "Bug night", "Cake")
    await set_time(club, "3h")
    await club.env.advance_time(MINUTE)
    [changed] = await club.bot.get_guild(club.guild.id).fetch_scheduled_events()
    assert (changed.id, changed.name, "Cake" in changed.description) == (event.id, "Bug night", True)
    assert changed.start_time.timestamp() == pytest.approx(club.state.plan.at, abs=1)

    calls = len(club.env.http_requests)
    await club.tap(club.ada, "Join")
    await club.env.advance_time(2 * MINUTE)
    assert not [one for one in club.env.http_requests[calls:] if "scheduled-events" in one.path]
    await club.confirm(club.admin, await club.slash(club.admin, "game end"))
    await club.env.advance_time(MINUTE)
    assert (events(club), club.query("SELECT * FROM server_events")) == ([], [])


async def test_an_event_stays_through_the_night_and_next_week_gets_its_own(club):
    await club.slash(club.admin, "beetle drive", when="1h", weekly=True)
    await club.tap(club.ada, "Join")
    await club.env.advance_time(62 * MINUTE)
    [tonight] = events(club)
    await finish_drive(club, club.ada)
    await club.env.advance_time(MINUTE)
    [next_week] = events(club)
    assert next_week.id != tonight.id
    for member in (club.ada, club.ben):
        await club.tap(member, "Join")
    await tap_in(club, club.admin, "options", "Start now")
    await club.env.advance_time(MINUTE)
    assert events(club) == []


async def test_an_event_is_not_doubled_by_a_crash_nor_made_again_once_deleted(club, monkeypatch):
    note = server_events.note

    async def die_once_it_is_made(database, event):
        if event.event_id:
            raise StorageError("the bot died here")
        await note(database, event)

    with monkeypatch.context() as patched:
        patched.setattr(server_events, "note", die_once_it_is_made)
        await club.slash(club.admin, "beetle drive", when="5h")
        await club.env.advance_time(MINUTE)
    await pass_time(club, HOUR)
    [event] = events(club)
    assert club.query("SELECT event_id FROM server_events") == [(event.id,)]
    club.env.backend.delete_scheduled_event(club.guild.id, event.id)
    await set_time(club, "6h")
    await club.env.advance_time(2 * MINUTE)
    assert events(club) == []


async def test_a_refused_event_is_tried_again_later_and_all_else_works(club, monkeypatch):
    async def refuse(*_arguments):
        tries.append(1)
        raise Undelivered("too many events")

    tries = []
    with monkeypatch.context() as patched:
        patched.setattr(Channels, "in_spare_time", refuse)
        await club.slash(club.admin, "beetle drive", when="2h")
        await club.env.advance_time(10 * MINUTE)
    assert (tries, "Join" in labels_of(club.board())) == ([1], True)
    await club.env.advance_time(10 * MINUTE)
    assert len(events(club)) == 1


async def test_where_newcomers_see_nothing_only_a_chosen_channel_gets_an_event_until_it_is_made_private(club):
    club.env.backend.edit_role(club.guild.id, club.guild.id, {"permissions": 0})
    await club.slash(club.admin, "beetle drive", when="2h")
    await club.env.advance_time(2 * MINUTE)
    assert events(club) == []
    club.query("INSERT INTO settings VALUES (?, 0, 'channels', ?)", club.guild.id, club.channel.id)
    await club.env.advance_time(2 * MINUTE)
    assert len(events(club)) == 1
    hidden = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.guild.id, 0, 0, hidden))
    await club.env.advance_time(2 * MINUTE)
    assert events(club) == []


async def test_a_host_who_hurries_through_the_weeks_pings_followers_once_and_drops_none(club):
    await club.slash(club.admin, "beetle drive", when="3d", weekly=True)
    await club.tap(club.ada, "Tell me")
    for _week in range(4):
        await club.tap(club.ben, "Join")
        await club.tap(club.cy, "Join")
        await tap_in(club, club.admin, "options", "Start now")
        await finish_drive(club, club.ben)
        await club.env.advance_time(MINUTE)
    assert (pings(club, NEXT_LOBBY), club.query("SELECT missed FROM followers")) == ([ids(club.ada)], [(0,)])


async def test_no_event_is_made_of_a_private_channel_or_without_the_permission(club):
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[club.bot.user] = discord.PermissionOverwrite(view_channel=True)
    await club.slash(club.admin, "beetle drive", club.guild.create_text_channel("staff", overwrites=hidden), when="2h")
    await club.env.advance_time(2 * MINUTE)
    own = club.bot.get_guild(club.guild.id).me.top_role
    less = discord.Permissions(own.permissions.value)
    less.update(create_events=False, administrator=False)
    club.env.backend.edit_role(club.guild.id, own.id, {"permissions": less.value})
    await club.slash(club.admin, "beetle drive", when="2h")
    await club.env.advance_time(2 * MINUTE)
    assert not [one for one in club.env.http_requests if "scheduled-events" in one.path]
    assert "Name and stakes…" in labels_of(await panel(club, club.admin, "options"))


async def test_an_upgrade_does_not_take_a_title_lost_by_a_removal_for_a_reset(club):
    await drive_won_by(club, club.ben, club.cy)
    await club.env.advance_time(120)
    await club.slash(club.ada, "beetle drive", rounds=1)
    await club.tap(club.ben, "join")
    await club.slash(club.ben, "beetle guest", name="Rude")
    await club.tap(club.ada, "start")
    await club.confirm(club.ada, await club.choose(club.ada, "remove", "2", shown(await club.tap(club.ada, "more"))))
    await finish_drive(club, club.ada)
    points = "SELECT session_id, person_id, points FROM placings"
    earned = club.query(points)
    with closing(sqlite3.connect(club.path)) as database:
        database.create_function("contest_points", 3, past_contests.points)
        database.execute("DELETE FROM placings")
        for statement in schema._statements(schema.bundled_migrations()[17]):
            if "INTO placings" in statement or "DELETE FROM placings" in statement:
                database.execute(statement)
        assert (database.execute(points).fetchall(), len(earned)) == (earned, 4)


async def test_an_event_outlasts_its_thread_being_archived_but_not_deleted(club):
    made = await club.bot.get_channel(club.channel.id).create_thread(name="a", type=discord.ChannelType.public_thread)
    await club.env.settle()
    await club.slash(club.admin, "beetle drive", club.channel.threads[0], when="in 6 days")
    counts = []
    for change in (partial(made.edit, name="b"), partial(made.edit, archived=True), made.delete):
        await change()
        await club.env.advance_time(120)
        counts.append(len(club.env.backend.get_guild(club.guild.id).scheduled_events))
    assert counts == [1, 1, 0]
