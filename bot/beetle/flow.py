"""What follows from an action in the chat: a result that stays, a new board, a mention."""

from bugbox.bot.sessions.table import Play
from bugbox.data.records import Clock
from bugbox.games.beetle.match import Match, Stage


def after_action(play: Play[Match], before: Match) -> None:
    match = play.state
    if before.stage is Stage.BETWEEN and match.stage is Stage.ROLLING:
        play.keep(before)
    if match.due is None:
        return
    # A stalled player is mentioned once: when the clock takes their turns over, or stops to ask.
    gone = [seat for seat, was in zip(match.seats, before.seats, strict=False) if seat.is_away and not was.is_away]
    if match.paused and not before.paused:
        called = called_back(match)
        play.repost(notify=None if match.seats[called].is_away else called)
    elif play.session.clock is Clock.SLOW and not match.rolls_by_lap:
        if match.round != before.round and match.due.roller != play.seat:
            play.repost(notify=match.due.roller)
    elif gone:
        play.repost(notify=gone[0].roller)


def called_back(match: Match) -> int:
    """Whom a paused game asks: someone who has not been told already."""
    return next((seat.number for seat in match.people if not seat.is_away), match.host)
