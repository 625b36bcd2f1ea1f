"""Five against five, and all of a side tap at once in every turn: python -m benchmarks.teams [TURNS [GAMES [LOOK]]]

LOOK is the seconds for which a side looks at its new turn before it taps.
"""

import asyncio
import json
import random
import re
import sys
from collections import Counter
from contextlib import suppress

from benchmarks.crowd import NOTE_TIMES
from benchmarks.load import percentile
from benchmarks.loopback.audit import settle
from benchmarks.loopback.players import owner_of, seat_parties, session_of
from benchmarks.loopback.process import rig, until
from tests.bot.recount import recount

AT_ONCE_SECONDS = 0.1
PATIENCE_SECONDS = 5
_MOVES = """SELECT user_id, action ->> 'who' FROM log JOIN seats USING (session_id, seat)
            JOIN people p ON p.id = person_id JOIN sessions s ON s.id = session_id
            WHERE channel_id = ? AND action ->> 'do' = 'move' ORDER BY s.id, log.version"""


def _question(board):
    """It stays the same while others get in line."""
    return board.text.splitlines()[0], board.alt


def _turn(board):
    return session_of(board), re.findall("To play: [A-Za-z]+", board.alt)


async def _tap_soon(party, board, custom_id):
    await asyncio.sleep(random.uniform(0, AT_ONCE_SECONDS))
    party.tap(owner_of(board, custom_id), custom_id, board)


async def _play_a_turn(party, tally, meant):
    """Each taps their own character once. After that they only answer what the board asks them."""
    first = board = party.board
    waiting = {owner_of(first, custom_id): custom_id.split(":")[4] for custom_id in first.ids("who")}
    tally.update({"turns": 1, "taps at once": len(waiting)})
    await asyncio.gather(*(_tap_soon(party, first, custom_id) for custom_id in first.ids("who")))
    with suppress(TimeoutError):
        while True:
            await until(lambda old=board: party.board and _question(party.board) != _question(old), PATIENCE_SECONDS)
            if _turn(board := party.board) != _turn(first):
                # A goal ends the game for those who are still in line.
                return
            if not board.ids("who"):
                # Someone who is hemmed in has no choice but to be done.
                control = board.ids("choose", "end_turn")[0]
                user = owner_of(board, control)
                if (who := waiting.pop(user, None)) and ":choose:" in control:
                    meant.append((user, who))
                party.tap(user, control)
    tally["taps lost"] += len(waiting)
    tally["turns stalled"] += 1


async def _play(bot, party, turns, look):
    tally, meant = Counter({"taps lost": 0, "turns stalled": 0}), []
    while tally["turns"] < turns and not tally["turns stalled"]:
        if party.board and party.board.ids("who"):
            await asyncio.sleep(look)
            await _play_a_turn(party, tally, meant)
        else:
            await party.step(patience=2)
    await until(lambda: all(tap.is_decided for tap in party.sent))
    played = bot.query(_MOVES, party.channel)
    tally["moves"] = len(played)
    tally["moves not as meant"] = abs(len(played) - len(meant)) + sum(map(tuple.__ne__, played, meant))
    return tally


def _waits(bot, party):
    """For each stored change during play, the seconds until Discord had a board of it or of a later one."""
    shown = [
        (session_of(board), int(ids[0].split(":")[2]), board.at)
        for board in party.shown
        if (ids := board.ids("end_turn"))
    ]
    stored = "SELECT id, t.version, at FROM stored_at t JOIN sessions ON id = session_id WHERE channel_id = ?"
    for game, version, at in bot.query(stored, party.channel):
        if later := [when for shown_game, newest, when in shown if shown_game == game and newest >= version]:
            # The lobby's changes have no version on their board.
            yield from [later[0] - bot.steady(at)] * (version >= min(one[1] for one in shown if one[0] == game))


async def teams(turns=20, games=5, look=0):
    async with rig(games) as bot:
        parties = seat_parties(bot, ("teams",))
        for party in parties:
            party.team_mates = tuple(party.channel + number * 10**6 for number in range(1, 9))
        await bot.start()
        await bot.until_idle()
        for statement in NOTE_TIMES:
            bot.query(statement)
        report = Counter()
        for tally in await asyncio.gather(*(_play(bot, party, turns, look) for party in parties)):
            report.update(tally)
        await settle(bot)
        waits = [wait for party in parties for wait in _waits(bot, party)]
        return {
            **report,
            **{
                f"stored to shown, {name} ms": round(1000 * percentile(waits, share))
                for name, share in (("p50", 0.5), ("p95", 0.95), ("max", 1))
            },
            "private refusals": dict(Counter(text for one in parties for tap in one.sent for text in tap.private)),
            "recount faults": len(recount(bot.database)),
            "errors logged": bot.log.count(" ERROR "),
        }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(teams(*map(int, sys.argv[1:]))), indent=2))
