"""Taps a turn in whole games of Bugball, with the whole team moved: python -m benchmarks.taps

The players go to the ball for as long as anyone can, take the first kick each time, and then move the rest.
"""

import asyncio
import itertools
import json
import statistics

from benchmarks.loopback.network import REALISTIC
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import rig


def next_tap(party):
    return party.due, party.board.ids("return", "choose", "ball", "rest", "end_turn")[0]


async def count_taps(games=40, conditions=REALISTIC):
    turns, totals = [], []

    async def play(party):
        await party.step()
        await party.step()
        taps = []
        while not party.is_finished:
            taps.append(party.due)
            await party.step(next_tap(party))
        turns.extend(len(list(turn)) for _, turn in itertools.groupby(taps))
        totals.append(len(taps))

    async with rig(games, conditions) as bot:
        parties = seat_parties(bot, ("bugball",))
        await bot.start()
        for first in range(0, games, 10):
            await asyncio.gather(*map(play, parties[first : first + 10]))
    return {
        "games": games,
        "turns": len(turns),
        "mean taps a turn": round(statistics.fmean(turns), 1),
        "median taps a turn": statistics.median(turns),
        "most taps in a turn": max(turns),
        "median taps a game": statistics.median(totals),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(count_taps()), indent=2))
