"""Registering the commands, whatever Discord has against it."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from discord import app_commands

from benchmarks.loopback.network import COMMANDS
from benchmarks.loopback.process import until
from benchmarks.loopback.wire import APPLICATION
from bugbox.bot.chat import failures, installs
from tests.bot.logged_in import logged_in


@pytest.fixture
async def loopback(monkeypatch):
    async with logged_in(monkeypatch) as server:
        server.tree = app_commands.CommandTree(server.client)

        @server.tree.command()
        async def play(_interaction: discord.Interaction):
            """Play"""

        yield server


async def test_commands_that_are_refused_for_people_are_registered_for_servers(loopback):
    loopback.application.has_user_installs = False
    await (await installs.register_commands(loopback.tree, for_people=True))
    assert [(one["integration_types"], one["contexts"]) for one in loopback.commands] == [([0], [0, 1])]
    assert loopback.calls["register"] == 2


async def test_an_entry_point_command_is_kept_whole_and_our_own_old_ones_are_not(loopback):
    loopback.application.switch_activities_on()
    [launch] = loopback.commands
    loopback.commands.append({"type": 1, "name": "old"})
    await (await installs.register_commands(loopback.tree, for_people=True))
    ours, kept = loopback.commands
    assert (ours["name"], kept) == ("play", launch)


async def test_a_used_up_limit_holds_up_no_start_and_the_commands_follow(loopback, monkeypatch):
    bucket, passed = loopback.network.bucket(COMMANDS, APPLICATION), asyncio.Event()
    bucket.leave(0, 60)
    monkeypatch.setattr(installs, "WAIT_SECONDS", 0)
    monkeypatch.setattr(failures, "asyncio", SimpleNamespace(timeout=asyncio.timeout, sleep=lambda _: passed.wait()))
    registering = await installs.register_commands(loopback.tree, for_people=True)
    await until(lambda: loopback.network.refused["bucket"])
    assert loopback.commands == []
    bucket.leave(2, 60)
    passed.set()
    await registering
    assert [one["name"] for one in loopback.commands] == ["play"]
