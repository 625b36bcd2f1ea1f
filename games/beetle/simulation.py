"""Rounds played through the real rules, to compare with the exact figures."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from bugbox.games.beetle.round import Round, Variant
from bugbox.games.chance import Luck


class RoundRecord(NamedTuple):
    winner: int
    rolls: int


def play_round(players: int, seed: int | str) -> RoundRecord:
    luck = Luck(seed)
    position = Round.begin(Variant(), range(players))
    while position.winner is None:
        position = position.roll(luck.die())
    return RoundRecord(position.winner, len(position.rolls))


def summarise(players: int, records: Sequence[RoundRecord]) -> dict[str, object]:
    wins = Counter(record.winner for record in records)
    return {
        "games": len(records),
        "mean_rolls": fmean(record.rolls for record in records),
        "seat_wins": [wins[seat] / len(records) for seat in range(players)],
    }
