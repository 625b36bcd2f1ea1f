"""The `bugbox` command and its subcommands."""

import re
import sys
from pathlib import Path

import click

from bugbox.bot.cli import demo as demos
from bugbox.bot.cli.backups import run_backup, run_restore
from bugbox.bot.cli.config import load_config
from bugbox.bot.cli.doctor.examining import run_doctor
from bugbox.bot.cli.games.registry import TOOLS
from bugbox.bot.cli.games.tools import Extras, LevelChoice
from bugbox.bot.cli.puzzle import print_puzzle
from bugbox.bot.cli.referee import run_referee
from bugbox.bot.cli.running import no_token, run_bot
from bugbox.bot.cli.status import run_status
from bugbox.language import ENGLISH, LANGUAGES, language_of

# click checks nothing about a path, since our own messages name the cause better.
_PATH = click.Path(readable=False, path_type=Path)
_LEVELS = list(dict.fromkeys(level for game in TOOLS.values() for level in game.levels))


@click.group(invoke_without_command=True)
@click.version_option(package_name="bugbox")
@click.pass_context
def bugbox(context: click.Context) -> None:
    """A Discord bot that plays Beetle and Bugball.

    With no command, it runs the bot if DISCORD_TOKEN is set, and otherwise opens the demo.
    """
    if context.invoked_subcommand:
        return
    config = load_config()
    if config.token is None and sys.stdin.isatty() and sys.stdout.isatty() and demos.is_installed():
        click.echo(f"{no_token(config)}\nHere is the demo.")
        demos.run_demo(ENGLISH, None)
    else:
        run_bot(config)


@bugbox.command()
def run() -> None:
    """Connect to Discord."""
    run_bot(load_config())


@bugbox.command()
@click.option("--language", type=click.Choice([*LANGUAGES, "no"]), default=ENGLISH, show_default=True)
@click.option("--port", type=click.IntRange(1, 65535), help="Default: any free one.")
def demo(language: str, port: int | None) -> None:
    """Play in a local browser, with no token."""
    demos.run_demo(language_of(language), port)


@bugbox.command()
@click.argument("file", type=_PATH)
@click.option("--pictures", type=_PATH, metavar="DIR", help="Also draw each case's final board.")
@click.option("--advise", type=LevelChoice(_LEVELS), help="Add what the computer would play next.")
@click.option("--choices", is_flag=True, help="Add Bugball's next buttons, and the chance of winning.")
def referee(file: Path, pictures: Path | None, advise: str | None, *, choices: bool) -> None:
    """Play the cases in FILE through the rules, and print the results as JSON."""
    run_referee(file, pictures, Extras(advise, choices))


@bugbox.command()
@click.argument("day", metavar="YYYY-MM-DD")
def puzzle(day: str) -> None:
    """Print that day's puzzle, as a case whose actions solve it."""
    print_puzzle(day)


@bugbox.group(commands=[game.simulate for game in TOOLS.values()])
def simulate() -> None:
    """Play many games without Discord, and report the figures."""


def _channel_id(written: str) -> int:
    """Also from a link to the channel or to one of its messages, or from its mention."""
    if found := re.fullmatch(r"(?:\S*/channels/[0-9]+/|<?#)?([1-9][0-9]{0,18})(?:/[0-9]*|>)?", written.strip()):
        return int(found[1])
    raise ValueError("Give the channel's id or link. Copy Link is in the channel's menu in Discord.")


@bugbox.command()
@click.option("--channel", type=_channel_id, metavar="ID", help="Also try boards and threads there.")
def doctor(channel: int | None) -> None:
    """Check the set-up, and say how to mend each fault. Safe while the bot runs."""
    sys.exit(0 if run_doctor(channel) else 1)


@bugbox.command()
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def status(*, as_json: bool) -> None:
    """Say whether the bot is running and connected, and how much it is played."""
    sys.exit(0 if run_status(load_config(), as_json=as_json) else 1)


@bugbox.command()
@click.argument("file", type=click.Path(readable=False), metavar="FILE|FOLDER")
def backup(file: str) -> None:
    """Copy the database to a new FILE, or into a FOLDER. Safe while the bot runs."""
    run_backup(load_config(), file)


@bugbox.command()
@click.argument("file", type=_PATH)
def restore(file: Path) -> None:
    """Put the backup in FILE in the database's place. Stop the bot first."""
    run_restore(load_config(), file)
