"""What follows from an action: the draft's last pick, fresh controls, and a new board that calls the next player."""

from bugbox.data.records import Clock
from bugbox.games.bugball.actions import Pick
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Lateness, Match
from bugbox.sessions.bugball.choosing import Controls, fresh_mode
from bugbox.sessions.update import Update


def after_action(update: Update[Match], before: Match) -> None:
    if (position := update.state.position) and len(position.pool) == 1 and not update.state.is_over:
        # There is nothing left to choose between.
        update.act_for(update.state.due, Pick(position.pool[0].id))
    match = update.state
    if match.position != before.position or match.is_over:
        mode = fresh_mode(match)
        update.controls = mode and Controls(mode)
    if match.has_guest:
        # Both are looking at the same phone.
        return
    if match.due is None:
        # In a slow game, the other player is not watching.
        if match.position and match.position.outcome and update.session.clock is Clock.SLOW:
            update.repost(OPPONENT if update.seat == CHALLENGER else CHALLENGER)
    elif match.computer_is_due:
        return
    elif match.due != before.due or (match.lateness, before.lateness) == (Lateness.REMINDED, Lateness.ON_TIME):
        update.repost(*{match.due} - {update.seat})
    elif match.lateness > before.lateness:
        # The stalled player has been mentioned once. Now it is the other's business.
        update.repost(1 - match.due)
