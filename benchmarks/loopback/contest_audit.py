"""Holding what the rooms of drives and cups saw against what the database stored."""

import json
import re
import sys
from collections import Counter, defaultdict

from benchmarks.loopback.audit import fingerprint, is_played, settle, stored_boards
from benchmarks.loopback.players import Board, session_of
from benchmarks.loopback.process import at_most
from bugbox.bot.chat.responder import PATIENCE_SECONDS
from bugbox.bot.registry import KINDS
from bugbox.sessions.codec import decode
from tests.bot.recount import recount

_CLOCKS_AGREE = 0.005
"""Seconds. The log has the time of day, and taps the steady clock."""


def states(rig, game):
    rows = rig.query("SELECT id, state FROM sessions WHERE game = ?", game)
    return {session_id: decode(state, KINDS[game].rulebook.types.state) for session_id, state in rows}


def _places(rig, rooms):
    """Without the threads that have been deleted."""
    return [place for room in rooms for place in room.places if place.channel in rig.discord.channels]


async def boards(rig, rooms):
    """Counts boards that no log holds, messages that went back in time, and sessions whose board is behind."""
    stored, lost, out_of_order = await stored_boards(rig), 0, 0
    pictures = {mark[0] for marks in stored.values() for mark in marks}
    for place in (place for room in rooms for place in room.places):
        reached = defaultdict(int)
        for board in filter(is_played, place.history):
            mark, message_id = fingerprint(board.alt, board.text), board.message["id"]
            if not board.buttons:
                # A round's call or a match's result. Replays and the month's table are in no log.
                is_of_a_game = not (".gif" in str(board.message) or board.alt.startswith("Game nights"))
                lost += bool(board.alt) and is_of_a_game and mark[0] not in pictures
            elif mark in (history := stored.get(session_of(board), []))[reached[message_id] :]:
                reached[message_id] = history.index(mark, reached[message_id])
            else:
                out_of_order += mark in history
                lost += mark not in history
    stuck, channels = 0, {place.channel for place in _places(rig, rooms)}
    for session_id, channel, message_id in rig.query("SELECT id, channel_id, message_id FROM sessions"):
        if channel in channels:
            message = rig.discord.messages.of[channel].get(str(message_id))
            board = message and Board.read(message)
            if not board or (is_played(board) and fingerprint(board.alt, board.text) != stored[session_id][-1]):
                stuck += 1
                row = rig.query("SELECT * FROM sessions WHERE id = ?", session_id)
                print("Stuck:", board and board.text, "should be", stored[session_id][-1], row, file=sys.stderr)
    return {"shown but lost": lost, "edits out of order": out_of_order, "boards stuck": stuck}


def live_boards(rig, rooms):
    """How many messages with live controls each session has."""
    return Counter(session_of(board) for place in _places(rig, rooms) for board in place.live_boards)


def spare_boards(rig, rooms):
    return sum(count > 1 for count in live_boards(rig, rooms).values())


def describe_spare_boards(rig, rooms):
    """Each live board of a session that has several: where it is, and what the bot has stored."""
    doubled = {one for one, count in live_boards(rig, rooms).items() if count > 1}
    stored = "SELECT id, game, status, message_id, attempt, revision, shown_revision FROM sessions WHERE id = ?"
    for place in _places(rig, rooms):
        thread = rig.discord.channels[place.channel].get("thread_metadata")
        for board in place.live_boards:
            if (session_id := session_of(board)) in doubled:
                yield f"{board.message['id']} in {place.channel}, {thread}: {rig.query(stored, session_id)}"


def missing_boards(rig, rooms):
    homes, shown = {room.channel for room in rooms}, live_boards(rig, rooms)
    live = rig.query("SELECT id, home_id FROM sessions WHERE status = 'live'")
    return sum(home in homes and session_id not in shown for session_id, home in live)


def rolls_doubled(rig, room):
    """Rolls with no tap of their own: one by that person, which had been sent and was not yet answered."""
    rows = rig.query(
        """SELECT user_id, action ->> 'at' FROM log JOIN seats USING (session_id, seat)
               JOIN people ON people.id = person_id JOIN sessions ON sessions.id = session_id
           WHERE channel_id = ? AND game = 'drive' AND action LIKE '%"roll"%' ORDER BY 2""",
        room.channel,
    )
    unused, doubled = defaultdict(list), 0
    for tap in room.sent:
        if tap.reached_bot and ":roll:" in tap.payload["data"].get("custom_id", "") + ":":
            is_prompt = tap.acknowledged_at and tap.acknowledged_at - tap.sent_at < PATIENCE_SECONDS
            unused[tap.user].append((tap.acknowledged_at if is_prompt else tap.sent_at + 5, tap.sent_at))
    for user, time_of_day in rows:
        at = rig.steady(time_of_day)
        fitting = [tap for tap in unused[user] if tap[1] - _CLOCKS_AGREE <= at <= tap[0] + _CLOCKS_AGREE]
        if fitting:
            unused[user].remove(min(fitting))
        doubled += not fitting
    return doubled


def _games(rig):
    """For each cup and pair of people, the statuses of their games."""
    games = defaultdict(list)
    for cup, people, status in rig.query(
        """SELECT parent_id, (SELECT json_group_array(person_id) FROM seats WHERE session_id = id), status
           FROM sessions WHERE parent_id IS NOT NULL"""
    ):
        games[cup, frozenset(json.loads(people))].append(status)
    return games


def _ties(rig):
    """Keyed as the games are."""
    for cup_id, cup in states(rig, "cup").items():
        people = dict(rig.query("SELECT seat, person_id FROM seats WHERE session_id = ?", cup_id))
        for tie in cup.ties:
            if None not in tie.players:
                yield (cup_id, frozenset(people[seat] for seat in tie.players)), cup, tie


def matches_doubled(rig):
    """A pair has one game, and one more after a draw. In a series, it has those that count and the one in hand."""
    allowed = {
        key: tie.games_played + (not tie.series.is_over) if tie.series else 2 if tie.draws else 1
        for key, _cup, tie in _ties(rig)
    }
    return sum(max(0, len(games) - allowed.get(key, 0)) for key, games in _games(rig).items())


def spare_threads(rig, rooms):
    """A pair has one thread, unless that is deleted."""
    opened = {
        one for room in rooms for one in rig.discord.channels.threads[room.channel] if one in rig.discord.channels
    }
    used = """SELECT min(channel_id) FROM sessions WHERE channel_id IN (SELECT value FROM json_each(?))
              GROUP BY parent_id, CAST(part AS INTEGER)"""
    return len(opened - {thread for (thread,) in rig.query(used, json.dumps(list(opened)))})


def between_matches(rig):
    """What each cup is in the middle of, when it owes its players a match."""
    games, found = _games(rig), defaultdict(set)
    playing = {cup_id for (cup_id, _people), statuses in games.items() if "live" in statuses}
    for key, cup, tie in _ties(rig):
        if not tie.is_ready or cup.ending or "live" in games[key]:
            continue
        if len(games[key]) > tie.games_played:
            found["a match had ended, and its cup did not know"].add(key[0])
        elif (cup.has_threads or key[0] not in playing) and (tie.round or tie.games_played):
            found["a match had ended, and the next was not opened"].add(key[0])
        elif cup.has_threads or key[0] not in playing:
            found["a cup had not opened a first-round match"].add(key[0])
    return found


def stalled_cups(rig):
    """Those that owe a match, wait for their seeding, or have a match that nobody can see."""
    unseeded = {cup_id for cup_id, cup in states(rig, "cup").items() if cup.stage == "seeding"}
    live = rig.query("SELECT parent_id, channel_id, suspended_at FROM sessions WHERE parent_id AND status = 'live'")
    hidden = (cup_id for cup_id, channel, suspended_at in live if suspended_at or channel not in rig.discord.channels)
    return len(unseeded.union(*between_matches(rig).values(), hidden))


def pings_doubled(rig, rooms):
    """Someone notified twice of the same board, be it by the board itself or by a link to it."""
    places, occasions = {place.channel: place for room in rooms for place in room.places}, []
    for ping in rig.discord.messages.notifications:
        if place := places.get(ping.channel):
            link = re.search(r"/channels/\S+/([0-9]+)", ping.message["content"])
            shown = [one for one in place.shown if link and one.message["id"] == link[1] and one.at <= ping.at]
            board = shown[-1] if shown else Board.read(ping.message)
            occasions.append((ping.user, ping.channel, board.buttons[0]["custom_id"] if board.buttons else board.alt))
    return len(occasions) - len(set(occasions))


def wrong_titles(rig):
    """Champions without their title, and titles without a champion."""
    earned = {
        (session_id, *rig.query("SELECT person_id FROM seats WHERE session_id = ? AND seat = ?", session_id, seat)[0])
        for session_id, contest in (states(rig, "drive") | states(rig, "cup")).items()
        if (seat := contest.champion) is not None
    }
    return len(earned ^ set(rig.query("SELECT session_id, person_id FROM titles")))


def wrong_successors(rig):
    """A weekly contest that ends leaves one lobby, as does a table that becomes a drive. Nobody opens those."""
    handed_over = """SELECT count(*) FROM sessions WHERE status != 'live'
                     AND iif(game = 'beetle', state ->> 'ending' = 'drive', state ->> '$.plan.is_weekly')"""
    unopened = """SELECT count(*) FROM sessions WHERE game IN ('drive', 'cup')
                  AND coalesce(opening -> 'seats', opening -> 'entrants') IS NOT NULL"""
    return abs(rig.query(handed_over)[0][0] - rig.query(unopened)[0][0])


async def verdict(rig, rooms):
    await settle(rig)
    await at_most(30, lambda: not spare_boards(rig, rooms))
    return await faults(rig, rooms)


async def faults(rig, rooms):
    return await boards(rig, rooms) | {
        "sessions with more than one live board": spare_boards(rig, rooms),
        "sessions with no live board": missing_boards(rig, rooms),
        "rolls doubled": sum(rolls_doubled(rig, room) for room in rooms),
        "matches opened twice": matches_doubled(rig),
        "threads opened twice": spare_threads(rig, rooms),
        "cups stalled": stalled_cups(rig),
        "pings doubled": pings_doubled(rig, rooms),
        "titles wrong": wrong_titles(rig),
        "successors wrong": wrong_successors(rig),
        "contests unfinished": sum(not room.is_finished for room in rooms),
        "recount faults": len(recount(rig.database)),
        "errors logged": rig.log.count(" ERROR "),
    }


def tally(rig, rooms):
    """What the verdict is about."""

    def count(condition):
        return rig.query(f"SELECT count(*) FROM sessions WHERE {condition}")[0][0]

    return {
        "boards shown": sum(len(place.shown) for room in rooms for place in room.places),
        "drives finished": count("game = 'drive' AND status = 'finished'"),
        "cups finished": count("game = 'cup' AND status = 'finished'"),
        "matches": count("parent_id IS NOT NULL"),
        "threads": sum(len(rig.discord.channels.threads[room.channel]) for room in rooms),
    }
