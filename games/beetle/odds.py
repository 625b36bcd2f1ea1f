"""Exact chances to win a round, from the Markov chain of one beetle."""

from functools import cache, lru_cache
from typing import NamedTuple

from bugbox.games.beetle.parts import FACES, Beetle, PartTable
from bugbox.games.beetle.round import Round

# Fewer than one beetle in 10^12 is unfinished after this many turns, on any table.
_HORIZON = 300
_NEGLIGIBLE = 1e-12
_REAL_DIP = 0.7
"""A win is a comeback only if the winner's chance fell to this share of what it was at the start."""


class Comeback(NamedTuple):
    """The winner's worst moment."""

    after_rolls: int
    chance: float
    is_notable: bool


@cache
def _unfinished(table: PartTable, roll_again: bool, beetle: Beetle) -> tuple[float, ...]:
    """The chance that the beetle is still not whole after 0, 1, 2… more turns."""
    if beetle == table.whole:
        return (0.0,) * (_HORIZON + 1)
    outcomes = [table.grown(beetle, face) for face in FACES]
    grown = [_unfinished(table, roll_again, outcome) for outcome in outcomes if outcome != beetle]
    misses = len(FACES) - len(grown)
    turns_spent_growing = 0 if roll_again else 1
    chances = [1.0]
    for turns in range(1, _HORIZON + 1):
        after_growing = sum(curve[turns - turns_spent_growing] for curve in grown)
        chances.append((misses * chances[-1] + after_growing) / len(FACES))
    return tuple(chances)


def win_chances(position: Round) -> dict[int, float]:
    """Each remaining seat's chance to win the round from here."""
    seats = [sheet.seat for sheet in position.playing]
    if position.turn is None:
        return {seat: float(seat == position.winner) for seat in seats}
    first = seats.index(position.turn)
    variant = position.variant
    curves = {
        seat: _unfinished(variant.table, variant.roll_again, position.sheet(seat).beetle)
        for seat in seats[first:] + seats[:first]
    }
    chances = dict.fromkeys(seats, 0.0)
    undecided = 1.0
    for turns in range(1, _HORIZON + 1):
        for seat, curve in curves.items():
            finishes_now = undecided * (1 - curve[turns] / curve[turns - 1])
            chances[seat] += finishes_now
            undecided -= finishes_now
        if undecided < _NEGLIGIBLE:
            break
    return chances


@lru_cache(maxsize=16)
def chance_history(position: Round) -> list[dict[int, float]]:
    """The chances before the first roll, and after each one."""
    return [win_chances(moment) for moment in position.history()]


def comeback(history: list[dict[int, float]], winner: int) -> Comeback:
    lowest = min(range(len(history)), key=lambda rolls: history[rolls][winner])
    chance = history[lowest][winner]
    return Comeback(lowest, chance, chance < history[0][winner] * _REAL_DIP)
