"""Fit the weights of the computer's judgement to games that it plays against itself, and write weights.json.

The games are played with the weights that the file holds, but the fit starts from nothing.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

import click
import msgspec
import numpy
from msgspec.structs import fields, replace

from bugbox.games.bugball.computer.judgement import Judge
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.computer.outlook import Outlook, chance_of
from bugbox.games.bugball.computer.weights import FILE, Weights
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import ball_spot
from scripts.self_play import Game, varied_game

_TRUST_IN_THE_RESULT = (1.0, 0.6, 0.6, 0.6)
"""A game's result is mostly luck. So after the first pass, a turn is judged partly by the estimate that follows it."""
_SHRINKING = 2.0
"""Pulls every weight toward 0, so that those which the games say little about stay small."""
_NEWTON_STEPS = 12


class Sample(NamedTuple):
    """A turn that hard played."""

    positions: list[Position]
    scored: bool
    ended_in_a_kick: bool
    chance: float
    """Of winning, as the rest of the game showed it."""


def samples(games: list[Game], weights: Weights, trust: float) -> Iterator[Sample]:
    for turns, winner in games:
        team = turns[-1].positions[0].turn
        chance, scored, next_ball = 0.5 if winner is None else float(winner is team), winner is team, None
        for positions, level in reversed(turns):
            if level is Level.HARD:
                yield Sample(positions, scored, positions[-1].ball != next_ball, chance)
            # What came of a weak turn says nothing of how hard would have done.
            kept = trust if level is Level.HARD else 0.0
            estimate = _before(positions[0], weights).after_turn(*_table(positions[0]))
            chance, scored, next_ball = kept * (1 - chance) + (1 - kept) * estimate, False, positions[0].ball


def _before(start: Position, weights: Weights) -> Outlook:
    """The view of the side that has just played."""
    return Outlook(start.field, start.turn.other, weights)


def _table(start: Position) -> tuple[Any, ...]:
    judge = Judge(start)
    return ball_spot(start), judge.figures(start, start.turn.other), judge.figures(start, start.turn)


def in_reply(sample: Sample, weights: Weights) -> Iterator[tuple[Any, float]]:
    start = sample.positions[0]
    yield _before(start, weights).conceding(*_table(start)), sample.scored


def in_this_turn(sample: Sample, weights: Weights) -> Iterator[tuple[Any, float]]:
    for later in sample.positions[1:]:
        yield (
            Outlook(later.field, later.turn, weights).scoring(ball_spot(later), Judge(later).teams(later)),
            sample.scored,
        )


def prospects(sample: Sample, weights: Weights) -> Iterator[tuple[Any, float]]:
    if not sample.scored:
        outlook, table = _before(sample.positions[0], weights), _table(sample.positions[0])
        yield outlook.prospects(*table, chance_of(outlook.conceding(*table))), 1 - sample.chance


def mid_turn(sample: Sample, weights: Weights) -> Iterator[tuple[Any, float]]:
    if sample.scored:
        return
    last = sample.positions[-1]
    outlook = Outlook(last.field, last.turn, weights)
    for later in sample.positions[1:]:
        ball, teams = ball_spot(later), Judge(later).teams(later)
        yield outlook.kicking_on(ball, teams, chance_of(outlook.scoring(ball, teams))), sample.chance
    if not sample.ended_in_a_kick:
        yield outlook.with_spare_moves(ball_spot(last), Judge(last).teams(last)), sample.chance


def refitted(weights: Weights, part: Callable[..., Iterator[tuple[Any, float]]], turns: list[Sample]) -> Weights:
    """A logistic regression for the part of the weights that has this function's name."""
    kind = type(getattr(weights, part.__name__))
    size = len(_flat(getattr(weights, part.__name__)))
    # With a unit vector for each weight, the judgement's own sums give the terms that the weights multiply.
    probe = replace(weights, **{part.__name__: _filled(kind, iter(numpy.eye(size)))})
    terms, outcomes = map(numpy.array, zip(*(row for turn in turns for row in part(turn, probe)), strict=True))
    fit = numpy.zeros(size)
    for _ in range(_NEWTON_STEPS):
        chances = (1 + numpy.tanh(terms @ fit / 2)) / 2
        curvature = (terms.T * chances * (1 - chances)) @ terms + _SHRINKING * numpy.eye(size)
        fit += numpy.linalg.solve(curvature, terms.T @ (outcomes - chances) - _SHRINKING * fit)
    click.echo(
        f"{part.__name__}: {len(outcomes)} positions, mean squared error {((outcomes - chances) ** 2).mean():.4f}"
    )
    return replace(weights, **{part.__name__: _filled(kind, iter(fit.round(3).tolist()))})


def _flat(part: Any) -> list[float]:
    return (
        [part]
        if isinstance(part, float)
        else [one for name in part.__struct_fields__ for one in _flat(getattr(part, name))]
    )


def _filled(kind: Any, values: Iterator[Any]) -> Any:
    return next(values) if kind is float else kind(*(_filled(field.type, values) for field in fields(kind)))


def fitted(games: list[Game]) -> Weights:
    weights = _filled(Weights, repeat(0.0))
    turns = list(samples(games, weights, 1.0))
    for part in (in_reply, in_this_turn):
        weights = refitted(weights, part, turns)
    for trust in _TRUST_IN_THE_RESULT:
        turns = list(samples(games, weights, trust))
        weights = refitted(weights, prospects, turns)
    return refitted(weights, mid_turn, turns)


@click.command(help=__doc__)
@click.option("--games", default=3000)
@click.option("--seed", default=1)
@click.option("--to", type=click.Path(dir_okay=False, path_type=Path), default=str(FILE))
def main(games: int, seed: int, to: Path) -> None:
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(varied_game, (f"{seed}:{game}" for game in range(games))))
    to.write_bytes(msgspec.json.format(msgspec.json.encode(fitted(played))) + b"\n")


if __name__ == "__main__":
    main()
