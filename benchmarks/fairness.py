"""How often Bugball's starter wins, normal against normal, for each way of getting the teams.

Dealt is a quick start; blind is the deal of `bugbox simulate`.
Run `python -m benchmarks.fairness`. The wins repeat for a seed.
"""

from statistics import median
from time import process_time

import click

from bugbox.bot.bugball.typed import FIELDS
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.formations import ball_spots, quick_start
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.setting_up import toss_coin
from bugbox.games.bugball.simulation import play_out, random_deal
from bugbox.games.chance import Luck


def dealt(field, luck):
    position = toss_coin(field, luck)
    for action in quick_start(position, luck):
        position = play(position, action, luck).position
    return position


STARTS = {"drafted": toss_coin, "dealt": dealt, "blind": random_deal}


def suggesting_ms(field, luck):
    position = random_deal(field, luck)
    while position.phase is not Phase.PLACE_BALL:
        position = play(position, *advise(position, Level.NORMAL, luck.die(2**31)), luck).position
    began = process_time()
    ball_spots(position)
    return (process_time() - began) * 1000


@click.command(help=__doc__)
@click.option("--games", default=4000, help="Games for each way.")
@click.option("--field", "field_name", type=click.Choice(list(FIELDS)), default="standard")
@click.option("--seed", default=4242)
def main(games, field_name, seed):
    field, levels = FIELDS[field_name], dict.fromkeys(Team, Level.NORMAL)
    for name, start in STARTS.items():
        lucks = (Luck(f"{seed}:{name}:{game}") for game in range(games))
        records = [play_out(start(field, luck), levels, luck) for luck in lucks]
        wins, draws = sum(one.winner is one.starter for one in records), sum(one.winner is None for one in records)
        click.echo(f"{name}: the starter won {wins} of {games} ({wins / games:.1%}), {draws} drawn")
    click.echo(f"suggesting spots: median {median(suggesting_ms(field, Luck(game)) for game in range(100)):.1f} ms")


if __name__ == "__main__":
    main()
