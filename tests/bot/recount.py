"""Checks of a database against its own logs."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from bugbox.bot.registry import GAMES
from bugbox.games.chance import Script
from bugbox.sessions.codec import decode, encode


def recount(path):
    """Replay every log through the rules. Returns what disagrees with the stored states and standings."""
    faults, counted = [], Counter()
    with closing(sqlite3.connect(path)) as database:
        sessions = database.execute("SELECT id, game, guild_id, home_id, opening, state FROM sessions").fetchall()
        for session_id, key, guild_id, home_id, opening, stored in sessions:
            game = GAMES[key].rulebook
            people = dict(database.execute("SELECT seat, person_id FROM seats WHERE session_id = ?", (session_id,)))
            state = decode(opening, game.types.state)
            log = "SELECT seat, action, chance, events FROM log WHERE session_id = ? ORDER BY version, step"
            for seat, action, chance, events in database.execute(log, (session_id,)):
                state, happened = game.rules.play(
                    state, seat, decode(action, game.types.action), Script(json.loads(chance))
                )
                if json.loads(encode(happened)) != json.loads(events):
                    faults.append(f"session {session_id}: {action} replays to other events")
                for result in (result for round_ in game.rules.results(state, happened) for result in round_.results):
                    if result.computer is None and result.seat in people:
                        for home in (home_id, 0):
                            counted[guild_id, key, home, people[result.seat], "played"] += 1
                            counted[guild_id, key, home, people[result.seat], "wins"] += result.won
            if state != decode(stored, game.types.state):
                faults.append(f"session {session_id}: the log replays to another state")
        tallied = Counter()
        tallies = "SELECT guild_id, game, home_id, person_id, played, wins FROM tallies WHERE period = 'all'"
        for *who, played, wins in database.execute(tallies):
            tallied[*who, "played"], tallied[*who, "wins"] = played, wins
    return faults if tallied == counted else [*faults, "the standings differ from a recount"]
