"""`bugbox run`: connecting to Discord, and stopping cleanly."""

import asyncio
import gc
import logging

import aiohttp
import discord

from bugbox.bot.cli.config import Config
from bugbox.bot.cli.signals import stop_on_signals
from bugbox.bot.cli.text_files import Failure
from bugbox.bot.client import Bugbox
from bugbox.data import schema
from bugbox.data.errors import StorageError

log = logging.getLogger(__name__)

NO_TOKEN = (
    "No DISCORD_TOKEN is set. Create a bot at https://discord.com/developers/applications "
    "and put DISCORD_TOKEN=<its token> in .env, or try `bugbox demo`."
)


class SettingsFailure(Failure):
    """Starting again won't help, and a service manager can tell by the status."""

    exit_code = 78


def set_up_logging(level: int) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Only ours: discord.py's debug log holds the token.
    logging.getLogger("bugbox").setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def run_bot(config: Config) -> None:
    if config.token is None:
        raise SettingsFailure(" ".join([NO_TOKEN, *(f"({warning}.)" for warning in config.warnings)]))
    try:
        schema.prepare(config.database)
    except StorageError as error:
        raise SettingsFailure(f"Cannot use the database {config.database}: {error}. See BUGBOX_DATABASE.") from None
    set_up_logging(config.log_level)
    log.info("Settings: %s", config.file or "the environment; there is no .env here")
    log.info("Database: %s", config.database)
    for warning in config.warnings:
        log.warning("%s", warning)
    # What has been imported lives for ever, so the collector need not look through it again.
    gc.freeze()
    try:
        asyncio.run(_serve(config, config.token))
    except discord.LoginFailure:
        raise SettingsFailure(
            "Discord rejected DISCORD_TOKEN. Reset the token on the bot's page, and copy it again."
        ) from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise Failure(f"Cannot connect to Discord: {str(error) or type(error).__name__}") from None


async def _serve(config: Config, token: str) -> None:
    stopping = asyncio.Event()
    stop_on_signals(stopping.set)
    async with Bugbox(config.database, shard_count=config.shard_count, shard_ids=config.shard_ids) as bot:
        bot.warm_up()
        running, stopped = asyncio.create_task(bot.start(token)), asyncio.create_task(stopping.wait())
        try:
            await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            log.info("Stopping, once the work in flight is done")
        finally:
            await bot.close()
            running.cancel()
            stopped.cancel()
