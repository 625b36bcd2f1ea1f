"""Holding what the chat showed against what the database stored."""

import itertools
import json
import re
from collections import defaultdict

from benchmarks.loopback.players import session_of
from benchmarks.loopback.process import at_most
from bugbox.bot.chat.layout import ALT_LENGTH
from bugbox.bot.chat.screen import Picture
from bugbox.bot.chat.words import clipped
from bugbox.bot.registry import KINDS
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.games.chance import Script
from bugbox.sessions.codec import decode
from bugbox.sessions.update import Snapshot
from tests.bot.recount import recount


def fingerprint(alt, text):
    """The position, the last rolls, who is waited for and a cup's threads, without the clock."""
    # These depend on the coach or on a move that is half chosen, and neither is in the log.
    alt = re.sub(r" (Can get to the ball next turn|Their likeliest way to a goal|Chosen): [^.]+\.", "", alt)
    return clipped(alt, ALT_LENGTH), *re.findall(r"[0-9]+/[0-9]+ r[a-z]+$|⚽ <#[0-9]+>", text, re.MULTILINE)


async def stored_boards(rig):
    """For each session, every board that its log passes through."""
    database, boards = Database(rig.database), {}
    await database.open()
    try:
        for session_id, opening in rig.query("SELECT id, opening FROM sessions"):
            session = await sessions.load(database, session_id)
            game = KINDS[session.game].rulebook
            states = [decode(opening, game.types.state)]
            log = "SELECT seat, action, chance FROM log WHERE session_id = ? ORDER BY version, step"
            for seat, action, chance in rig.query(log, session_id):
                states.append(
                    game.rules.play(states[-1], seat, decode(action, game.types.action), Script(json.loads(chance)))[0]
                )
            boards[session_id] = [_fingerprint_of(Snapshot(session, state)) for state in states]
    finally:
        await database.close()
    return boards


def _fingerprint_of(snapshot):
    face = KINDS[snapshot.session.game].face
    blocks = face.board(face.view(snapshot)).blocks
    alt = next((block.alt for block in blocks if isinstance(block, Picture)), "")
    return fingerprint(alt, "\n".join(block for block in blocks if isinstance(block, str)))


def is_played(board):
    """After Move the rest, Bugball's board shows a position that is only planned, and so not in the log."""
    return not any(custom_id.endswith("end_turn:shown") for custom_id in board.ids("end_turn"))


async def audit(rig, parties):
    """Counts boards that the log does not hold, messages that went back in time, and boards left behind."""
    stored, lost, out_of_order, stuck = await stored_boards(rig), 0, 0, 0
    for party in parties:
        reached = defaultdict(int)
        for board in filter(is_played, party.shown):
            history, mark = stored.get(session_of(board), []), fingerprint(board.alt, board.text)
            since = reached[board.message["id"]]
            if mark in history[since:]:
                reached[board.message["id"]] = history.index(mark, since)
            else:
                out_of_order += mark in history
                lost += mark not in history
        for board in filter(is_played, party.live_boards[-1:]):
            stuck += [fingerprint(board.alt, board.text)] != stored.get(session_of(board), [])[-1:]
    return {"shown but lost": lost, "edits out of order": out_of_order, "boards stuck": stuck}


def spare_boards(party):
    """Messages with live controls, besides the newest. An earlier game's result may keep its Rematch and Review."""
    boards = party.live_boards
    return sum(
        not (board.ids("rematch") or board.buttons[0]["custom_id"].startswith("review:"))
        or session_of(board) in map(session_of, boards[index + 1 :])
        for index, board in enumerate(boards[:-1])
    )


def changes_by_people(rig, party):
    """The channel's stored changes, less those of the clock, of Bugball's computer, and opening a match's next game."""
    others = """SELECT count(*) FROM (SELECT DISTINCT id, log.version FROM log JOIN sessions ON id = session_id
                WHERE channel_id = ?1 AND log.version > 1 AND (seat IS NULL OR seat = ?2))"""
    changes = "total(version) - total(opening ->> 'is_break')"
    statement = f"SELECT {changes} - ({others}) FROM sessions WHERE channel_id = ?1"
    return int(rig.query(statement, party.channel, 1 if party.plays_computer else None)[0][0])


def computer_turns_twice(rig, party):
    """Changes by the computer that repeat the change just before."""
    rows = rig.query(
        """SELECT id, log.version, action FROM log JOIN sessions ON id = session_id
           WHERE channel_id = ? AND seat = 1 ORDER BY id, log.version, step""",
        party.channel,
    )
    changes = {key: [row[2] for row in group] for key, group in itertools.groupby(rows, lambda row: row[:2])}
    return party.plays_computer * sum(
        changes.get((game, version - 1)) == actions for (game, version), actions in changes.items()
    )


def moves_doubled(rig, party, changes_before=0, first_tap=0):
    """Each tap that reached the bot and was not refused may change the game once."""
    taps = party.sent[first_tap:]
    allowed = sum(tap.reached_bot and not (tap.private and "message" in tap.payload) for tap in taps)
    return max(0, changes_by_people(rig, party) - changes_before - allowed)


def pings_doubled(rig, party):
    """Someone notified again, though the turn can't have left them since, and no deadline had passed."""

    def may_pass_the_turn_to(user):
        return [tap for tap in party.sent if tap.user != user or party.plays_computer]

    occasions = [
        (ping.user, sum(tap.sent_at < ping.at for tap in may_pass_the_turn_to(ping.user)))
        for ping in rig.discord.messages.notifications
        if ping.channel == party.channel
    ]
    lapses = "SELECT count(*) FROM log JOIN sessions ON id = session_id WHERE channel_id = ? AND seat IS NULL"
    return max(0, len(occasions) - len(set(occasions)) - rig.query(lapses, party.channel)[0][0])


def broken_matches(rig):
    """Games whose match goes on must be followed by one game that carries their score, and no others may be."""
    rulebook, faults = KINDS["bugball"].rulebook, 0
    rows = rig.query("SELECT channel_id, opening, state FROM sessions WHERE game = 'bugball' ORDER BY channel_id, id")
    for _channel, games in itertools.groupby(rows, lambda row: row[0]):
        due = None
        for _, opening, state in games:
            opened, ended = (decode(text, rulebook.types.state) for text in (opening, state))
            faults += due != (opened.series if opened.is_break else None)
            due = ended.series_now if ended.has_next_game else None
        faults += due is not None
    return faults


async def settle(rig, seconds=90):
    """Wait until no board is behind and no computer is due. A match's result is not shown if its thread has gone."""
    behind = """SELECT count(*) FROM sessions WHERE (shown_revision < revision OR deadline <= waiting_since)
                AND (status = 'live' OR suspended_at IS NULL OR parent_id IS NULL)"""
    await at_most(seconds, lambda: rig.query(behind) == [(0,)])
    await rig.until_quiet()


async def verdict(rig, parties, tidying_seconds=30):
    await settle(rig)
    await at_most(tidying_seconds, lambda: not any(map(spare_boards, parties)))
    return await audit(rig, parties) | {
        "channels with more than one live board": sum(spare_boards(party) > 0 for party in parties),
        "channels with no live board": sum(not party.live_boards for party in parties),
        "computer turns stored twice": sum(computer_turns_twice(rig, party) for party in parties),
        "pings doubled": sum(pings_doubled(rig, party) for party in parties),
        "games of a match lost or doubled": broken_matches(rig),
        "boards shown": sum(len(party.shown) for party in parties),
        "games finished": rig.query("SELECT count(*) FROM sessions WHERE status = 'finished'")[0][0],
        "games unfinished": rig.query("SELECT count(*) FROM sessions WHERE status != 'finished'")[0][0],
        "recount faults": len(recount(rig.database)),
        "errors logged": rig.log.count(" ERROR "),
    }
