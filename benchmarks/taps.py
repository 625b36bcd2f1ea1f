"""Taps a turn in whole games of Bugball, played by intent with every character moved: python -m benchmarks.taps"""

import asyncio
import itertools
import json
import statistics

from benchmarks.loopback.network import REALISTIC
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import rig


async def count_taps(games=40, conditions=REALISTIC):
    turns, totals = [], []

    async def play(party):
        await party.step()
        await party.step()
        taps = []
        while not party.is_finished:
            taps.append(party.next_tap()[0])
            await party.step()
        turns.extend(len(list(turn)) for _, turn in itertools.groupby(taps))
        totals.append(len(taps))

    async with rig(games, conditions) as bot:
        parties = seat_parties(bot, ("bugball",))
        await bot.start()
        for first in range(0, games, 10):
            await asyncio.gather(*map(play, parties[first : first + 10]))
    return {
        "games": games,
        "median taps a turn": statistics.median(turns),
        "most taps in a turn": max(turns),
        "median taps a game": statistics.median(totals),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(count_taps()), indent=2))
