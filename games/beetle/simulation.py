"""Rounds played through the real rules, to compare with the exact figures."""

from collections import Counter
from collections.abc import Iterable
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


def summarise(players: int, records: Iterable[RoundRecord]) -> dict[str, object]:
    wins, rolls = Counter[int](), 0
    for record in records:
        wins[record.winner] += 1
        rolls += record.rolls
    games = wins.total()
    return {
        "games": games,
        "mean_rolls": rolls / games,
        "seat_wins": [wins[seat] / games for seat in range(players)],
    }
