"""How long Beetle waits for people."""

from datetime import timedelta

from bugbox.bot.sessions.game import Wait
from bugbox.bot.sessions.table import Table
from bugbox.data.records import Clock
from bugbox.games.beetle.match import Match

FOR_A_ROLL = {Clock.LIVE: timedelta(seconds=45), Clock.SLOW: timedelta(days=1)}
UNTIL_CLOSING = {Clock.LIVE: timedelta(minutes=30), Clock.SLOW: timedelta(days=3)}


def wait(table: Table[Match]) -> Wait:
    match = table.state
    rolls = len(match.round.rolls) if match.round else 0
    occasion = (match.stage, match.round_number, rolls, len(match.players), match.paused)
    times = FOR_A_ROLL if match.due and not match.paused else UNTIL_CLOSING
    return Wait(occasion, times[table.session.clock])
