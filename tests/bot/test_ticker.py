from datetime import timedelta

import discord

from bugbox.sessions.uptime import TICK_SECONDS


async def test_timed_work_keeps_its_pace_when_the_clock_is_set_back_or_ahead(club, monkeypatch):
    ticks, utcnow = [], discord.utils.utcnow

    async def count():
        ticks.append(None)

    monkeypatch.setattr(club.bot.parts.ticker, "_jobs", [count])
    # As when a shard resumes: no second loop may begin.
    club.bot.parts.ticker.start()
    for hours in (0, -1, 1):
        ticks.clear()
        monkeypatch.setattr(discord.utils, "utcnow", lambda hours=hours: utcnow() + timedelta(hours=hours))
        await club.env.advance_time(3 * TICK_SECONDS)
        assert len(ticks) == 3
