"""Checks of a database against its own logs."""

import json
import sqlite3
from collections import Counter
from contextlib import closing, nullcontext, suppress
from unittest.mock import patch

from bugbox.bot.registry import KINDS
from bugbox.games.bugball import match_rules
from bugbox.games.bugball.match import Began, Played
from bugbox.games.chance import Script
from bugbox.games.common import Refused
from bugbox.sessions.codec import decode, encode

BEFORE_CALLS = ("call",)
"""Without it, the bot makes every call at once."""
SINCE_9C3C70F = (*BEFORE_CALLS, "loss_counts", "quitters", "cut_short", "first_tap", "has_tapped", "missed")
"""Without these, a game that is given up early counts for nobody, and everyone in a drive counts as having tapped."""
SINCE_74DB2C6 = (*SINCE_9C3C70F, "excused", "is_uncounted", "offered_mid_turn")
"""Without these, it counts for both, and offers of a draw lapse sooner."""


def recount(path, wiped=()):
    """Returns what disagrees with the stored states and standings. `wiped` had been counted when they were reset."""
    counted, faults = counted_from_logs(path)
    tallied = Counter()
    with closing(sqlite3.connect(path)) as database:
        tallies = "SELECT guild_id, game, home_id, person_id, played, wins FROM tallies WHERE period = 'all'"
        for *who, played, wins in database.execute(tallies):
            tallied[*who, "played"], tallied[*who, "wins"] = played, wins
    return faults if tallied == counted - Counter(wiped) else [*faults, "the standings differ from a recount"]


def counted_from_logs(path):
    """Replay every log through the rules. Returns the results, and the sessions that don't replay."""
    faults, counted = [], Counter()
    with closing(sqlite3.connect(path)) as database:
        sessions = database.execute(
            """SELECT id, game, iif(guild_id OR has_bot OR home_id < 0, guild_id, home_id), home_id, opening, state
               FROM sessions"""
        ).fetchall()
        for session_id, key, guild_id, home_id, opening, stored in sessions:
            people = dict(database.execute("SELECT seat, person_id FROM seats WHERE session_id = ?", (session_id,)))
            query = "SELECT seat, action, chance, events FROM log WHERE session_id = ? ORDER BY version, step"
            game = (KINDS[key].rulebook, opening, database.execute(query, (session_id,)).fetchall(), stored)
            try:
                results = replay(*game)
            # An IndexError is a logged lot that was drawn among more formations than the field has now.
            except (Mismatch, Refused, IndexError) as fault:
                if (results := replay_as_released(game)) is None:
                    faults.append(f"session {session_id}: {fault}")
                    continue
            for result in results:
                if result.computer is None and result.seat in people:
                    for home in (home_id, 0):
                        counted[guild_id, key, home, people[result.seat], "played"] += 1
                        counted[guild_id, key, home, people[result.seat], "wins"] += result.won
    return counted, faults


class Mismatch(Exception):
    pass


def replay_as_released(game):
    """For a game that a release began, and perhaps ended. None if no release would have stored it."""
    for without in ((), BEFORE_CALLS, SINCE_9C3C70F, SINCE_74DB2C6):
        with suppress(Mismatch, Refused):
            return replay(*game, without=without, is_old=True)
    return None


def dealt_as_logged(events):
    """Releases had other picks, line-ups and spots for the ball. Their deals must still be legal."""
    if not (events and isinstance(events[0], Began)):
        return nullcontext()
    deal = [event.action for event in events if isinstance(event, Played)]
    return patch.multiple(match_rules, toss_coin=lambda *_: events[0].position, quick_start=lambda *_: deal)


def replay(game, opening, log, stored, without=(), is_old=False):
    """One session's results. Raises `Mismatch` unless its log leads to the stored events and state."""

    def stripped(value, kind):
        def kept(pairs):
            return {name: field for name, field in pairs if name not in without}

        return decode(json.dumps(json.loads(encode(value), object_pairs_hook=kept)), kind) if without else value

    state, results = decode(opening, game.types.state), []
    for seat, action, chance, events in log:
        with dealt_as_logged(decode(events, list[game.types.event]) if is_old else ()):
            state, happened = game.rules.play(
                state, seat, decode(action, game.types.action), Script(json.loads(chance))
            )
        state, happened = stripped(state, game.types.state), stripped(happened, list[game.types.event])
        if json.loads(encode(happened)) != json.loads(events):
            raise Mismatch(f"{action} replays to other events")
        results += [result for round_ in game.rules.results(state, happened) for result in round_.results]
    if state != decode(stored, game.types.state):
        raise Mismatch("the log replays to another state")
    return results
