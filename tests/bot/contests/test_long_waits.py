"""Drives and cups that wait for weeks, or behind many others."""

import pytest

from bugbox.sessions import backlog
from bugbox.sessions.bugball.cup.organiser import Organiser
from tests.bot.club import alts_of, mentions
from tests.bot.contests.test_cup import begin, live, resign

pytestmark = pytest.mark.bot(draws=False)
DAY = 86400


async def tell(club, event):
    with club.env.time_context():
        await getattr(club.bot, event)(club.bot.get_guild(club.guild.id))


async def tick_at(club, moment):
    """The time before it is skipped, as if the machine had slept."""
    ticker = club.bot.parts.ticker
    ticker.stop()
    await club.env.advance_time(moment - club.env.now().timestamp())
    with club.env.time_context():
        await ticker._tick()
    await club.env.settle()


@pytest.mark.parametrize("mishap", ["kicked", "kicked and tapped", "purged"])
async def test_a_drive_that_is_set_six_weeks_ahead_starts_on_time(club, mishap):
    await club.slash(club.admin, "beetle drive", when="1008h")
    await club.tap(club.ben, "Join")
    [(starts_at,)] = club.query("SELECT starts_at FROM sessions")
    if mishap == "purged":
        for _ in range(2):
            club.env.backend.delete_message(club.channel.id, club.board().id)
            await club.env.settle()
    else:
        await tell(club, "on_guild_remove")
        club.query("UPDATE sessions SET has_bot = ?", mishap == "kicked")
        await tell(club, "on_guild_join")
    assert club.query("SELECT count(suspended_at) FROM sessions") == [(1,)]
    for moment in (starts_at - DAY, starts_at):
        await tick_at(club, moment)
    assert ("lap 1." in alts_of(club.board_of(1))[0], club.ben.id in mentions(club)) == (True, True)


@pytest.mark.parametrize("options", [{"when": "1h", "weekly": True}, {"when": "696h"}])
async def test_a_planned_cup_does_not_put_off_its_servers_deletion(club, options):
    await club.slash(club.admin, "bugball cup", **options)
    await club.tap(club.ben, "Join")
    await tell(club, "on_guild_remove")
    removed_at, calls = club.env.now().timestamp(), len(club.env.http_requests)
    for day in (1, 8, 15, 22, 29.01, 29.99):
        await tick_at(club, removed_at + day * DAY)
    assert (club.query("SELECT count(*) FROM people"), len(club.env.http_requests)) == ([(2,)], calls)
    await tick_at(club, removed_at + 30.01 * DAY)
    assert club.query("SELECT * FROM people") == club.query("SELECT * FROM sessions") == []


async def test_a_weekly_cup_goes_on_when_the_bot_is_back_after_its_time(club):
    await club.slash(club.admin, "bugball cup", when="1h", weekly=True)
    [(starts_at,)] = club.query("SELECT starts_at FROM sessions")
    await tell(club, "on_guild_remove")
    await tick_at(club, starts_at + 15 * DAY)
    await tell(club, "on_guild_join")
    await tick_at(club, starts_at + 16 * DAY)
    assert club.query("SELECT starts_at FROM sessions WHERE status = 'live'") == [(starts_at + 21 * DAY,)]


async def test_a_restart_takes_no_server_for_gone(club):
    await club.slash(club.ada, "beetle start")
    await club.restart()
    await club.env.advance_time(6)
    assert club.query("SELECT * FROM departures") == []


async def test_a_cup_that_missed_a_matchs_end_gets_its_turn_behind_older_ones(club, monkeypatch):
    async def missed(*_arguments):
        pass

    monkeypatch.setattr(backlog, "MOST_IN_HAND", 2)
    for number in range(2):
        await club.slash(club.admin, "bugball cup", club.guild.create_text_channel(f"lobby-{number}"))
    await begin(club, 3)
    [match] = live(club)
    with monkeypatch.context() as patch:
        patch.setattr(Organiser, "advance", missed)
        await resign(club, match)
    assert live(club) == []
    await club.env.advance_time(16)
    assert live(club) == [match + 1]
