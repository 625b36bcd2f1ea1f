"""Holding what the chat showed against what the database stored."""

import json
import re
from collections import defaultdict

from benchmarks.loopback.players import Board
from bugbox.bot.chat.screen import Picture
from bugbox.bot.registry import GAMES
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.games.chance import Script
from bugbox.sessions.codec import decode
from bugbox.sessions.snapshot import Snapshot


def fingerprint(alt, text):
    """The position and the last rolls, without the clock."""
    return alt, *re.findall(r".* rolled .*", text)


def session_of(board: Board):
    return int(board.buttons[0]["custom_id"].split(":")[1])


async def stored_boards(rig):
    """For each session, every board that its log passes through."""
    database, boards = Database(rig.database), {}
    await database.open()
    try:
        for session_id, opening in rig.query("SELECT id, opening FROM sessions"):
            session = await sessions.load(database, session_id)
            game = GAMES[session.game].rulebook
            states = [decode(opening, game.types.state)]
            for seat, action, chance, _ in await sessions.log_of(database, session_id):
                states.append(
                    game.rules.play(states[-1], seat, decode(action, game.types.action), Script(json.loads(chance)))[0]
                )
            boards[session_id] = [_fingerprint_of(Snapshot(session, state)) for state in states]
    finally:
        await database.close()
    return boards


def _fingerprint_of(snapshot):
    face = GAMES[snapshot.session.game].face
    blocks = face.board(face.view(snapshot)).blocks
    alt = next((block.alt for block in blocks if isinstance(block, Picture)), "")
    return fingerprint(alt, "\n".join(block for block in blocks if isinstance(block, str)))


async def audit(rig, parties):
    """Counts boards that the log does not hold, messages that went back in time, and boards left behind."""
    stored, lost, out_of_order, stuck = await stored_boards(rig), 0, 0, 0
    for party in parties:
        reached = defaultdict(int)
        for board in party.shown:
            history, mark = stored.get(session_of(board), []), fingerprint(board.alt, board.text)
            since = reached[board.message["id"]]
            if mark in history[since:]:
                reached[board.message["id"]] = history.index(mark, since)
            else:
                out_of_order += mark in history
                lost += mark not in history
        if board := party.board:
            stuck += [fingerprint(board.alt, board.text)] != stored.get(session_of(board), [])[-1:]
    return {"shown but lost": lost, "edits out of order": out_of_order, "boards stuck": stuck}
