import os
import time
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest

from bugbox.bot.cli import logins, running
from bugbox.bot.cli.text_files import SettingsFailure
from bugbox.bot.client import Bugbox
from bugbox.data import schema
from bugbox.data.errors import StorageError
from bugbox.data.locks import WriteTurn, claim_shards
from tests.bot.cli.running import refusal

DAY = 86_400


class Gateway:
    """Discord's count of logins, on a clock of its own."""

    def __init__(self, shards):
        self.shards, self.now, self.used = shards, 0.0, {}

    async def ask(self):
        left = 1000 - self.used.get(self.now // DAY, 0)
        return self.shards, "", {"total": 1000, "remaining": left, "reset_after": (DAY - self.now % DAY) * 1000}

    async def sleep(self, seconds):
        self.now += seconds

    def log_in(self):
        self.used[self.now // DAY] = self.used.get(self.now // DAY, 0) + self.shards


@pytest.mark.parametrize("shards", [1, 2, 16, 400, 950])
@pytest.mark.parametrize("is_configured", [False, True])
async def test_no_crash_loop_uses_up_a_days_logins(shards, is_configured):
    gateway, longest_wait = Gateway(shards), 0
    while (began := gateway.now) < 3 * DAY:
        await logins.wait_for_logins(gateway.ask, shards if is_configured else None, gateway.sleep)
        longest_wait = max(longest_wait, gateway.now - began)
        gateway.log_in()
        await gateway.sleep(1)
    assert all(500 <= gateway.used[day] <= 950 for day in range(3))
    # A bot that has been mended is not kept out for the rest of the day.
    assert longest_wait < 250 * shards


async def test_an_ordinary_start_does_not_wait_and_too_many_shards_are_refused():
    gateway = Gateway(4)
    gateway.used[0] = 400
    await logins.wait_for_logins(gateway.ask, None, gateway.sleep)
    assert gateway.now == 0
    with pytest.raises(SettingsFailure, match="BUGBOX_SHARD_COUNT"):
        await logins.wait_for_logins(gateway.ask, 2000, gateway.sleep)


async def test_the_bot_asks_before_it_connects(monkeypatch):
    async def log_in(_token):
        pass

    bot = SimpleNamespace(login=log_in, connect=None, load_emojis=lambda: None, shard_count=None)
    bot.http = SimpleNamespace(get_bot_gateway=Gateway(2000).ask)
    bot.database = None
    monkeypatch.setattr(running.Housekeeping, "run", log_in)
    with pytest.raises(SettingsFailure, match="2000 shards"):
        await running._connect(bot, "token", None)


@pytest.fixture
def tried(empty_folder, monkeypatch):
    """The tokens that were sent to a Discord that rejects them all."""
    tokens = []

    async def reject(_config, token):
        tokens.append(token)
        raise discord.LoginFailure

    monkeypatch.setattr(running, "_serve", reject)
    monkeypatch.setattr(running, "set_up_logging", lambda _level: None)
    monkeypatch.setattr(running, "tune_memory", lambda: None)
    monkeypatch.setenv("BUGBOX_DATABASE", "a.db")
    return tokens


def test_a_rejected_token_is_sent_once_an_hour(tried):
    for token in ("secret-1", "secret-1", "secret-2", "secret-1", "secret-2"):
        Path(".env").write_text(f"\nDISCORD_TOKEN={token}")
        assert "Discord rejected DISCORD_TOKEN, from line 2" in refusal(78, "run")
    assert tried == ["secret-1", "secret-2"]
    assert "secret" not in Path("a.db.refused").read_text()
    for count, shift in enumerate((-3601, 3700), start=3):
        os.utime("a.db.refused", (time.time() + shift,) * 2)
        refusal(78, "run")
        assert len(tried) == count


@pytest.mark.parametrize(
    ("token", "named"), [("1" * 19, "application id"), ("af" * 32, "public key"), ("aZ_-" * 8, "client secret")]
)
def test_what_was_copied_instead_of_the_token_is_named(tried, monkeypatch, token, named):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    assert f"from the environment. It looks like the {named}." in refusal(78, "run")


async def test_a_process_with_some_of_the_shards_takes_turns_to_write(tmp_path, monkeypatch):
    database = Bugbox(tmp_path / "a.db", shard_count=2, shard_ids=[0]).database
    await database.open()
    monkeypatch.setattr("bugbox.data.database.QUEUE_SECONDS", 0.02)
    try:
        with WriteTurn(database.path).blocking(), pytest.raises(StorageError, match="waiting"):
            await database.empty_wal()
    finally:
        await database.close()


def test_a_newer_version_does_not_migrate_the_database_under_a_running_bot(tried, monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=secret\nBUGBOX_DATABASE=a.db")
    schema.prepare(path := Path("a.db"))
    before, newer = path.read_bytes(), [*schema.bundled_migrations(), "CREATE TABLE newer (a)"]
    monkeypatch.setattr(schema, "bundled_migrations", newer.copy)
    with claim_shards(path, None, None):
        assert "another Bugbox has it" in refusal(75, "run")
    assert (path.read_bytes(), tried) == (before, [])
