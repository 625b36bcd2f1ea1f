import asyncio
import gc
import itertools
import logging
import shutil

import pytest
import simcord

from bugbox.bot import client, ticker
from bugbox.bot.chat import channels, limits, responder
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.client import Bugbox
from bugbox.data import schema
from bugbox.games.chance import Luck
from bugbox.sessions import update, uptime
from bugbox.sessions.beetle import drawing
from bugbox.sessions.bugball import rulebook
from tests.bot import phone
from tests.bot.club import Club, stop


def pytest_collection_finish():
    """The collector would otherwise go through all that is imported, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    schema.prepare(path := tmp_path_factory.mktemp("empty") / "bugbox.db")
    return path


def _drawing_blanks(draw):
    return lambda pool, picture, index: draw(pool, picture._replace(draw=lambda: phone.BLANK), index)


@pytest.fixture
async def club(request, tmp_path, empty_database, monkeypatch, caplog):
    """Every message must fit a phone. Options for the bot come from `@pytest.mark.bot(...)`.

    `tick` is the ticker's step in seconds. To save time, `draws=False` puts a blank in place of each picture, and
    commands need `translates_commands=True`.
    """
    marks = reversed(list(request.node.iter_markers("bot")))
    options = {name: value for mark in marks for name, value in mark.kwargs.items()}
    seeds, surprises = itertools.count(), itertools.count()
    monkeypatch.setattr(drawing, "randbits", lambda _bits: next(surprises))
    monkeypatch.setattr(update, "Luck", lambda: Luck(next(seeds)))
    monkeypatch.setattr(rulebook, "randbits", lambda _bits: next(seeds))
    monkeypatch.setattr(uptime, "TICK_SECONDS", options.pop("tick", uptime.TICK_SECONDS))
    # A slow machine must not change which kind of answer a test sees.
    monkeypatch.setattr(responder, "PATIENCE_SECONDS", options.pop("patience", 60))
    if not options.pop("limits", False):
        monkeypatch.setattr(limits.Limits, "spend", lambda *_: None)
        monkeypatch.setattr(channels, "WINDOW_SECONDS", 0)
    if not options.pop("draws", True):
        monkeypatch.setattr(RenderPool, "_draw", _drawing_blanks(RenderPool._draw))
    if not options.pop("translates_commands", False):
        monkeypatch.setattr(client, "Translator", lambda: None)
    expects_errors = options.pop("errors", False)
    misfits = phone.watch(monkeypatch, lambda user_id: club.name_of(user_id))
    path = shutil.copy(empty_database, tmp_path / "bugbox.db")
    env = simcord.Env(Bugbox(path, shard_count=1, **options), settle_timeout=60)
    # Declared as a wait, the ticker's sleep passes only in simcord's time, and `settle` doesn't sit through it.
    monkeypatch.setattr(ticker, "sleep", lambda seconds: env.external_wait(asyncio.sleep(seconds), reason="next tick"))
    try:
        await env.start()
        club = Club(env, path, **options)
        await env.settle()
        yield club
    finally:
        await stop(env.bot)
        await env.shutdown()
    env.raise_errors()
    assert not misfits, "\n".join(sorted(misfits))
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == expects_errors, [record.getMessage() for record in errors]
