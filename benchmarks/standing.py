"""Can hard beat five who stand before their goal and only end their turns?

Run `python -m benchmarks.standing`. Deals, starters and the ball's spot are random. The wins repeat for a seed.
"""

import math
from collections import defaultdict
from random import Random
from statistics import median

import click
from msgspec.structs import replace

from benchmarks.computer import FIELDS, TurnClock
from bugbox.games.bugball.actions import EndTurn, PlaceBall
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.formations import Formation, formation_spots
from bugbox.games.bugball.geometry import Point, overlap
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.bugball.tactics import after, come_back
from bugbox.games.chance import Luck

MOST_TURNS = 40
"""Both sides' turns count."""


def cluster(random):
    spots = []
    while len(spots) < 5:
        spot = Point(random.uniform(-2.3, 2.3), random.uniform(0, 2))
        spots += [] if any(overlap(spot, other) for other in spots) else [spot]
    return spots


# Right of the goal's middle, and upfield of a disc that touches it.
SHAPES = {
    "in the goal mouth": lambda _: [(right, 0) for right in range(-2, 3)],
    "a row before the goal": lambda random: [
        (right, up) for up in [random.uniform(0.3, 1.5)] for right in range(-2, 3)
    ],
    "two rows": lambda _: [(-1.3, 0), (0, 0), (1.3, 0), (-0.65, 0.8), (0.65, 0.8)],
    "an arc": lambda _: [(2 * math.sin(turn * 0.7), 2 * math.cos(turn * 0.7) - 0.3) for turn in range(-2, 3)],
    "a random cluster": cluster,
    "a ready-made line-up": None,
}


def standing_spots(field, team, shape, random):
    if SHAPES[shape] is None:
        return formation_spots(field, team, random.choice(list(Formation)))
    return [field.spot(team, field.width / 2 + right, 0.5 + up) for right, up in SHAPES[shape](random)]


def kick_off(field, standers, shape, luck, random):
    """The five are put straight on their spots, since the rules of lining up would forbid some shapes."""
    position = random_deal(field, luck)
    while position.phase is Phase.LINE_UP:
        position = after(position, *advise(position, Level.HARD, luck.die(2**31)))
    for piece, at in zip(position.team(standers), standing_spots(field, standers, shape, random), strict=True):
        position = position.with_piece(replace(piece, at=at))
    while True:
        # Spots over a line are moved in, so that edges and corners get their share.
        x, y = (min(max(random.uniform(0, size), 0.5), size - 0.5) for size in (field.width, field.length))
        try:
            return after(position, PlaceBall(Point(x, y)))
        except Illegal:
            continue


def turns_to_win(field, team, shape, seed, clock):
    """None if hard did not win in time."""
    luck = Luck(seed)
    position = kick_off(field, team.other, shape, luck, Random(seed))
    while position.outcome is None and position.turn_number <= MOST_TURNS:
        if position.turn is team:
            actions = clock.advise(position, luck.die(2**31), seed)
        else:
            actions = [come_back(position) if position.returning else EndTurn()]
        for action in actions:
            position = play(position, action, luck).position
    return position.turn_number if position.outcome and position.outcome.winner is team else None


def report(name, results):
    turns = [one for one in results if one]
    lengths = f", median {median(turns)} turns, longest {max(turns)}" if turns else ""
    click.echo(f"{name}: {len(turns)} of {len(results)} ({len(turns) / len(results):.1%}){lengths}")


@click.command(help=__doc__)
@click.option("--games", default=50, help="Games for each formation.")
@click.option("--field", "field_name", type=click.Choice(list(FIELDS)), default="standard")
@click.option("--seed", default=4242)
def main(games, field_name, seed):
    results, clock = defaultdict(list), TurnClock()
    for shape in SHAPES:
        for game in range(games):
            team = Team.RED if game % 2 else Team.BLUE
            results[shape].append(turns_to_win(FIELDS[field_name], team, shape, f"{seed}:{shape}:{game}", clock))
        report(shape, results[shape])
    report("all", [one for some in results.values() for one in some])
    click.echo(clock)


if __name__ == "__main__":
    main()
