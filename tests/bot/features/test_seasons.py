"""A server's time zone, a leaderboard's periods, and the posts that a channel can ask for."""

import asyncio
from datetime import UTC, date, datetime, timedelta

import pytest
from simcord.http import router

from bugbox.bot.chat.channels import Channels
from bugbox.bot.features import leaderboard_table, zone_search
from bugbox.data import posts, puzzles
from bugbox.data.records import Shards
from bugbox.games.bugball.match import Match
from tests.bot.club import alts_of, forbid, id_for, ids_of, labels_of, mentions, parts, private, text_of
from tests.bot.features.test_features import win_by_resignation
from tests.bot.phone import BLANK
from tests.bot.test_crashes import Crash

pytestmark = pytest.mark.bot(draws=False, tick=10**9)


@pytest.fixture(autouse=True)
def _giving_up_counts_at_once(monkeypatch):
    monkeypatch.setattr(Match, "is_early", False)


async def go_to(club, day, hour, minute=0):
    """Day 1 is 1 March 2030, and the time is in UTC. Then the timed work runs."""
    moment = datetime(2030, 3, 1, hour, minute, tzinfo=UTC) + timedelta(days=day - 1)
    with club.env.time_context():
        seconds = moment.timestamp() - club.bot.now()
    await club.env.advance_time(seconds)
    with club.env.time_context():
        await club.bot.parts.ticker._tick()
        await club.bot.parts.tasks.finish(60)
    await club.env.settle()


async def type_zone(club, typed):
    panel = (await club.slash(club.admin, "settings")).response
    for label in ("Server defaults", "Time zone"):
        await club.tap(club.admin, label, panel)
    await club.admin.submit_modal(await club.tap(club.admin, "ask", panel), {"0": typed})
    return panel


async def switch(club, kind, value="on"):
    panel = (await club.slash(club.admin, "settings")).response
    await club.tap(club.admin, "Daily puzzle and champions", panel)
    await club.tap(club.admin, id_for(panel, kind, value), panel)
    return panel


def posted(club, word="Solve it"):
    return [message for message in club.messages() if word in [*labels_of(message), *text_of(message).split()]]


def posting_calls(club):
    return sum(one.path.startswith(f"/channels/{club.channel.id}/messages") for one in club.env.http_requests)


@pytest.mark.parametrize(
    ("typed", "zone", "is_certain"),
    [
        (" europe/oslo", "Europe/Oslo", True),
        ("new york", "America/New_York", True),
        ("Suomi", "Europe/Helsinki", True),
        ("São Paulo", "America/Sao_Paulo", True),
        ("Olso", "Europe/Oslo", False),
        ("PST", "America/Los_Angeles", False),
    ],
)
def test_a_zone_is_found_as_people_name_it(typed, zone, is_certain):
    found = zone_search.search(typed)
    assert (found.zones[0], found.is_certain) == (zone, is_certain)


async def test_the_servers_zone_rules_its_tables_and_a_period_ranks_by_wins(club):
    await go_to(club, 0, 12)
    for _ in range(2):
        await win_by_resignation(club, club.ada, club.ben)
    await go_to(club, 0, 23, 30)
    await win_by_resignation(club, club.cy, club.ada)
    board = (await club.slash(club.ben, "leaderboard", period="month")).response
    assert "1. Ada: Won 2, Played 3. 2. Cy: Won 1, Played 1. 3. Ben: Won 0, Played 2." in alts_of(board)[0]
    assert f"Ends <t:{datetime(2030, 3, 1, tzinfo=UTC).timestamp():.0f}:R>, at midnight (UTC)" in text_of(board)

    for typed in ("UTC+1", "@everyone"):
        assert "I know no time zone" in text_of(await type_zone(club, typed))
    panel = await type_zone(club, "Olso")
    assert club.query("SELECT * FROM settings") == []
    assert [option["description"] for option in parts(panel, 3)[0]["options"]] == ["Friday 00:30"]
    await club.choose(club.admin, "choose", "Europe/Oslo", panel)
    assert "**Europe/Oslo**, where it is now Friday 00:30" in text_of(panel)
    assert "doesn't work" in private(
        await club.forge(club.admin, "zone:::choose:", ["Mars"], await type_zone(club, "x"))
    )
    own = (await club.slash(club.ben, "settings")).response
    assert "Manage Server" in private(await club.forge(club.ben, "zone:::clear:", message=own))

    for period, shown in (
        ("today", "Today. 1. Cy: Won 1, Played 1. 2. Ada: Won 0, Played 1."),
        ("last-month", "February 2030. 1. Ada: Won 2, Played 2. 2. Ben: Won 0, Played 2."),
    ):
        await club.choose(club.ben, "period", period, board)
        assert alts_of(board)[0].endswith(shown)
    await club.choose(club.ben, "period", "all", board)
    assert "1. Cy: Rating" in alts_of(board)[0]
    await club.tap(club.admin, "Use UTC", panel)
    # As the button that earlier releases posted.
    await club.forge(club.ben, "leaderboard:::period:bugball.channel.today.0", message=board)
    assert "Today. 1. Ada: Won 2, Played 3. 2. Cy: Won 1, Played 1." in alts_of(board)[0]


async def test_a_title_shows_on_the_table_and_the_card(club):
    await club.slash(club.ada, "bugball start")
    club.query("INSERT INTO titles SELECT id, 1, 'beetle', guild_id, home_id, changed_at, 1 FROM sessions")
    board = (await club.slash(club.ben, "leaderboard", period="today")).response
    assert alts_of(board) == ["Beetle · This channel · Today. 1. Ada: Titles 1, Won 0, Played 0."]
    assert "Beetle: Titles 1." in alts_of((await club.slash(club.ada, "stats")).response)[0]


@pytest.mark.parametrize(
    ("period", "has_title", "columns", "rule"),
    [
        ("all", True, ["Rating", "Won", "Played"], "Highest rating first. A ? stays until 5 games are played."),
        ("today", False, ["Won", "Played"], "Most wins first. On a shared place, fewer games stand higher."),
        ("today", True, ["Titles", "Won", "Played"], "Titles come first: drives and cups won. Then wins."),
        ("month", True, ["Won", "Titles", "Played"], "Most wins first, then titles: drives and cups won."),
    ],
)
@pytest.mark.bot(draws=True)
async def test_a_table_shows_the_figures_that_order_it_and_says_how(
    club, monkeypatch, period, has_title, columns, rule
):
    drawn = []
    monkeypatch.setattr(leaderboard_table, "draw_leaderboard", lambda *told, **_: drawn.append(told) or BLANK)
    await go_to(club, 10, 12)
    await win_by_resignation(club, club.ada, club.ben)
    await win_by_resignation(club, club.cy, club.ada)
    if has_title:
        club.query("INSERT INTO titles SELECT max(id), 1, 'bugball', guild_id, home_id, changed_at, 1 FROM sessions")
    await club.slash(club.ben, "leaderboard", period=period)
    [(_title, _subtitle, headings, lines, _own, footnote)] = drawn
    assert (headings, footnote) == (columns, rule)
    assert [line.has_won for line in lines] == [True, True, period == "all"]


async def test_the_puzzle_comes_once_each_morning_and_rests_while_nobody_plays(club, monkeypatch):
    async def after(*moment):
        await go_to(club, *moment)
        return len(posted(club))

    await go_to(club, 10, 7)
    await switch(club, "puzzle")
    assert [await after(10, 8, 59), await after(10, 9), await after(10, 10)] == [0, 1, 1]
    await switch(club, "puzzle", "off")
    await switch(club, "puzzle")
    await club.restart()
    assert await after(10, 11) == 1
    await type_zone(club, "Honolulu")
    assert [await after(10, 19), await after(11, 9), await after(11, 19)] == [1, 1, 2]
    await type_zone(club, "UTC")
    assert [await after(12, 22), await after(13, 12), await after(14, 9), await after(30, 9)] == [2, 3, 3, 3]

    async def played_today(*_where):
        return date(2030, 3, 30)

    monkeypatch.setattr(puzzles, "last_played", played_today)
    assert [await after(33, 9), await after(34, 9)] == [4, 4]
    assert mentions(club) == []


async def test_champions_are_named_early_in_the_month_and_only_if_someone_won(club):
    await go_to(club, 20, 12)
    await switch(club, "champions")
    await win_by_resignation(club, club.ada, club.ben)
    await win_by_resignation(club, club.cy, club.ben)
    pinged = mentions(club)
    for day in (31, 33, 34, 62):
        await go_to(club, day, 12)
        assert len(posted(club, "Champions")) == (day > 31)
    [post] = posted(club, "Champions")
    assert "March 2030\nBugball: **Ada** and **Cy** · 1 win" in text_of(post)
    assert mentions(club) == pinged


def dying_after(post):
    async def dying(*arguments):
        await post(*arguments)
        raise asyncio.CancelledError

    return dying


@pytest.mark.parametrize(("minutes_down", "calls"), [(1, 1), (30, 0)])
async def test_a_post_whose_answer_was_never_heard_is_not_doubled(club, monkeypatch, minutes_down, calls):
    await go_to(club, 10, 7)
    await switch(club, "puzzle")
    monkeypatch.setattr(router, "dispatch", Crash(club, router.dispatch).dispatch)
    with monkeypatch.context() as patch:
        patch.setattr(Channels, "post", dying_after(Channels.post))
        await go_to(club, 10, 9)
    assert len(posted(club)) == 1
    await club.restart()
    before = posting_calls(club)
    await go_to(club, 10, 9, minutes_down)
    assert (len(posted(club)), posting_calls(club) - before) == (1, calls)
    await go_to(club, 11, 9)
    assert len(posted(club)) == 2


async def test_of_two_processes_that_find_a_post_due_one_makes_it(club):
    await go_to(club, 10, 12)
    await switch(club, "puzzle")
    database = club.bot.database
    with club.env.time_context():
        now = club.bot.now()
        assert await posts.due(database, Shards(2, [1 - (club.guild.id >> 22) % 2]), now, 1) == []
        [post] = await posts.due(database, club.bot.own_shards, now, 1)
        taken = post._replace(due_at=now + 20, latest="2030-03-10", attempted_at=now)
        assert [await posts.advance(database, post, taken) for _ in range(2)] == [True, False]


async def test_a_channel_that_refuses_is_asked_once_and_the_panel_says_why(club):
    own = (await club.slash(club.ben, "settings")).response
    assert "posts:::open:" not in ids_of(own)
    assert "permission" in private(await club.forge(club.ben, "posts:::puzzle:on", message=own))
    await go_to(club, 10, 7)
    await switch(club, "puzzle")
    forbid(club, send_messages=True)
    for day in (10, 11):
        await go_to(club, day, 9)
    assert posting_calls(club) == 1
    assert "permissions: Send Messages" in text_of(await switch(club, "puzzle"))
    forbid(club)
    assert "I switched a post off" in text_of(await switch(club, "champions"))
    await switch(club, "puzzle")
    await go_to(club, 11, 10)
    assert len(posted(club)) == 1
