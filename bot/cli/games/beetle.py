"""Beetle on the command line: the referee and the simulation."""

from functools import partial
from typing import Any

import click
import msgspec

from bugbox.bot.cli.games.tools import Extras, GameTools, Ruling
from bugbox.bot.cli.simulating import print_summary, run_games, simulation_options
from bugbox.games.beetle import cases, simulation
from bugbox.games.beetle.match import MAX_PLAYERS, MIN_PLAYERS
from bugbox.render.beetle.board import draw_board
from bugbox.render.names import Name


def referee(case: dict[str, Any], extras: Extras) -> Ruling:
    verdict = cases.judge(msgspec.convert(case, cases.Case))
    names = {seat.number: Name(f"Seat {seat.number}") for seat in verdict.match.seats}
    # There is nothing to choose in Beetle, and so nothing to advise.
    report = verdict.report() | ({"advice": []} if extras.advice else {})
    return Ruling(report, partial(draw_board, verdict.match, names))


@click.command("beetle")
@click.option("--players", type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS), default=4, show_default=True)
@simulation_options(games=10_000)
def simulate(players: int, games: int, seed: int, as_json: bool) -> None:
    """Play rounds of Bille, and report their length and each seat's share of the wins."""
    records = run_games(partial(simulation.play_round, players), games, seed)
    print_summary(simulation.summarise(players, records), as_json=as_json)


TOOLS = GameTools(referee, simulate)
