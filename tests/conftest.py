import itertools
import logging

import pytest
import simcord

from bugbox.bot.chat import limits, pacing, responder
from bugbox.bot.client import Bugbox
from bugbox.games.chance import Luck
from bugbox.sessions import update, uptime
from bugbox.sessions.bugball import rulebook
from tests.bot.club import Club, stop


@pytest.fixture
async def club(request, tmp_path, monkeypatch, caplog):
    """Options for the bot come from `@pytest.mark.bot(...)`. `tick` is the ticker's step in seconds."""
    options = {name: value for mark in request.node.iter_markers("bot") for name, value in mark.kwargs.items()}
    seeds = itertools.count()
    monkeypatch.setattr(update, "Luck", lambda: Luck(next(seeds)))
    monkeypatch.setattr(rulebook, "randbits", lambda _bits: next(seeds))
    monkeypatch.setattr(uptime, "TICK_SECONDS", options.pop("tick", uptime.TICK_SECONDS))
    # A slow machine must not change which kind of answer a test sees.
    monkeypatch.setattr(responder, "PATIENCE_SECONDS", options.pop("patience", 60))
    if not options.pop("limits", False):
        monkeypatch.setattr(limits.Limits, "spend", lambda *_: None)
        monkeypatch.setattr(pacing, "WINDOW_SECONDS", 0)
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
