"""Contests under Discord's own rules: who may set a time, and a limit on threads that passes."""

import discord
import pytest

from tests.bot.club import ids_of, labels_of
from tests.bot.contests.test_cup import begin, live, resign
from tests.bot.playing import panel

pytestmark = pytest.mark.bot(draws=False)


@pytest.mark.parametrize("command", ["beetle drive", "bugball cup"])
async def test_create_events_sets_the_time_of_one_s_own_contest_and_of_no_other(club, command):
    host, other = (club.member(name, create_events=True) for name in ("Host", "Other"))
    await club.slash(host, command)
    assert "Only the host" in await club.refused(club.tap(other, "Options…"))

    async def as_on_an_old_lobby(verb):
        return await club.forge(other, f"plan:{club.session_id}::{verb}")

    await other.submit_modal(await as_on_an_old_lobby("time:"), {"0": "10m"})
    assert club.state.plan is None
    options = await panel(club, host, "options")
    await host.submit_modal(await club.tap(host, "Start later…", options), {"0": "10m"})
    plan = club.state.plan
    await club.tap(other, "Join")
    await other.submit_modal(await as_on_an_old_lobby("time:"), {"0": "2h"})
    assert club.state.plan == plan is not None
    assert "Only the host" in await club.refused(as_on_an_old_lobby("weekly:on"))
    await club.tap(host, "Repeat weekly", options)
    assert (club.state.plan.is_weekly, "Don't repeat" in labels_of(options)) == (True, True)
    assert "Only the host" in await club.refused(as_on_an_old_lobby("weekly:off"))
    assert "Only the host" in await club.refused(club.forge(other, f"{command.split()[1]}:1::start:"))
    assert "Only the host" in await club.refused(club.slash(other, "game end"))
    assert ids_of((await club.slash(host, "game end")).response, "end")


async def test_the_matches_that_wait_get_their_threads_as_soon_as_the_limit_has_passed(club, monkeypatch):
    async def refuse(*_arguments, **_options):
        raise discord.RateLimited(40)

    with monkeypatch.context() as patch:
        patch.setattr(discord.TextChannel, "create_thread", refuse)
        await begin(club)
    await club.env.advance_time(30)
    assert (len(live(club)), club.channel.threads) == (1, [])
    await club.env.advance_time(20)
    assert (len(live(club)), len(club.channel.threads)) == (2, 1)
    for match in live(club):
        await resign(club, match)
    assert (len(live(club)), len(club.channel.threads)) == (1, 2)
