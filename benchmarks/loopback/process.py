"""The real bot as a child process, and a rig that holds it together with its Discord and its database."""

import asyncio
import os
import sqlite3
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import psutil

from benchmarks.loopback.server import LoopbackDiscord

LAUNCHER = Path(__file__).with_name("launch.py")
CHANNELS_A_SERVER = 10


async def until(condition, seconds=30, what="the bot"):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        await asyncio.sleep(0.01)
    return found


class Rig:
    def __init__(self, discord, folder, settings):
        self.discord, self.folder, self._settings = discord, folder, settings
        self.database = folder / "bugbox.db"
        self.channels = sorted(discord.guild_of)
        self.processes = []

    @property
    def bot(self):
        return self.processes[-1]

    @property
    def log(self):
        return (self.folder / "log").read_text()

    async def launch(self, *arguments, **settings):
        environment = {"DISCORD_TOKEN": "loopback-token", "BUGBOX_DATABASE": str(self.database)}
        environment |= {"LOOPBACK_PORT": str(self.discord.port), **self._settings, **settings}
        with (self.folder / "log").open("a") as log:
            return await asyncio.create_subprocess_exec(
                sys.executable,
                "-P",
                LAUNCHER,
                *arguments,
                cwd=self.folder,
                env=os.environ | environment,
                stdout=log,
                stderr=log,
            )

    async def start(self, shard=0, **settings):
        await until(lambda: shard not in self.discord.sockets)
        self.processes.append(await self.launch("run", **settings))
        await until(lambda: shard in self.discord.sockets or self.bot.returncode is not None)
        assert self.bot.returncode is None, self.log

    async def stop(self, *, kill=False):
        """Returns the exit status, and the child processes that the bot had."""
        children = psutil.Process(self.bot.pid).children(recursive=True)
        self.bot.kill() if kill else self.bot.terminate()
        return await self.bot.wait(), children

    def query(self, statement, *parameters):
        with closing(sqlite3.connect(self.database, timeout=10)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def version(self, channel):
        """Grows by one with every stored change in the channel."""
        return self.query("SELECT total(version) FROM sessions WHERE channel_id = ?", channel)[0][0]

    def memory(self):
        """PSS in MB, workers included."""
        bot = psutil.Process(self.bot.pid)
        return sum(process.memory_full_info().pss for process in (bot, *bot.children(recursive=True))) / 1e6


@asynccontextmanager
async def rig(channels, **settings):
    guilds = {}
    for number in range(channels):
        guilds.setdefault((1 + number // CHANNELS_A_SERVER) << 22, []).append(5000 + number)
    with tempfile.TemporaryDirectory(prefix="bugbox-loopback-") as folder:
        async with LoopbackDiscord(guilds) as discord:
            built = Rig(discord, Path(folder), settings)
            try:
                yield built
            finally:
                for process in built.processes:
                    with suppress(ProcessLookupError):
                        process.kill()
                    await process.wait()
