"""What a tap costs in CPU, and a game in disk.

python -m benchmarks.cost cpu OTHER_PYTHON [GAMES [AT_ONCE]]
python -m benchmarks.cost disk [GAMES]
"""

import asyncio
import json
import sys

from benchmarks.loopback.network import INSTANT, REALISTIC
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import rig

AT_ONCE = 5
GAMES = {"Beetle": ("beetle", "quick"), "Bugball": ("bugball",)}


async def _play(bot, parties, taps):
    """Returns the taps that brought a new board."""

    async def play(party):
        return sum([await party.step() is not None for _ in range(taps)])

    played = sum(await asyncio.gather(*map(play, parties)))
    await bot.until_quiet(0.1)
    # Games that are left must not cost anything later.
    bot.query("UPDATE sessions SET deadline = deadline + 86400")
    return played


async def cpu_of(kinds, other_python, games, taps, conditions=REALISTIC, at_once=AT_ONCE):
    """Both bots run throughout, and take turns at a few new games each. The first turn is a warm-up."""
    channels = at_once + games
    async with rig(channels, conditions) as this, rig(channels, conditions, other_python) as other:
        bots = [this, other]
        parties, played = {bot: seat_parties(bot, kinds) for bot in bots}, dict.fromkeys(bots, 0)

        async def warm_up(bot):
            await bot.start()
            await _play(bot, parties[bot][:at_once], taps)
            await bot.until_idle()

        await asyncio.gather(*map(warm_up, bots))
        before = {bot: bot.cpu_seconds() for bot in bots}
        for first in range(at_once, channels, at_once):
            bots.reverse()
            for bot in bots:
                played[bot] += await _play(bot, parties[bot][first : first + at_once], taps)
        ours, theirs = (1000 * (bot.cpu_seconds() - before[bot]) / played[bot] for bot in (this, other))
        return {
            "taps": [played[this], played[other]],
            "this, ms a tap": round(ours, 1),
            "the other, ms a tap": round(theirs, 1),
            "ratio": round(ours / theirs, 2),
        }


async def cpu(other_python, games=120, at_once=15):
    """Fifteen games at once make about 30 taps a second."""
    sizes = {"games": int(games), "taps": 30, "at_once": int(at_once)}
    return {name: await cpu_of(kinds, other_python, **sizes) for name, kinds in GAMES.items()}


async def disk(games=20, kinds=("beetle", "quick", "bugball", "normal")):
    """Growth of the packed database. Every game has new players, so their names and standings are counted too."""

    def size():
        copy = bot.folder / "packed.db"
        copy.unlink(missing_ok=True)
        bot.query("VACUUM INTO ?", str(copy))
        return copy.stat().st_size

    games, report = int(games), {}
    async with rig(games * len(kinds), INSTANT) as bot:
        parties = seat_parties(bot, kinds)
        await bot.start()
        for kind in kinds:
            before, playing = size(), [party for party in parties if party.kind == kind]
            for first in range(0, games, AT_ONCE):
                batch = playing[first : first + AT_ONCE]
                await asyncio.gather(*(party.play_until("rematch", seconds=600) for party in batch))
            await bot.until_quiet()
            report[kind] = {"games": games, "bytes a game": (size() - before) // games}
    return report


if __name__ == "__main__":
    print(json.dumps(asyncio.run({"cpu": cpu, "disk": disk}[sys.argv[1]](*sys.argv[2:])), indent=2))
