from datetime import timedelta
from itertools import islice
from pathlib import Path

import click
import msgspec

from bugbox.sessions.bugball.puzzles.daily import FIRST_DAY, puzzle_count, puzzle_for
from scripts.layout import ROOT
from scripts.puzzles import checks, making, variety

SHIPPED = ROOT / "sessions/bugball/puzzles/daily.jsonl"


@click.group()
def puzzles() -> None:
    """The daily puzzles."""


@puzzles.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--weeks", type=click.IntRange(1), default=112, show_default=True)
@click.option("--file", type=click.Path(dir_okay=False, path_type=Path), default=SHIPPED)
def make(seed: int, weeks: int, file: Path) -> None:
    """Write the file that ships, or another. More weeks leave the earlier ones as they were."""
    with click.progressbar(islice(making.make(seed), 7 * weeks), length=7 * weeks) as lines:
        file.write_bytes(msgspec.json.Encoder().encode_lines(lines))


@puzzles.command()
def check() -> None:
    """Check every promise, of every puzzle that ships and its mirror image."""
    days = [FIRST_DAY + timedelta(number) for number in range(2 * puzzle_count())]
    faults = [f"{day}: {fault}" for day in days for fault in checks.faults(puzzle_for(day), checks.needed_on(day))]
    if faults:
        raise click.ClickException("\n".join(faults))
    click.echo(f"No fault in {len(days)} days, from {days[0]} to {days[-1]}.")


@puzzles.command()
def measure() -> None:
    """Count the ideas and the looks of the puzzles that ship."""
    for line in variety.report([puzzle_for(FIRST_DAY + timedelta(number)) for number in range(puzzle_count())]):
        click.echo(line)


if __name__ == "__main__":
    puzzles()
