"""How long Beetle waits for people, and whom it calls."""

from datetime import timedelta

from bugbox.bot.sessions.game import Wait
from bugbox.bot.sessions.table import Play, Table
from bugbox.data.records import Clock
from bugbox.games.beetle.match import Match, Stage

FOR_A_ROLL = {Clock.LIVE: timedelta(seconds=45), Clock.SLOW: timedelta(days=1)}
UNTIL_CLOSING = {Clock.LIVE: timedelta(minutes=30), Clock.SLOW: timedelta(days=3)}


def wait(table: Table[Match]) -> Wait:
    match = table.state
    rolls = len(match.round.rolls) if match.round else 0
    occasion = (match.stage, match.round_number, rolls, len(match.players), match.paused)
    times = FOR_A_ROLL if match.due and not match.paused else UNTIL_CLOSING
    return Wait(occasion, times[table.session.clock])


def after_action(play: Play[Match], before: Match) -> None:
    match = play.state
    if before.stage is Stage.BETWEEN and match.stage is Stage.ROLLING:
        play.keep(before)
    if match.due is None:
        return
    if play.session.clock is Clock.SLOW and not match.rolls_by_lap:
        if (match.round_number, match.round) != (
            before.round_number,
            before.round,
        ) and match.due.roller != play.seat:
            play.repost(notify=match.due.roller)
        return
    # A stalled player is mentioned once: when the clock takes their turns over.
    gone = [seat for seat, was in zip(match.seats, before.seats, strict=False) if seat.is_away and not was.is_away]
    if gone:
        play.repost(notify=gone[0].roller)
    elif match.paused and not before.paused:
        play.repost()
