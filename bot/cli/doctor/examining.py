"""The doctor's round, from the settings to the verdict."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import click
import discord

from bugbox.bot.chat import internals
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.cli import running
from bugbox.bot.cli.config import Config, load_config
from bugbox.bot.cli.doctor import application, machine
from bugbox.bot.cli.doctor.report import Report
from bugbox.bot.cli.doctor.timings import Timings
from bugbox.bot.cli.doctor.trial import Trial
from bugbox.bot.cli.logins import Rejection
from bugbox.bot.cli.text_files import Failure
from bugbox.bot.client import Bugbox

ASKING_SECONDS = 35
_EMOJI_SECONDS = 5
_SHARE_OF_CALLS = 0.5
"""Of Discord's limit. The doctor's calls take half of that again, so a running bot keeps most of it."""


class _Visitor(Bugbox):
    """The bot's own parts, with neither database nor gateway. It registers and uploads nothing."""

    async def setup_hook(self) -> None:
        self.pacer.share = _SHARE_OF_CALLS


def run_doctor(channel_id: int | None) -> bool:
    """Returns whether all is well."""
    # The logs name channels, and everything worth knowing is in the report.
    logging.disable(logging.CRITICAL)
    try:
        return _examine(Report(), channel_id)
    finally:
        logging.disable(logging.NOTSET)


def _examine(report: Report, channel_id: int | None) -> bool:
    machine.check_python(report)
    machine.check_fonts(report)
    if config := _check_settings(report):
        machine.check_database(report, config)
        machine.check_disk(report, config.backups)
        machine.check_backups(report, config.backups)
        _check_discord(report, config, channel_id)
    click.echo(f"\nFaults: {report.faults}." if report.faults else "\nAll is well.")
    return not report.faults


def _check_settings(report: Report) -> Config | None:
    try:
        config = load_config()
    except Failure as failure:
        report.fault("Settings", failure.message, "correct that, and run the doctor again for the other checks.")
        return None
    for path, stand_in in ((config.database, "<database>"), (config.backups.path, "<backups>")):
        report.hide_path(path, stand_in)
    report.hide(config.token or "", "<token>")
    report.ok("Settings", "They can be read.")
    for warning in config.warnings:
        report.note("Settings", f"{warning}.")
    return config


def _check_discord(report: Report, config: Config, channel_id: int | None) -> None:
    if config.token is None:
        remedy = "copy it from the portal's Bot page into .env, in the folder that you start from."
        report.fault("Token", "DISCORD_TOKEN is not set.", remedy)
        return
    rejected = f"Discord rejected it.{running.guess_at(config.token)}", "reset it on the Bot page, and copy it again."
    # Discord bans an address for too many refusals.
    if Rejection(config.database, config.token).is_recent():
        report.fault("Token", *rejected)
        return
    try:
        asyncio.run(_ask(report, config, config.token, channel_id))
    except discord.LoginFailure:
        report.fault("Token", *rejected)
    except (aiohttp.ClientError, OSError, discord.DiscordException, Undelivered) as error:
        cause = error.__cause__ if isinstance(error, Undelivered) and error.__cause__ else error
        status = f" {cause.status}" if isinstance(cause, discord.HTTPException) else ""
        remedy = "check the machine's network and clock, and Discord's status page."
        report.fault("Discord", f"It can't be reached: {type(cause).__name__}{status}.", remedy)


async def _ask(report: Report, config: Config, token: str, channel_id: int | None) -> None:
    timings = Timings()
    async with _Visitor(config.database, connector=internals.ShortBuckets(limit=0), http_trace=timings.trace) as bot:
        async with asyncio.timeout(ASKING_SECONDS):
            await bot.login(token)
            report.ok("Token", "Discord accepts it.")
            await application.check_logins(report, bot)
            if bot.application:
                application.check_installs(report, bot.application)
            await application.check_commands(report, bot.tree)
            await application.check_servers(report, bot, bot.channels)
        if channel_id is not None:
            with suppress(TimeoutError):
                async with asyncio.timeout(_EMOJI_SECONDS):
                    await bot.parts.emojis.look_up(bot)
            await Trial(report, bot.channels, bot.parts.render_pool, timings).run(bot, channel_id)
        timings.tell(report)
