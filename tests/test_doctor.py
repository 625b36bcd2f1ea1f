"""`bugbox doctor` against the loopback Discord, with each fault planted in turn."""

import asyncio
import re
import shutil
import sqlite3
import time
from collections import namedtuple

import discord
import pytest
from click.testing import CliRunner

from benchmarks.loopback.network import INSTANT, REALISTIC
from benchmarks.loopback.process import rig
from benchmarks.loopback.wire import MANAGE_THREADS
from bugbox.bot.chat.assumed import Limit
from bugbox.bot.chat.permissions import NEEDED
from bugbox.bot.cli.config import NAMES
from bugbox.bot.cli.logins import Rejection
from bugbox.bot.cli.main import bugbox
from bugbox.bot.client import Bugbox
from bugbox.render import typefaces

READ_HISTORY, SERVER = 1 << 16, 1 << 22
READS = {"log_in", "list_commands", "list_servers", "get_server", "get_member"}
Usage = namedtuple("Usage", "total used free")


@pytest.fixture
async def host(monkeypatch, empty_database, tmp_path):
    """A healthy set-up in a folder that gives away its owner's name, with the doctor run in this process."""
    async with rig(11, INSTANT) as host:
        (folder := tmp_path / "Secret Person").mkdir()
        monkeypatch.chdir(folder)
        for name in NAMES:
            monkeypatch.delenv(name, raising=False)
        host.database = shutil.copy(empty_database, folder / "secret.db")
        monkeypatch.setenv("BUGBOX_DATABASE", str(host.database))
        monkeypatch.setenv("DISCORD_TOKEN", "secret-token")
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{host.discord.port}/api")
        tree = Bugbox(host.database).tree
        listed = [one.to_dict(tree) | {"id": "1", "application_id": "1"} for one in tree.get_commands()]
        host.discord.application.registered = listed
        yield host


async def doctor(*arguments):
    result = await asyncio.to_thread(CliRunner().invoke, bugbox, ["doctor", *arguments], catch_exceptions=False)
    assert not re.search(f"(?i)secret(?! )|person|/tmp|{SERVER}|games\\b.*#|[0-9]{{15}}", result.output), result.output
    assert result.exit_code == ("FAULT" in result.output)
    assert result.output.count("FAULT") == result.output.count("To mend it: ")
    return result.output


def faults_in(output):
    return re.findall("FAULT +(.*)", output)


def install(host, scopes, permissions):
    settings = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}
    host.discord.application.portal["integration_types_config"] = {"0": settings, "1": {}}


def damage(host):
    with host.database.open("rb+") as file:
        file.seek(3 * 4096)
        file.write(b"\xff" * 4096)


def pulse(host, *, is_connected, age=0):
    host.query("INSERT INTO processes VALUES (0, 1, '9.9', ?, ?)", time.time() - age, time.time())
    host.query("INSERT INTO heartbeats VALUES (0, ?)", time.time() - 600 * (not is_connected))


def old_backup(host, length=None):
    (folder := host.database.with_name("secret.db-backups")).mkdir()
    (folder / "secret-2020-01-01T000000Z-daily.db").write_bytes(host.database.read_bytes()[:length])


def a_folder_for_a_database(host, patch):
    (folder := host.database.with_name("A Person")).mkdir()
    patch.setenv("BUGBOX_DATABASE", str(folder))


def unreadable_font(*_arguments):
    raise OSError("unknown file format")


PLANTED = {
    "of .env is not NAME=value": lambda host, _patch: host.database.with_name(".env").write_text("secret"),
    "BUGBOX_LOG_LEVEL is one of": lambda _host, patch: patch.setenv("BUGBOX_LOG_LEVEL", "loud"),
    "has SQLite 3.30.0": lambda _host, patch: patch.setattr(sqlite3, "sqlite_version_info", (3, 30, 0)),
    "A bundled font": lambda _host, patch: patch.setattr(typefaces, "font", unreadable_font),
    "can't be written": lambda host, patch: patch.setenv("BUGBOX_DATABASE", str(host.database.parent)),
    "another program": lambda host, _patch: host.query("PRAGMA application_id = 7"),
    "upgrade Bugbox": lambda host, _patch: host.query("PRAGMA user_version = 999"),
    "It can't be used": lambda host, _patch: damage(host),
    "Other users": lambda host, _patch: host.database.chmod(0o644),
    "but not connected": lambda host, _patch: pulse(host, is_connected=False),
    "in the last two days": lambda host, _patch: [old_backup(host), pulse(host, is_connected=True, age=3600)],
    "None has been made": lambda host, _patch: pulse(host, is_connected=True, age=3600),
    "The newest can't be used": lambda host, _patch: old_backup(host, 5000),
    "It is gone": lambda host, _patch: [old_backup(host), host.database.unlink()],
    "or empty, but it has backups": lambda host, _patch: [old_backup(host), host.database.write_bytes(b"")],
    "<database> is a folder": a_folder_for_a_database,
    "It can't be written: <folder> is a file": lambda host, patch: [
        patch.setenv("BUGBOX_DATABASE", str(host.database / "in" / "it.db")),
        patch.setenv("BUGBOX_BACKUPS", "off"),
    ],
    "is a file, not a folder": lambda host, patch: patch.setenv("BUGBOX_BACKUPS", str(host.database / "in")),
    "Only 1.0 MB is free": lambda _host, patch: [
        patch.setattr(shutil, "disk_usage", lambda _path: Usage(0, 0, 10**6)),
        patch.setenv("BUGBOX_BACKUPS", "off"),
    ],
    "no room for another": lambda _host, patch: patch.setattr(shutil, "disk_usage", lambda _: Usage(0, 0, 5 * 10**7)),
    "Their folder": lambda host, patch: patch.setenv("BUGBOX_BACKUPS", str(host.database)),
    "DISCORD_TOKEN is not set": lambda _host, patch: patch.delenv("DISCORD_TOKEN"),
    "Discord rejected it": lambda _host, patch: patch.setenv("DISCORD_TOKEN", "rejected-secret"),
    "can't be reached": lambda host, _patch: host.discord.close(),
    "100 of today's 1000": lambda host, _patch: setattr(host.discord.application, "logins_left", 100),
    "never reach the bot": lambda host, _patch: host.discord.application.portal.update(interactions_endpoint_url="x"),
    "can't add the bot": lambda host, _patch: host.discord.application.portal.update(bot_require_code_grant=True),
    "Servers can't add it": lambda host, _patch: host.discord.application.portal.update(
        integration_types_config={"1": {}}
    ),
    "commands and no bot": lambda host, _patch: install(host, ["applications.commands"], 0),
    "doesn't ask for: Attach Files.": lambda host, _patch: install(host, ["bot"], NEEDED.value - (1 << 15)),
    "None is registered": lambda host, _patch: host.discord.commands.clear(),
    "another version's": lambda host, _patch: host.discord.commands[0]["options"].pop(),
    "Server 2 of 2 by age, with about 300 members, doesn't give the bot: View Channel, Embed Links.": (
        lambda host, _patch: host.discord.channels.withheld.update({2 * SERVER: 1 << 10 | 1 << 14})
    ),
}


async def test_a_healthy_set_up_is_only_read(host):
    install(host, ["bot", "applications.commands"], NEEDED.value)
    before = host.database.read_bytes()
    assert (await doctor()).endswith("All is well.\n")
    assert (set(host.discord.calls), host.discord.gateway.intents, host.database.read_bytes()) == (READS, None, before)
    assert not host.database.with_name("secret.db-backups").exists()


@pytest.mark.parametrize("words", PLANTED)
async def test_each_fault_is_found_alone(host, monkeypatch, words):
    if asyncio.iscoroutine(planting := PLANTED[words](host, monkeypatch)):
        await planting
    [fault] = faults_in(await doctor())
    assert words in fault


async def test_a_bot_that_has_just_started_is_not_blamed_for_old_backups(host):
    old_backup(host)
    pulse(host, is_connected=True)
    assert faults_in(await doctor()) == []


@pytest.mark.parametrize(
    "written", ["<#{}>", " {} ", "https://discord.com/channels/7/{}", "discord.com/channels/7/{}/9"]
)
async def test_a_channel_can_be_given_by_its_link_or_mention(host, monkeypatch, written):
    monkeypatch.setattr("bugbox.bot.cli.doctor.trial.specimens", lambda _place: {})
    await doctor("--channel", written.format(host.channels[1]))
    assert len(host.discord.channels.threads[host.channels[1]]) == 3


async def test_a_token_that_was_just_rejected_is_not_sent_again_and_no_database_is_begun(host):
    host.database.unlink()
    Rejection(host.database, "secret-token").note()
    assert "rejected" in faults_in(await doctor())[0]
    assert (host.discord.calls.total(), host.database.exists()) == (0, False)


async def test_in_a_channel_it_tries_everything_and_leaves_nothing(host):
    host.discord.channels.granted |= MANAGE_THREADS | READ_HISTORY
    channel, before = host.channels[0], host.database.read_bytes()
    output = await doctor("--channel", str(channel))
    assert (output.count("posted and edited"), "Removed all" in output, faults_in(output)) == (5, True, [])
    calls = host.discord.calls
    assert [calls[one] for one in ("channel_post", "channel_edit", "create_thread", "delete_thread")] == [5, 5, 3, 3]
    assert (host.discord.messages.public(channel), host.discord.messages.notifications) == ([], [])
    assert host.database.read_bytes() == before
    assert re.search("Uploads: .* DIFFERS: we assume 100 to 250 ms", output)


async def test_it_points_out_the_limits_that_differ_and_says_what_it_may_not_remove(host):
    host.discord.network.conditions, host.discord.network.in_channels = REALISTIC, Limit("channel", 20, 2)
    output = await doctor("--channel", str(host.channels[0]))
    assert "Limit on posts: 20 in 2 s. DIFFERS: we assume 5 in 5 s" in output
    assert "Limit on opening threads: 50 in 300 s. We assume 50 in 300 s" in output
    assert ("may not remove archived threads" in output, faults_in(output)) == (True, [])
    threads = host.discord.channels.threads[host.channels[0]]
    assert [host.discord.channels[one]["thread_metadata"]["archived"] for one in threads] == [True] * 3


@pytest.mark.parametrize(
    ("words", "plant"),
    [
        ("no text channel", lambda channels, channel: channels.without_bot.add(channel)),
        ("lacks: Create Public Threads", lambda channels, channel: channels.without_threads.add(channel)),
        ("limited this server's uploads", lambda channels, _channel: channels.without_uploads.add(SERVER)),
        ("error 160006", lambda channels, _channel: setattr(channels, "most_threads", 1)),
    ],
)
async def test_each_fault_in_a_channel_is_found_and_its_boards_are_still_removed(host, words, plant):
    plant(host.discord.channels, channel := host.channels[0])
    [fault] = faults_in(await doctor("--channel", str(channel)))
    assert (words in fault, [one for one in host.discord.messages.public(channel) if one["components"]]) == (True, [])
