import itertools
import logging

import pytest
import simcord

from bugbox.bot.bugball import flow
from bugbox.bot.chat import exchange, limits
from bugbox.bot.client import Bugbox
from bugbox.bot.sessions import table, timekeeper
from bugbox.games.chance import Luck
from tests.bot.club import Club, stop


@pytest.fixture
async def club(request, tmp_path, monkeypatch, caplog):
    """Options for the bot come from `@pytest.mark.bot(...)`. `tick` is the timekeeper's step in seconds."""
    options = {name: value for mark in request.node.iter_markers("bot") for name, value in mark.kwargs.items()}
    seeds = itertools.count()
    monkeypatch.setattr(table, "Luck", lambda: Luck(next(seeds)))
    monkeypatch.setattr(flow, "randbits", lambda _bits: next(seeds))
    monkeypatch.setattr(timekeeper, "TICK_SECONDS", options.pop("tick", timekeeper.TICK_SECONDS))
    # A slow machine must not change which kind of answer a test sees.
    monkeypatch.setattr(exchange, "PATIENCE_SECONDS", options.pop("patience", 60))
    if not options.pop("limits", False):
        monkeypatch.setattr(limits.Limits, "spend", lambda *_: None)
    expects_errors = options.pop("errors", False)
    path = tmp_path / "bugbox.db"
    env = simcord.Env(Bugbox(path, shard_count=1, **options), settle_timeout=60)
    try:
        await env.start()
        club = Club(env, path, **options)
        await env.settle()
        yield club
    finally:
        await stop(env.bot)
        await env.shutdown()
    env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == expects_errors, [record.getMessage() for record in errors]
