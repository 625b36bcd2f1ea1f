"""The Beetle Drive on the command line: the referee and the simulation."""

from functools import partial
from typing import Any

import click
import msgspec

from bugbox.bot.cli.games.tools import Extras, GameTools, Ruling
from bugbox.bot.cli.simulating import print_summary, run_games, simulation_options
from bugbox.games.beetle.drive import cases, simulation
from bugbox.games.beetle.drive.state import MAX_PLAYERS, MIN_PLAYERS
from bugbox.render.beetle.drive.gallery import draw_gallery
from bugbox.render.names import Name


def referee(case: dict[str, Any], extras: Extras) -> Ruling:
    drive = cases.judge(msgspec.convert(case, cases.Case))
    names = {seat.number: Name(f"Seat {seat.number}") for seat in drive.seats}
    return Ruling(cases.report(drive) | ({"advice": []} if extras.advice else {}), partial(draw_gallery, drive, names))


@click.command("drive")
@click.option("--players", type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS), default=14, show_default=True)
@simulation_options(games=10_000)
def simulate(players: int, games: int, seed: int, as_json: bool) -> None:
    """Play rounds of a Beetle Drive, and report their laps and how often the call is shared."""
    print_summary(
        simulation.summarise(run_games(partial(simulation.play_round, players), games, seed)), as_json=as_json
    )


TOOLS = GameTools(referee, simulate)
