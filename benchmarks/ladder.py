"""Each level against the one below. Each deal is played from both sides, and the wins repeat for a seed."""

import click

from benchmarks.computer import duel
from bugbox.games.bugball.computer.levels import Level


@click.command(help=__doc__)
@click.argument("levels", nargs=-1, type=click.IntRange(2, len(Level)))
@click.option("--games", default=400, help="Games a pair.")
@click.option("--seed", default=4242)
def main(levels: tuple[int, ...], games: int, seed: int) -> None:
    for number in levels or range(2, len(Level) + 1):
        duel(Level(str(number)), Level(str(number - 1)), games, seed)


if __name__ == "__main__":
    main()
