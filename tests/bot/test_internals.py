"""The private parts of discord.py and aiohttp that we use, against the loopback Discord."""

import asyncio
import weakref

import aiohttp
import discord
import pytest
import yarl
from discord import app_commands

from benchmarks.loopback.network import Conditions
from benchmarks.loopback.process import until
from benchmarks.loopback.server import LoopbackDiscord
from benchmarks.loopback.wire import APPLICATION
from bugbox.bot.chat import internals
from bugbox.bot.chat.layout import Drawn
from bugbox.bot.chat.screen import Download
from tests.bot.logged_in import logged_in


async def open_two_threads(client):
    channel = await client.fetch_channel(1)
    for name in "ab":
        await channel.create_thread(name=name, type=discord.ChannelType.public_thread)


async def test_a_long_rate_limit_refuses_no_call_that_it_allows(monkeypatch):
    async with logged_in(monkeypatch) as loopback:
        await open_two_threads(loopback.client)
        assert len(loopback.channels.threads[1]) == 2
        # When this part fails, discord.py has been mended and `ShortBuckets` can go.
        plain = {"intents": discord.Intents.none(), "connector": aiohttp.TCPConnector(), "max_ratelimit_timeout": 30}
        async with discord.Client(**plain) as client:
            await client.login("loopback-token")
            with pytest.raises(discord.RateLimited):
                await open_two_threads(client)


async def test_the_gateway_tells_its_shards_and_logins(monkeypatch):
    async with logged_in(monkeypatch) as loopback:
        shards, _address, limit = await internals.gateway_info(loopback.client)
    assert shards == 1
    assert {"total", "remaining", "reset_after"} <= set(limit)


async def test_commands_are_sent_as_discord_py_would_send_them(monkeypatch):
    async with logged_in(monkeypatch) as loopback:
        tree = app_commands.CommandTree(loopback.client)

        @tree.command()
        async def play(_interaction: discord.Interaction, rounds: int):
            """Play"""

        await internals.sync_commands(tree)
    assert [(one["name"], one["options"][0]["name"]) for one in loopback.commands] == [("play", "rounds")]


@pytest.fixture
async def connected(monkeypatch):
    async with LoopbackDiscord({1 << 22: [1]}, Conditions()) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api")
        gateway = yarl.URL(f"ws://127.0.0.1:{server.port}/gateway")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        async with discord.AutoShardedClient(intents=discord.Intents(guilds=True)) as server.client:
            await server.client.login("loopback-token")
            running = asyncio.create_task(server.client.connect(reconnect=False))
            await until(lambda: server.client.get_channel(1))
            yield server
        await running


def send_command(server):
    return server.interactions.make(1, 7, {"id": "1", "name": "play", "type": 1})


async def test_a_first_answer_is_found_by_its_token_alone(connected):
    arriving = connected.client.wait_for("interaction")
    token = send_command(connected).payload["token"]
    answer = await (await arriving).response.send_message("hello")
    webhook = discord.Webhook.partial(int(APPLICATION), token, client=connected.client)
    assert int((await internals.first_answer(webhook, token))["id"]) == answer.message_id


async def test_a_command_that_is_on_its_way_as_a_shard_leaves_is_still_read(connected, caplog):
    arriving = connected.client.wait_for("interaction", timeout=5)
    connected.interactions.deliver = lambda _interaction: None
    event = {"op": 0, "t": "INTERACTION_CREATE", "s": 99, "d": send_command(connected).payload}
    await connected.gateway.sockets[0].send_json(event)
    await internals.disconnect(connected.client.shards[0])
    assert (await arriving).data["name"] == "play"
    assert "did not leave" not in caplog.text


async def test_a_file_that_has_been_sent_is_freed_at_once():
    [file] = Drawn([Download("game.json", b"{}")]).sending()["files"]
    buffer = weakref.ref(file.fp)
    file.close()
    del file
    assert buffer() is None
