"""Whole games between computer players, and what they add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from statistics import median
from typing import NamedTuple

from bugbox.games.bugball.actions import Pick
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.setting_up import toss_coin
from bugbox.games.chance import Chance, Luck, draw_lot

_SEEDS = 2**31


class GameRecord(NamedTuple):
    winner: Team | None
    starter: Team
    turns: int
    teams: dict[Team, tuple[str, ...]]


def random_deal(field: Field, chance: Chance) -> Position:
    """The coin is tossed and the characters dealt blind; the line-ups come next."""
    position = toss_coin(field, chance)
    while position.pool:
        position = play(position, Pick(draw_lot(position.pool, chance).id), chance).position
    return position


def play_game(blue: Level, red: Level, seed: int | str) -> GameRecord:
    luck = Luck(seed)
    return play_out(random_deal(Field(), luck), {Team.BLUE: blue, Team.RED: red}, luck)


def play_out(position: Position, levels: Mapping[Team, Level], luck: Chance) -> GameRecord:
    while position.outcome is None:
        for action in advise(position, levels[position.turn], luck.die(_SEEDS)):
            position = play(position, action, luck).position
    teams = {team: tuple(piece.id for piece in position.team(team)) for team in Team}
    return GameRecord(position.outcome.winner, position.starter, position.turn_number, teams)


def summarise(records: Iterable[GameRecord]) -> dict[str, object]:
    winners, lengths, played, won = Counter[Team | None](), Counter[int](), Counter[str](), Counter[str]()
    starter_wins = 0
    for game in records:
        winners[game.winner] += 1
        lengths[game.turns] += 1
        starter_wins += game.winner is game.starter
        played.update(who for team in game.teams.values() for who in team)
        won.update(game.teams[game.winner] if game.winner else ())
    return {
        "games": winners.total(),
        "blue_wins": winners[Team.BLUE],
        "red_wins": winners[Team.RED],
        "draws": winners[None],
        "starter_wins": starter_wins,
        "median_turns": _median(lengths) if lengths else 0,
        "characters": {
            who: {"games": count, "wins": won[who], "win_share": won[who] / count}
            for who, count in sorted(played.items())
        },
    }


def _median(counts: Counter[int]) -> float:
    in_order = (value for value in sorted(counts) for _ in range(counts[value]))
    return median(islice(in_order, (counts.total() - 1) // 2, counts.total() // 2 + 1))
