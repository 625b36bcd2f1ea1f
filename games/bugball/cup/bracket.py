"""Seeding the bracket, and moving winners through it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bugbox.games.bugball.cup.state import Cup, Stage, Tie, Way
from bugbox.games.chance import Chance, draw_lot
from bugbox.games.contest import Ending


def seeded(cup: Cup, groups: Iterable[Sequence[int]], chance: Chance) -> Cup:
    """Draw the bracket. Lots order the seats within each group, and the best seeds get the byes."""
    order: list[int] = []
    for group in groups:
        lots = list(group)
        while lots:
            order.append(draw_lot(lots, chance) if len(lots) > 1 else lots[0])
            lots.remove(order[-1])
    for seed, seat in enumerate(order, start=1):
        cup = cup.with_entrant(replace(cup.entrants[seat], seed=seed))
    rounds = (len(order) - 1).bit_length()
    seats = [order[seed - 1] if seed <= len(order) else None for seed in _seeds_from_the_top(rounds)]
    first = [Tie(0, pair) for pair in zip(seats[::2], seats[1::2], strict=True)]
    later = [Tie(number) for number in range(1, rounds) for _ in range(len(first) >> number)]
    cup = replace(cup, stage=Stage.PLAYING, ties=(*first, *later))
    for number, tie in enumerate(first):
        if tie.players[0] is not None and tie.players[1] is None:
            cup = decided(cup, number, tie.players[0], Way.BYE)
    return cup


def _seeds_from_the_top(rounds: int) -> list[int]:
    """The first round's seeds from top to bottom, so that the best meets the worst left if no favourite loses."""
    seeds = [1]
    for _ in range(rounds):
        seeds = [one for seed in seeds for one in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds


def decided(cup: Cup, number: int, winner: int, way: Way) -> Cup:
    cup = cup.with_tie(number, replace(cup.ties[number], winner=winner, way=way, venue=None))
    if number == len(cup.ties) - 1:
        if not cup.entrants[winner].present:
            return replace(cup, stage=Stage.OVER, ending=Ending.DESERTED)
        return replace(cup, stage=Stage.OVER, ending=Ending.WON)
    following = cup.ties[cup.tie_after(number)]
    upper, lower = following.players
    return cup.with_tie(
        cup.tie_after(number), replace(following, players=(upper, winner) if number % 2 else (winner, lower))
    )


def better_seed(cup: Cup, tie: Tie) -> int:
    """The seat with the better seed, except that someone still in the cup beats someone who has left."""
    entrants = (cup.entrants[seat] for seat in tie.players if seat is not None)
    return min(entrants, key=lambda entrant: (not entrant.present, entrant.seed)).number


def with_walkovers(cup: Cup) -> Cup:
    """Award each tie that is ready but has lost a player. One whose game has begun waits for that game's result."""
    for number in range(len(cup.ties)):
        tie = cup.ties[number]
        has_gone = any(not cup.entrants[seat].present for seat in tie.players if seat is not None)
        if tie.is_ready and has_gone and tie.venue is None:
            cup = decided(cup, number, better_seed(cup, tie), Way.WALKOVER)
    return cup
