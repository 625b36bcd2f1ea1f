"""A level against the hard of another install of Bugbox, which runs as a process of its own.

Run `python -m benchmarks.rival OTHER_PYTHON`. Each deal is played from both sides. The wins repeat for a seed.
"""

import subprocess
import sys

import click
import msgspec

from benchmarks.computer import TurnClock
from bugbox.games.bugball.actions import Action
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.chance import Luck

ADVISER = """
import sys

import msgspec

from bugbox.games.bugball.computer import Level, advise
from bugbox.games.bugball.position import Position

for line in sys.stdin:
    position, seed = msgspec.json.decode(line, type=tuple[Position, int])
    print(msgspec.json.encode(advise(position, Level.HARD, seed)).decode(), flush=True)
"""


def ask(rival, position, seed):
    rival.stdin.write(msgspec.json.encode((position, seed)) + b"\n")
    rival.stdin.flush()
    return msgspec.json.decode(rival.stdout.readline(), type=list[Action])


def winner(team, rival, seed, clock):
    luck = Luck(seed)
    position = random_deal(Field(), luck)
    while position.outcome is None:
        whim = luck.die(2**31)
        actions = clock.advise(position, whim, seed) if position.turn is team else ask(rival, position, whim)
        for action in actions:
            position = play(position, action, luck).position
    return position.outcome.winner


@click.command(help=__doc__)
@click.argument("other_python")
@click.option("--level", type=Level, default="hard")
@click.option("--games", default=400)
@click.option("--seed", default=4242)
def main(other_python, level, games, seed):
    wins, draws, clock = 0, 0, TurnClock(level)
    # Isolated, or it would import the Bugbox of the current folder.
    with subprocess.Popen([other_python, "-I", "-c", ADVISER], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as rival:
        for game in range(games):
            team = Team.RED if game % 2 else Team.BLUE
            won_by = winner(team, rival, f"{seed}:{game // 2}", clock)
            wins, draws = wins + (won_by is team), draws + (won_by is None)
            print(f"{wins} of {game + 1}", end="\r", file=sys.stderr)
    click.echo(f"level {level.number} won {wins} of {games} ({wins / games:.1%}), {draws} drawn")
    click.echo(clock)


if __name__ == "__main__":
    main()
