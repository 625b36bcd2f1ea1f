"""`bugbox puzzle`: a day's puzzle as a case."""

import re
from datetime import date

import click
import msgspec

from bugbox.bot.cli.text_files import Failure
from bugbox.games.bugball.cases import Case
from bugbox.games.common import CASE_FORMAT
from bugbox.sessions.bugball.puzzles.daily import FIRST_DAY, puzzle_for


class _BadDate(Failure):
    exit_code = 2


def print_puzzle(text: str) -> None:
    day = _read_day(text)
    puzzle = puzzle_for(day)
    position = puzzle.position
    case = Case(
        format=CASE_FORMAT,
        game="bugball",
        name=f"Puzzle {day}",
        field=position.field,
        phase="play",
        turn=position.turn,
        characters=position.pieces,
        ball=position.ball,
        actions=puzzle.solution,
    )
    click.echo(msgspec.json.encode(case))


def _read_day(text: str) -> date:
    try:
        # By itself, `fromisoformat` would also read weeks, and dates without hyphens.
        if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            raise ValueError(f"write it as YYYY-MM-DD, as in {FIRST_DAY}")
        return date.fromisoformat(text)
    except ValueError as error:
        raise _BadDate(f"{text[:40]!r} is not a date: {error}.") from None
