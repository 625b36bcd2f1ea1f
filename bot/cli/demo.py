"""`bugbox demo`: the same bot in a browser, on simcord's simulated Discord."""

import asyncio
import logging
import sys
import time
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord

from bugbox.bot.cli.running import set_up_logging
from bugbox.bot.cli.signals import stop_on_signals
from bugbox.bot.cli.text_files import Failure
from bugbox.bot.client import Bugbox
from bugbox.language import language_of

PLAYERS = ("Acorn", "Bramble", "Clover", "Daisy", "Elm", "Fern")
"""The first may manage the server."""
_SETTLE_SECONDS = 60
_REAP_SECONDS = 0.25


class _DemoBot(Bugbox):
    def now(self) -> float:
        """simcord's clock stands still, and a drive's laps and the day's puzzle go by the time."""
        return time.time()


def is_installed() -> bool:
    return all(find_spec(module) for module in ("simcord", "markdown_it"))


def run_demo(language: str, port: int | None) -> None:
    if not is_installed():
        raise Failure('The demo needs its extra. In Bugbox\'s folder, run: pip install ".[demo]"')
    set_up_logging(logging.WARNING)
    # simcord makes a client without intents to look at discord.py, which warns about that.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    # The simulated chat is gone when the demo ends, so its games go with it.
    with TemporaryDirectory(prefix="bugbox-demo-") as folder:
        asyncio.run(_serve(Path(folder) / "demo.db", language, port))


async def _emoji_files(bot: Bugbox) -> dict[str, tuple[str, bytes]]:
    """simcord throws an uploaded emoji's picture away, so its page is handed them."""
    from simcord.backend.cdn import CDN_BASE

    await bot.load_emojis()
    icons, ids = bot.parts.emojis.icons, bot.parts.emojis.ids
    return {f"{CDN_BASE}/emojis/{ids[name]}.png": (f"{name}.png", icons[name]()) for name in ids}


async def _serve(database: Path, language: str, port: int | None) -> None:
    import simcord

    stopping = asyncio.Event()
    stop_on_signals(stopping.set)
    # The page loses taps when anything happens in the background, so there are no turn clocks.
    bot = _DemoBot(database, shard_count=1, has_clocks=False, language=language)
    locale = next(locale.value for locale in discord.Locale if language_of(locale.value) == language)
    try:
        async with simcord.run(bot, check_errors=False, settle_timeout=_SETTLE_SECONDS) as env:
            env.backend.bot_user.name = "Bugbox"
            # simcord's calendar begins on a date of its own, which has another puzzle.
            await env.advance_time(max(0, time.time() - env.now().timestamp()))
            emojis = await _emoji_files(bot)
            guild = env.create_guild("Demo")
            # The page shows one channel, so a game in a thread would be out of sight.
            no_threads = discord.PermissionOverwrite(create_public_threads=False)
            channel = guild.create_text_channel("games", overwrites={guild.default_role: no_threads})
            admin = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
            players = [
                guild.add_member(env.create_user(name.lower(), global_name=name), roles=[] if index else [admin])
                for index, name in enumerate(PLAYERS)
            ]
            # Only the first player sees the menu. The welcome's button opens it for the others.
            if joined := bot.get_guild(guild.id):
                await bot.parts.welcome.joined(joined)
            await players[0].slash(channel, "play")
            try:
                preview = await env.preview(
                    channel, viewers=players, layout="channel", locale=locale, port=port, assets=emojis
                ).__aenter__()
            except (OSError, simcord.SetupError) as error:
                raise Failure(f"Cannot open the demo's page: {error}") from None
            click.echo(f"Play at {preview.url}\nTap a button in the menu to begin. Ctrl+C stops the demo.")
            if sys.stdout.isatty():
                await asyncio.to_thread(webbrowser.open, preview.url)
            await stopping.wait()
    finally:
        await bot.finish_work()
        await bot.database.close()
        # simcord kills the process that checks a picture, but may not wait for it. The loop must outlive it.
        await asyncio.sleep(_REAP_SECONDS)
