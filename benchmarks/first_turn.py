"""How often Bugball's starter scores before the other side has moved.

Dealt is a quick start; drafted is a full set-up that the computer plays for both sides.
Run `python -m benchmarks.first_turn`. The goals repeat for a seed.
"""

from itertools import product, starmap

import click

from benchmarks.fairness import STARTS
from bugbox.bot.bugball.typed import FIELDS
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import GOALS, LENGTHS, WINGS, Field
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.tactics import in_reach
from bugbox.games.chance import Luck


def could_still_score(position):
    if position.phase is not Phase.PLAY:
        return position.outcome is None
    can_kick = position.contact or any(in_reach(piece, position.ball) for piece in position.unmoved)
    return position.turn_number == 1 and can_kick


def first_turn_goals(field, way, level, games, seed):
    goals = 0
    for game in range(games):
        luck = Luck(f"{seed}:{way}:{game}")
        position = STARTS[way](field, luck)
        while could_still_score(position):
            for action in advise(position, level, luck.die(2**31)):
                position = play(position, action, luck).position
        goals += position.outcome is not None and position.outcome.winner is position.starter
    return goals


@click.command(help=__doc__)
@click.option("--games", default=300, help="Games for each figure.")
@click.option("--every-field", is_flag=True, help="Hard's quick starts on all 108 fields, not only the named ones.")
@click.option("--seed", default=4242)
def main(games, every_field, seed):
    runs = product(FIELDS.values(), ("dealt", "drafted"), (Level.NORMAL, Level.HARD))
    if every_field:
        runs = product(starmap(Field, product(LENGTHS, GOALS, WINGS)), ["dealt"], [Level.HARD])
    for field, way, level in runs:
        goals = first_turn_goals(field, way, level, games, seed)
        click.echo(
            f"{field.length} {field.goal} {field.wing}, {way}, {level}: {goals} of {games} ({goals / games:.1%})"
        )


if __name__ == "__main__":
    main()
