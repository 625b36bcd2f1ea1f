"""Six people tap one quick-pace Beetle board, twice a second each: python -m benchmarks.crowd [SECONDS [CHANGES]]

With CHANGES, each of them also changes their own beetle that many times a second.
"""

import asyncio
import json
import random
import sys
from collections import Counter

from benchmarks.load import percentile
from benchmarks.loopback.audit import fingerprint, settle, spare_boards, stored_boards
from benchmarks.loopback.players import Board, callers, seat_parties
from benchmarks.loopback.process import at_most, rig, until
from benchmarks.loopback.wire import EPHEMERAL

PEOPLE = 6
REACTION_SECONDS = 0.3
"""A thumb in its rhythm comes down on the board that was seen this long before."""
STYLES = "FROM log WHERE action ->> 'do' = 'pick_style'"
# The log has no times, so the database is made to note them.
NOTE_TIMES = (
    "CREATE TABLE stored_at (session_id, version, at)",
    """CREATE TRIGGER note_time AFTER UPDATE OF version ON sessions BEGIN
           INSERT INTO stored_at VALUES (new.id, new.version, (julianday('now') - 2440587.5) * 86400);
       END""",
)


async def _keep_rolling(party, user):
    chance = random.Random(user)
    await asyncio.sleep(chance.uniform(0, 0.5))
    while True:
        board = party.board
        await asyncio.sleep(REACTION_SECONDS)
        if board and (roll := board.ids("roll")):
            party.tap(user, roll[0], board)
        elif board and (call := board.ids("call")) and user in callers(board):
            party.tap(user, call[0], board)
        await asyncio.sleep(chance.uniform(0.45, 0.55) - REACTION_SECONDS)


async def _keep_drawing(party, user, rate):
    """Any part that they have, or else the button that looks for new ones."""
    chance, messages = random.Random(-user), party.discord.messages.of[party.channel]
    await until(lambda: party.board and party.board.ids("sheet") and party.tap(user, party.board.ids("sheet")[0]), 60)
    while True:
        await asyncio.sleep(chance.uniform(0.9, 1.1) / rate)
        own = (one for one in messages.values() if one["flags"] & EPHEMERAL)
        sheets = (Board.read(one) for one in own if one["interaction_metadata"]["user"]["id"] == str(user))
        if sheet := next((one for one in sheets if one.ids("sheet")), None):
            party.tap(user, chance.choice(sheet.ids("style") or sheet.ids("sheet")), sheet)


async def _keep_starting_rounds(party, user):
    """At once, and again only if nothing has come of it after three seconds."""
    while True:
        board = await until(lambda: party.board and party.board.ids("round") and party.board, 3600)
        party.tap(user, board.ids("round")[0])
        await at_most(3, lambda: party.board and party.board.ids("roll"))


async def waits_until_shown(bot, party):
    """For each stored move, the seconds until Discord had a board of it or of a later one; None if it never had."""
    [(session_id,)] = bot.query("SELECT id FROM sessions WHERE channel_id = ?", party.channel)
    marks = (await stored_boards(bot))[session_id]
    log = bot.query("SELECT version FROM log WHERE session_id = ? ORDER BY version, step", session_id)
    versions, times = [version for (version,) in log], "SELECT version, at FROM stored_at WHERE session_id = ?"
    stored_at = {version: bot.steady(at) for version, at in bot.query(times, session_id)}
    versions_of = {}
    for version, mark in zip(versions, marks[1:], strict=True):
        versions_of.setdefault(mark, []).append(version)
    # A change of style waits for the next roll's board.
    styles = {version for (version,) in bot.query(f"SELECT version {STYLES} AND session_id = ?", session_id)}
    shown = []
    for board in party.history:
        alike = versions_of.get(fingerprint(board.alt, board.text), ())
        shown.append((board.at, max((one for one in alike if stored_at.get(one, 0) <= board.at), default=0)))
    return [
        next((shown_at - at for shown_at, newest in shown if newest >= version), None)
        for version, at in stored_at.items()
        if version not in styles
    ]


async def crowd(seconds=120, changes=0, rounds=1000):
    """Plays for this long, or until a second after this many rounds."""

    def rounds_played():
        return bot.query("SELECT count(DISTINCT round) FROM results")[0][0]

    async with rig(1) as bot:
        [party] = seat_parties(bot, ("quick",))
        party.wins, people = 0, range(party.users[0], party.users[0] + PEOPLE)
        with bot.instantly():
            await bot.start()
            await party.step()
            for user in people[1:]:
                await party.step((user, party.board.ids("join")[0]))
        await bot.until_idle()
        for statement in NOTE_TIMES:
            bot.query(statement)
        party.sent.clear()
        bot.discord.calls.clear()
        tapping = [asyncio.create_task(_keep_rolling(party, user)) for user in people]
        tapping.append(asyncio.create_task(_keep_starting_rounds(party, people[0])))
        tapping += [asyncio.create_task(_keep_drawing(party, user, changes)) for user in people if changes]
        for _ in range(seconds):
            # A lucky round can be over before anyone has had a part to change.
            is_enough = rounds_played() >= rounds and (not changes or bot.query(f"SELECT 1 {STYLES}"))
            await asyncio.sleep(1)
            if is_enough:
                break
        for task in tapping:
            task.cancel()
        await until(lambda: all(tap.is_decided for tap in party.sent))
        await settle(bot)
        await at_most(10, lambda: not spare_boards(party))
        waits = await waits_until_shown(bot, party)
        times = [wait for wait in waits if wait is not None]
        on_the_board = [tap for tap in party.sent if not tap.payload["data"]["custom_id"].startswith("looks:")]
        answered = [tap.acknowledged_at - tap.sent_at for tap in on_the_board if tap.acknowledged_at]
        return {
            "taps": len(on_the_board),
            "styles changed": bot.query(f"SELECT count(*) {STYLES}")[0][0],
            "tap to answer, p50 and p95 ms": [round(1000 * percentile(answered, share)) for share in (0.5, 0.95)],
            "rounds": rounds_played(),
            "moves stored": len(waits),
            "moves never shown": len(waits) - len(times),
            **{
                f"stored to shown, {name} ms": round(1000 * percentile(times, share))
                for name, share in (("p50", 0.5), ("p95", 0.95), ("max", 1))
            },
            "not acknowledged in 3 s": sum(not tap.acknowledged_at for tap in party.sent),
            "private refusals": dict(Counter(text for tap in on_the_board for text in tap.private)),
            "old boards left": spare_boards(party),
            "errors logged": bot.log.count(" ERROR "),
        } | bot.discord.traffic()


if __name__ == "__main__":
    print(json.dumps(asyncio.run(crowd(*map(int, sys.argv[1:]))), indent=2))
