"""How long Bugball waits for people."""

from datetime import timedelta

from bugbox.bot.chat.words import small, timestamp
from bugbox.bot.sessions.game import Wait
from bugbox.bot.sessions.table import Table
from bugbox.data.records import Clock
from bugbox.games.bugball.match import Lateness, Match
from bugbox.language import _

FOR_AN_ANSWER = {Clock.LIVE: timedelta(minutes=30), Clock.SLOW: timedelta(days=3)}
FOR_A_TURN = {
    Clock.LIVE: {
        Lateness.ON_TIME: timedelta(minutes=4),
        Lateness.REMINDED: timedelta(minutes=2),
        Lateness.CLAIMABLE: timedelta(minutes=30),
    },
    Clock.SLOW: {
        Lateness.ON_TIME: timedelta(hours=20),
        Lateness.REMINDED: timedelta(hours=4),
        Lateness.CLAIMABLE: timedelta(days=3),
    },
}


def wait(table: Table[Match]) -> Wait:
    match, clock = table.state, table.session.clock
    if match.position is None:
        return Wait(None, FOR_AN_ANSWER[clock])
    return Wait((_turn(match), match.lateness), FOR_A_TURN[clock][match.lateness])


def clock_line(table: Table[Match]) -> str:
    match, deadline = table.state, table.session.deadline
    if deadline is None or match.computer_is_due:
        return ""
    if match.position is None:
        return small(_("The challenge closes {when}.").format(when=timestamp(deadline)))
    if match.lateness is Lateness.ON_TIME:
        time_up = deadline + FOR_A_TURN[table.session.clock][Lateness.REMINDED].total_seconds()
        return small(_("Time is up {when}.").format(when=timestamp(time_up)))
    if match.lateness is Lateness.REMINDED:
        sentence = _("⏰ Still there? Time is up {when}.")
    elif match.computer:
        sentence = _("⏰ Time is up. Unless this turn is played, the game is lost {when}.")
    else:
        sentence = _("⏰ Time is up. {name}, you may claim the win. Otherwise it is yours {when}.")
    return sentence.format(when=timestamp(deadline), name=table.address(match.seat_of(match.position.turn.other)))


def _turn(match: Match) -> object:
    position = match.position
    return position and (position.phase, position.turn, position.turn_number, len(position.pool))
