"""What every game's `bugbox simulate` shares: options, the progress bar and the report."""

import json
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

import click

from bugbox.sessions.worker_start import serve_parent

T = TypeVar("T")
MOST_GAMES = 10_000_000
_PROGRESS_STEPS = 200


def simulation_options(games: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        command = click.option("--json", "as_json", is_flag=True, help="Print JSON.")(command)
        command = click.option(
            "--seed", type=int, default=1, show_default=True, help="The same seed gives the same games."
        )(command)
        return click.option("--games", type=click.IntRange(1, MOST_GAMES), default=games, show_default=True)(command)

    return decorate


def run_games(play: Callable[[str], T], games: int, seed: int) -> list[T]:
    """On every core. Each game has its own seed, so the number of cores makes no difference."""
    seeds = (f"{seed}:{number}" for number in range(games))
    pool = ProcessPoolExecutor(min(games, os.cpu_count() or 1), multiprocessing.get_context("spawn"), serve_parent)
    try:
        records = pool.map(play, seeds, chunksize=max(1, games // _PROGRESS_STEPS))
        with click.progressbar(records, games, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
            return list(progress)
    finally:
        pool.shutdown(cancel_futures=True)


def print_summary(summary: Mapping[str, object], *, as_json: bool) -> None:
    click.echo(json.dumps(summary) if as_json else "\n".join(_lines(summary)))


def _lines(summary: Mapping[str, Any]) -> Iterator[str]:
    for name, value in summary.items():
        if isinstance(value, Mapping):
            yield f"{_label(name)}:"
            yield from (f"  {key:<8}{_text(figures)}" for key, figures in value.items())
        else:
            yield f"{_label(name)}: {_text(value)}"


def _label(name: str) -> str:
    return name.replace("_", " ")


def _text(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{_label(name)} {_text(figure)}" for name, figure in value.items())
    if isinstance(value, list):
        return "  ".join(map(_text, value))
    return str(round(value, 4) if isinstance(value, float) else value)
