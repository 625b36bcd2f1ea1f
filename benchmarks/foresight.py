"""Whether `win_chance` is true: at the start of each turn between two hard computers, against who went on to win."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count, islice
from statistics import fmean

import click

from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.analysis import win_chance
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.rules import play
from bugbox.games.chance import Luck
from scripts.self_play import set_up


def forecasts(seed: str) -> Iterator[tuple[float, bool]]:
    """For each turn of one game, the chance that its side was given, and whether it won."""
    luck, starts = Luck(seed), {}
    position = set_up(Field(), luck)
    while position.outcome is None:
        starts.setdefault(position.turn_number, position)
        for action in advise(position, Level.HARD, luck.die(2**31)):
            position = play(position, action, luck).position
    return ((win_chance(start), start.turn is position.outcome.winner) for start in starts.values())


@click.command(help=__doc__)
@click.option("--turns", default=5000)
@click.option("--seed", default=4242)
def main(turns: int, seed: int) -> None:
    fifths = defaultdict(list)
    for chance, won in islice(chain.from_iterable(forecasts(f"{seed}:{game}") for game in count()), turns):
        fifths[min(4, int(chance * 5))].append((chance, won))
    for fifth, rows in sorted(fifths.items()):
        said, won = map(fmean, zip(*rows, strict=True))
        click.echo(f"{fifth / 5:.1f} to {(fifth + 1) / 5:.1f}: {len(rows)} turns, said {said:.3f}, won {won:.3f}")


if __name__ == "__main__":
    main()
