"""What every game's `bugbox simulate` shares: options, the progress bar and the report."""

import json
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

import click

from bugbox.sessions.worker_pool import WorkerPool

T = TypeVar("T")
MOST_GAMES = 10_000_000
_PROGRESS_STEPS = 200
_LARGEST_BATCH = 500
_BATCHES_A_WORKER = 4


def simulation_options(games: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        command = click.option("--json", "as_json", is_flag=True, help="Print JSON.")(command)
        command = click.option(
            "--seed", type=int, default=1, show_default=True, help="The same seed gives the same games."
        )(command)
        return click.option("--games", type=click.IntRange(1, MOST_GAMES), default=games, show_default=True)(command)

    return decorate


def run_games(play: Callable[[str], T], games: int, seed: int) -> Iterator[T]:
    """On every core. Each game has its own seed, so the number of cores makes no difference."""
    with click.progressbar(length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        for records in _batches(play, games, seed):
            yield from records
            progress.update(len(records))


def _batches(play: Callable[[str], T], games: int, seed: int) -> Iterator[list[T]]:
    """Only a few are under way at a time, so memory does not grow with the number of games."""
    workers, size = min(games, os.cpu_count() or 1), min(max(1, games // _PROGRESS_STEPS), _LARGEST_BATCH)
    waiting: deque[Future[list[T]]] = deque()
    pool = WorkerPool(workers)
    try:
        for first in range(0, games, size):
            waiting.append(pool.submit(partial(_play_batch, play, seed, range(first, min(first + size, games)))))
            if len(waiting) > _BATCHES_A_WORKER * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.close()


def _play_batch(play: Callable[[str], T], seed: int, numbers: range) -> list[T]:
    return [play(f"{seed}:{number}") for number in numbers]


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
