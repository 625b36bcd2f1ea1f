"""A bare client of the loopback Discord, with no gateway. It makes its calls as the bot does."""

from contextlib import asynccontextmanager

import discord

from benchmarks.loopback.network import Conditions
from benchmarks.loopback.server import LoopbackDiscord
from bugbox.bot.chat.internals import ShortBuckets


@asynccontextmanager
async def logged_in(monkeypatch):
    async with LoopbackDiscord({1 << 22: [1]}, Conditions(has_limits=True)) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api")
        options = {"intents": discord.Intents(guilds=True), "connector": ShortBuckets(), "max_ratelimit_timeout": 30}
        async with discord.Client(**options) as server.client:
            await server.client.login("loopback-token")
            yield server
