"""How often the coach speaks to a sensible player, and how true its words are. The figures repeat for a seed.

The player is the normal computer against hard. It is told everything, and heeds nothing.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from time import process_time

import click

from bugbox.games.bugball import match_rules
from bugbox.games.bugball.actions import Kick, Return
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import CHALLENGER, Match
from bugbox.games.bugball.position import Ending, Phase, Position
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.chance import Luck
from bugbox.sessions.bugball.choosing import Danger, Purpose
from bugbox.sessions.bugball.coach import hints, warnings

BANDS = (0, 0.25, 0.5, 0.75, 1.01)
FOR_A_GOAL = (Purpose.SHOOT, Purpose.SET_UP, Purpose.START_A_RELAY)


@dataclass
class Turn:
    number: int
    danger: Danger | None = None
    marked: tuple[str, ...] = ()
    """On the last board before the turn ended."""
    seconds: float = 0
    scorer: str | None = None
    """Who scored in the reply."""


def turns_of(seed: str, team: Team) -> list[Turn]:
    luck, turns, kicker = Luck(seed), dict[int, Turn](), None
    match = Match(Field(), team, computer=Level.HARD, position=(position := random_deal(Field(), luck)))
    while position.outcome is None:
        is_own = position.turn is team
        for action in advise(position, Level.NORMAL if is_own else Level.HARD, luck.die(2**31)):
            if is_own and position.phase is Phase.PLAY and not isinstance(action, Return):
                turn = turns.setdefault(position.turn_number, Turn(position.turn_number))
                if warnings.end_the_turn(match, CHALLENGER, position, [action]):
                    began = process_time()
                    turn.danger = warnings.danger_of(warnings.ending_of(match, CHALLENGER, position, [action]))
                    turn.seconds, turn.marked = process_time() - began, warnings.marked(position)
            kicker = position.contact.who if isinstance(action, Kick) else kicker
            match = match_rules.play(match, match.due, action, luck).match
            position = match.position
    if position.outcome.ending is Ending.GOAL and (last := turns.get(position.turn_number - 1)):
        last.scorer = kicker
    return list(turns.values())


def hinted_turns(seed: str) -> Iterator[list[tuple[hints.Advice, float, bool]]]:
    """Both sides play nothing but hints. For each hint of a turn: its CPU time, and whether that turn scored."""
    luck = Luck(seed)
    position: Position = random_deal(Field(), luck)
    while position.outcome is None:
        start, given = position, []
        while not position.outcome and (position.turn, position.phase) == (start.turn, start.phase):
            began, hint = process_time(), hints.advice(position)
            if hint.action:
                given.append((hint, process_time() - began))
            position = play(position, hint.action or advise(position, Level.HARD, 0)[0], luck).position
        has_scored = bool(position.outcome and position.outcome.winner is start.turn)
        yield [(hint, seconds, has_scored) for hint, seconds in given]


def share(count: int, of: int) -> str:
    return f"{count} of {of} ({count / max(of, 1):.0%})"


def report_chances(stated: Sequence[tuple[float, bool]]) -> None:
    for low, high in [*pairwise(BANDS), (0, BANDS[-1])]:
        if band := [(chance, came) for chance, came in stated if low <= chance < high]:
            said, came = fmean(chance for chance, _ in band), sum(came for _, came in band)
            click.echo(
                f"  {low:.0%} to {min(high, 1):.0%}: it said {said:.0%}, and a goal came in {share(came, len(band))}"
            )


def report_times(name: str, seconds: Sequence[float]) -> None:
    click.echo(f"{name}: mean {fmean(seconds) * 1000:.0f} ms of CPU, worst {max(seconds) * 1000:.0f} ms")


def report_warnings(turns: Sequence[Turn]) -> None:
    warned, goals = [turn for turn in turns if turn.danger], [turn for turn in turns if turn.scorer]
    click.echo(f"turns with a warning: {share(len(warned), len(turns))}")
    report_chances([(turn.danger.chance, bool(turn.scorer)) for turn in warned])
    click.echo(f"turns with marks: {share(sum(bool(turn.marked) for turn in turns), len(turns))}")
    click.echo("turns that a goal followed:")
    for name, count in {
        "warned of": sum(bool(turn.danger) for turn in goals),
        "marked": sum(bool(turn.marked) for turn in goals),
        "warned of or marked": sum(bool(turn.danger or turn.marked) for turn in goals),
        "the scorer marked": sum(turn.scorer in turn.marked for turn in goals),
    }.items():
        click.echo(f"  {name}: {share(count, len(goals))}")
    report_times("judging a turn's end", [turn.seconds for turn in turns if turn.seconds])


def report_hints(given: Sequence[tuple[hints.Advice, float, bool]]) -> None:
    kinds = Counter(
        hint.why.purpose if hint.why else "certain" if hint.leads_to_a_goal else "none" for hint, *_ in given
    )
    click.echo(f"hints with a reason: {share(len(given) - kinds['none'], len(given))}")
    click.echo("  " + ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    report_chances([(hint.why.chance, came) for hint, _, came in given if hint.why and hint.why.purpose in FOR_A_GOAL])
    report_times("a hint", [seconds for _, seconds, _ in given])


@click.command(help=__doc__)
@click.option("--games", default=400, help="Games for the warnings.")
@click.option("--hinted", default=60, help="Games that are played by hints alone.")
@click.option("--seed", default=4242)
def main(games: int, hinted: int, seed: int) -> None:
    if games:
        teams = list(Team)
        report_warnings([turn for game in range(games) for turn in turns_of(f"{seed}:{game}", teams[game % 2])])
    if hinted:
        report_hints([one for game in range(hinted) for turn in hinted_turns(f"{seed}:{game}") for one in turn])


if __name__ == "__main__":
    main()
