"""What follows from an action: fresh controls, a new board for the next player, or the computer's turn."""

from functools import partial
from secrets import randbits

from bugbox.bot.bugball.choosing import Controls, fresh_mode
from bugbox.bot.sessions.game import Thought
from bugbox.bot.sessions.table import Play
from bugbox.data.records import Clock
from bugbox.games.bugball.computer import Level, advise
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Lateness, Match


def after_action(play: Play[Match], before: Match) -> None:
    match = play.state
    if match.position != before.position or match.is_over:
        mode = fresh_mode(match)
        play.controls = mode and Controls(mode)
    if match.due is None:
        # In a slow game, the other player is not watching.
        if match.position and match.position.outcome and play.session.clock is Clock.SLOW:
            play.repost(notify=OPPONENT if play.seat == CHALLENGER else CHALLENGER)
    elif match.computer_is_due:
        return
    elif match.due != before.due or (match.lateness, before.lateness) == (Lateness.REMINDED, Lateness.ON_TIME):
        play.repost(notify=None if match.due == play.seat else match.due)
    elif match.lateness > before.lateness:
        # The stalled player has been mentioned once. Now it is the other's business.
        play.repost(notify=1 - match.due)


def thought(match: Match) -> Thought | None:
    if not (match.computer_is_due and match.position and match.computer):
        return None
    return Thought(OPPONENT, partial(advise, match.position, Level(match.computer), randbits(32)))
