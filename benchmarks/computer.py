"""Measure Bugball's computer player: duels with sides swapped, and the CPU time of turns and taps.

Run `python benchmarks/computer.py`. Wins repeat for a seed; times depend on the machine.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product, starmap
from statistics import fmean, median
from time import process_time

import click

from bugbox.games.bugball.actions import Action, EndTurn
from bugbox.games.bugball.choices import Choice, kick_choices, move_choices, push_choices
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import GOALS, LENGTHS, WINGS, Field, Team
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.chance import Luck

NEWCOMER = "newcomer"
FIELDS = {
    "standard": Field(),
    "smallest": Field(LENGTHS[0], GOALS[0], WINGS[0]),
    "largest": Field(LENGTHS[-1], GOALS[-1], WINGS[-1]),
}
DUELS = ((Level.HARD, Level.NORMAL), (Level.NORMAL, Level.EASY), (NEWCOMER, Level.EASY))

seconds: dict[str, list[float]] = defaultdict(list)


class TurnClock:
    """A level's advice, and its CPU time for each whole turn."""

    def __init__(self, level: Level = Level.HARD) -> None:
        self.level = level
        self._seconds: dict[tuple[str, Team, int], float] = defaultdict(float)

    def advise(self, position: Position, whim: int, game: str) -> Sequence[Action]:
        began = process_time()
        actions = advise(position, self.level, whim)
        if position.phase is Phase.PLAY:
            self._seconds[game, position.turn, position.turn_number] += process_time() - began
        return actions

    def __str__(self) -> str:
        turns = self._seconds.values()
        return f"a turn of {self.level}: mean {fmean(turns) * 1000:.0f} ms, worst {max(turns) * 1000:.0f} ms"


def timed(offer: Callable[..., tuple[Choice, ...]], *about: object) -> tuple[Choice, ...]:
    began = process_time()
    choices = offer(*about)
    seconds[offer.__name__].append(process_time() - began)
    return choices


def newcomer(position: Position, seed: int) -> Sequence[Action]:
    """A stand-in for a first-time player: it taps the first character, then always the first choice."""
    if position.phase is not Phase.PLAY or position.returning:
        return advise(position, Level.EASY, seed)[:1]
    if position.contact and position.contact.ball:
        choices = timed(kick_choices, position)
    elif position.contact:
        choices = timed(push_choices, position, position.contact.opponents[0])
    else:
        choices = timed(move_choices, position, position.unmoved[0].id) if position.unmoved else ()
    return [choices[0].action if choices else EndTurn()]


def winner(players: dict[Team, str], field: Field, seed: str, clock: TurnClock) -> Team | None:
    luck = Luck(seed)
    position = random_deal(field, luck)
    while position.outcome is None:
        player, whim = players[position.turn], luck.die(2**31)
        if player == clock.level:
            actions = clock.advise(position, whim, seed)
        else:
            actions = newcomer(position, whim) if player == NEWCOMER else advise(position, Level(player), whim)
        for action in actions:
            position = play(position, action, luck).position
    return position.outcome.winner


def duel(one: str, other: str, games: int, seed: int) -> None:
    wins, draws, clock = 0, 0, TurnClock(Level(other if one == NEWCOMER else one))
    for game in range(games):
        team = Team.RED if game % 2 else Team.BLUE
        won_by = winner({team: one, team.other: other}, Field(), f"{seed}:{game // 2}", clock)
        wins += won_by is team
        draws += won_by is None
    click.echo(f"{one} v {other}, standard field: {wins} of {games} ({wins / games:.1%}), {draws} drawn")
    click.echo(f"  {clock}")


def every_field(seed: int) -> None:
    fields, wins, clock = list(starmap(Field, product(LENGTHS, GOALS, WINGS))), 0, TurnClock()
    for field in fields:
        wins += winner({Team.BLUE: Level.HARD, Team.RED: Level.NORMAL}, field, f"{seed}:{field}", clock) is Team.BLUE
    click.echo(f"hard v normal, once on every field: {wins} of {len(fields)} ({wins / len(fields):.1%})\n  {clock}")


@click.command(help=__doc__)
@click.option("--games", default=100, help="Games a pair.")
@click.option("--seed", default=4242)
def main(games: int, seed: int) -> None:
    for one, other in DUELS:
        duel(one, other, games, seed)
    every_field(seed)
    for name, times in seconds.items():
        usual, worst = median(times) * 1000, max(times) * 1000
        click.echo(f"{name}: median {usual:.1f} ms, worst {worst:.1f} ms, of {len(times)}")


if __name__ == "__main__":
    main()
