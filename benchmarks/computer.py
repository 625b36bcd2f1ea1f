"""Measure Bugball's computer player: duels with sides swapped, and the CPU time of turns and taps.

Run `python benchmarks/computer.py`. Wins repeat for a seed; times depend on the machine.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import median
from time import process_time

import click

from bugbox.games.bugball.actions import Action, EndTurn
from bugbox.games.bugball.choices import Choice, kick_choices, move_choices, push_choices
from bugbox.games.bugball.computer import Level, advise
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


def winner(players: dict[Team, str], field_name: str, seed: str) -> Team | None:
    luck = Luck(seed)
    position = random_deal(FIELDS[field_name], luck)
    hard_turns: dict[int, float] = defaultdict(float)
    while position.outcome is None:
        player, whim, began = players[position.turn], luck.die(2**31), process_time()
        actions = newcomer(position, whim) if player == NEWCOMER else advise(position, Level(player), whim)
        if player == Level.HARD and position.phase is Phase.PLAY:
            hard_turns[position.turn_number] += process_time() - began
        for action in actions:
            position = play(position, action, luck).position
    seconds[f"a turn of hard, {field_name} field"] += hard_turns.values()
    return position.outcome.winner


def duel(one: str, other: str, field_name: str, games: int, seed: int) -> None:
    wins = draws = 0
    for game in range(games):
        team = Team.RED if game % 2 else Team.BLUE
        won_by = winner({team: one, team.other: other}, field_name, f"{seed}:{game}")
        wins += won_by is team
        draws += won_by is None
    click.echo(f"{one} v {other}, {field_name} field: {wins} of {games} ({wins / games:.1%}), {draws} drawn")


@click.command(help=__doc__)
@click.option("--games", default=400, help="Games a pair. The other fields get a tenth as many.")
@click.option("--seed", default=4242)
def main(games: int, seed: int) -> None:
    for one, other in DUELS:
        duel(one, other, "standard", games, seed)
    for field_name in ("smallest", "largest"):
        for one, other in ((Level.HARD, Level.NORMAL), (NEWCOMER, Level.NORMAL)):
            duel(one, other, field_name, max(1, games // 10), seed)
    for name, times in seconds.items():
        if times:
            usual, worst = median(times) * 1000, max(times) * 1000
            click.echo(f"{name}: median {usual:.1f} ms, worst {worst:.1f} ms, of {len(times)}")


if __name__ == "__main__":
    main()
