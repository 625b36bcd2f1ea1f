"""`bugbox run`: connecting to Discord, and stopping cleanly."""

import asyncio
import logging
import re
import time
from pathlib import Path

import aiohttp
import discord

from bugbox.bot.chat import internals
from bugbox.bot.cli import status
from bugbox.bot.cli.config import Config
from bugbox.bot.cli.housekeeping import Housekeeping
from bugbox.bot.cli.logins import Rejection, wait_for_logins
from bugbox.bot.cli.memory import keep_trimming, tune_memory
from bugbox.bot.cli.signals import stop_on_signals
from bugbox.bot.cli.text_files import Failure, PassingFailure, SettingsFailure
from bugbox.bot.client import Bugbox
from bugbox.data import schema
from bugbox.data.backup_folder import UPGRADE, BackupFolder
from bugbox.data.errors import StorageError
from bugbox.data.files import last_written, open_to_others
from bugbox.data.locks import claim_shards, one_at_a_time

log = logging.getLogger(__name__)

NO_TOKEN = (
    "No DISCORD_TOKEN is set. Create a bot at https://discord.com/developers/applications "
    "and put DISCORD_TOKEN=<its token> in .env, or try `bugbox demo`."
)
_NOT_TOKENS = {"[0-9]+": "application id", "[0-9a-f]{64}": "public key", r"[\w-]{32}": "client secret"}


def no_token(config: Config) -> str:
    return f"{NO_TOKEN} ({config.file_summary}.)"


def set_up_logging(level: int) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # The level is set for Bugbox's own log alone, because discord.py's debug log would show the token.
    logging.getLogger("bugbox").setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def run_bot(config: Config) -> None:
    if config.token is None:
        raise SettingsFailure(no_token(config))
    rejection = Rejection(config.database, config.token)
    # Docker starts the bot again whatever its status, and Discord bans an address for too many refusals.
    if rejection.is_recent():
        later = f"The same one is tried again after an hour, or if you delete {rejection.file}."
        raise SettingsFailure(f"{_rejected(config, config.token)} {later}")
    if lost := status.loss(config.backups):
        raise SettingsFailure(lost)
    try:
        schema.check(config.database)
        # Claim the shards before migrating, or a newer version would change the database under a running bot.
        with claim_shards(config.database, config.shard_count, config.shard_ids):
            upgraded = _upgrade(config)
            set_up_logging(config.log_level)
            if upgraded:
                log.info("%s", upgraded)
            _log_settings(config)
            tune_memory()
            asyncio.run(_serve(config, config.token))
    except StorageError as error:
        failure = PassingFailure if error.may_pass else SettingsFailure
        advice = "" if error.may_pass else status.TRY_THE_DOCTOR
        raise failure(f"Cannot use the database {config.database} (BUGBOX_DATABASE): {error}.{advice}") from None
    except discord.LoginFailure:
        rejection.note()
        raise SettingsFailure(_rejected(config, config.token)) from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise Failure(f"Cannot connect to Discord: {str(error) or type(error).__name__}") from None


def _upgrade(config: Config) -> str | None:
    """Returns what to log, if the format has changed."""
    # Another shard's process may have got there first.
    with one_at_a_time(config.database):
        must_migrate = schema.check(config.database)
        saved = _back_up_before_migrating(config.backups) if must_migrate and config.backups.is_on else None
        schema.prepare(config.database, is_shared=config.shard_ids is not None)
    return f"The database has been brought up to date. Its backup: {saved or 'none'}" if must_migrate else None


def _back_up_before_migrating(backups: BackupFolder) -> Path:
    """A migration that fails changes nothing, so one backup does for a bot that keeps being restarted."""
    latest = backups.latest()
    if latest and latest.cause == UPGRADE and latest.at + 1 >= last_written(backups.database):
        return latest.path
    try:
        return backups.make(UPGRADE, time.time())
    except StorageError as error:
        failure = PassingFailure if error.may_pass else SettingsFailure
        raise failure(
            f"The database needs upgrading, and cannot first be backed up in {backups.path}: {error}. "
            "Mend that, or set BUGBOX_BACKUPS to another folder, or to off."
        ) from None


def guess_at(token: str) -> str:
    """What else from the portal it looks like, as a sentence to add."""
    shapes = _NOT_TOKENS.items()
    return next((f" It looks like the {name}." for shape, name in shapes if re.fullmatch(shape, token)), "")


def _rejected(config: Config, token: str) -> str:
    return (
        f"Discord rejected DISCORD_TOKEN, from {config.token_source}.{guess_at(token)} "
        "Reset the token on the bot's page, and copy it again."
    )


def _log_settings(config: Config) -> None:
    log.info("Settings: %s", config.file_summary)
    log.info("Database: %s", config.database)
    log.info("Backups: %s", config.backups.path if config.backups.is_on else "off")
    for warning in config.warnings:
        log.warning("%s", warning)
    for path in open_to_others(config.database):
        log.warning("Other users have access to %s, and the bot may not change its mode", path)


async def _connect(bot: Bugbox, token: str, backups: BackupFolder) -> None:
    await bot.login(token)
    bot.load_emojis()
    housekeeping = asyncio.create_task(Housekeeping(bot.database, backups, lambda: bot.own_shards).run())
    try:
        await wait_for_logins(lambda: internals.gateway_info(bot), bot.shard_count)
        await bot.connect()
    finally:
        housekeeping.cancel()
        await asyncio.wait([housekeeping])


async def _serve(config: Config, token: str) -> None:
    stopping = asyncio.Event()
    stop_on_signals(stopping.set)
    connector = internals.ShortBuckets(limit=0)
    bot = Bugbox(
        config.database,
        shard_count=config.shard_count,
        shard_ids=config.shard_ids,
        connector=connector,
        forgotten=config.backups.forgotten,
    )
    async with bot:
        bot.warm_up()
        running, stopped = (
            asyncio.create_task(_connect(bot, token, config.backups)),
            asyncio.create_task(stopping.wait()),
        )
        trimming = asyncio.create_task(keep_trimming())
        try:
            await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            log.info("Stopping, once the work in flight is done")
        finally:
            stopped.cancel()
            trimming.cancel()
            # Connecting must end before the bot closes. A reconnecting shard swallows a cancellation, so repeat it.
            while running.cancel():
                await asyncio.wait([running], timeout=0.1)
            await bot.close()
