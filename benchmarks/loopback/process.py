"""The real bot as a child process, and a rig that holds it together with its Discord and its database."""

import asyncio
import os
import sqlite3
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.loopback.network import INSTANT, REALISTIC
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


async def at_most(seconds, condition):
    """Wait for something whose absence is then counted."""
    with suppress(TimeoutError):
        await until(condition, seconds)


class Rig:
    def __init__(self, discord, folder, python, settings):
        self.discord, self.folder, self._settings = discord, folder, settings
        self._python = Path(python).absolute()
        self.database = folder / "bugbox.db"
        self.channels = sorted(discord.channels.guild_of)
        self.processes = []
        self._clock_offset = time.time() - time.monotonic()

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
                self._python,
                "-P",
                LAUNCHER,
                *arguments,
                cwd=self.folder,
                env=_inherited() | environment,
                stdout=log,
                stderr=log,
            )

    async def start(self, shard=0, **settings):
        await until(lambda: shard not in self.discord.gateway.sockets)
        self.processes.append(await self.launch("run", **settings))
        await until(lambda: shard in self.discord.gateway.sockets or self.bot.returncode is not None)
        assert self.bot.returncode is None, self.log

    async def stop(self, *, kill=False):
        """Returns the exit status, and the child processes that the bot had."""
        if self.bot.returncode is not None:
            return self.bot.returncode, []
        children = psutil.Process(self.bot.pid).children(recursive=True)
        self.bot.kill() if kill else self.bot.terminate()
        return await self.bot.wait(), children

    @contextmanager
    def instantly(self):
        """With no delays and no limits, for setting a scene."""
        network = self.discord.network
        before, network.conditions = network.conditions, INSTANT
        try:
            yield
        finally:
            network.conditions = before

    async def until_quiet(self, seconds=0.3):
        """Until the bot has made no call for this long."""
        while True:
            calls = self.discord.calls.total()
            await until(lambda: not self.discord.calls_in_flight, 60)
            await asyncio.sleep(seconds)
            if calls == self.discord.calls.total():
                return

    async def until_idle(self):
        """The bot draws its art once as it starts."""
        process = psutil.Process(self.bot.pid)
        for _ in range(40):
            if await asyncio.to_thread(process.cpu_percent, 0.3) < 15:
                return

    def query(self, statement, *parameters):
        with closing(sqlite3.connect(self.database, timeout=10)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def steady(self, time_of_day):
        """As `time.monotonic` had it."""
        return time_of_day - self._clock_offset

    def version(self, channel):
        """Grows by one with every stored change in the channel."""
        return self.query("SELECT total(version) FROM sessions WHERE channel_id = ?", channel)[0][0]

    def cpu_seconds(self):
        """User and system time, workers included."""
        bot = psutil.Process(self.bot.pid)
        return sum(sum(process.cpu_times()[:4]) for process in (bot, *bot.children(recursive=True)))

    def memory(self):
        """PSS in MB, workers included."""
        bot = psutil.Process(self.bot.pid)
        return sum(process.memory_full_info().pss for process in (bot, *bot.children(recursive=True))) / 1e6


def _inherited():
    """Without PYTHONPATH, each Python runs the bot that is installed in it. As there, it is compiled only once."""
    left_out = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in os.environ.items() if name not in left_out}


@asynccontextmanager
async def rig(channels, conditions=REALISTIC, python=sys.executable, **settings):
    guilds = {}
    for number in range(channels):
        guilds.setdefault((1 + number // CHANNELS_A_SERVER) << 22, []).append(5000 + number)
    with tempfile.TemporaryDirectory(prefix="bugbox-loopback-") as folder:
        async with LoopbackDiscord(guilds, conditions) as discord:
            built = Rig(discord, Path(folder), python, settings)
            try:
                yield built
            finally:
                for process in built.processes:
                    with suppress(ProcessLookupError):
                        process.kill()
                    await process.wait()
