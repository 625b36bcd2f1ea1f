"""Bugball on the command line: the referee and the simulation."""

from functools import partial
from typing import Any

import click
import msgspec

from bugbox.bot.bugball.listing import choices_in
from bugbox.bot.cli.games.tools import Extras, GameTools, LevelChoice, Ruling
from bugbox.bot.cli.simulating import print_summary, run_games, simulation_options
from bugbox.games.bugball import cases, simulation
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.analysis import win_chance
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.events import Event, TurnPassed
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.ladder import NAMED_LEVELS
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.cards import draw_draft
from bugbox.render.names import Name

_LEVELS = LevelChoice([*(level.value for level in NAMED_LEVELS), *(str(level.number) for level in Level)])
_NAMES = {team: Name(team.capitalize()) for team in Team}


def referee(case: dict[str, Any], extras: Extras) -> Ruling:
    verdict = cases.judge(msgspec.convert(case, cases.Case))
    position, report = verdict.position, verdict.report()
    if extras.advice:
        report["advice"] = () if verdict.stopped else advise(position, Level(extras.advice), seed=0)
    if extras.choices:
        report["choices"] = () if verdict.stopped else choices_in(position)
        if report["turn"]:
            report["win_chance"] = round(win_chance(position), 3)
    if position.pool:
        return Ruling(report, partial(draw_draft, position, _NAMES))
    return Ruling(report, partial(draw_board, position, _NAMES, _last_turn(verdict.events)))


def _last_turn(events: tuple[Event, ...]) -> tuple[Event, ...]:
    starts = [index + 1 for index, event in enumerate(events[:-1]) if isinstance(event, TurnPassed)]
    return events[max(starts, default=0) :]


@click.command("bugball")
@click.option("--blue", type=_LEVELS, default=Level.NORMAL.value, show_default=True)
@click.option("--red", type=_LEVELS, default=Level.NORMAL.value, show_default=True)
@simulation_options(games=100)
def simulate(blue: str, red: str, games: int, seed: int, as_json: bool) -> None:
    """Let two computer players meet, and report who won and how each character's teams fared."""
    records = run_games(partial(simulation.play_game, Level(blue), Level(red)), games, seed)
    print_summary(simulation.summarise(records), as_json=as_json)


TOOLS = GameTools(referee, simulate, _LEVELS.choices)
