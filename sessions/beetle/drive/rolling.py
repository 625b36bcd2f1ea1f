"""A tap on Roll, which is never refused for its timing."""

from bugbox.games.beetle.drive.actions import Close, Throw
from bugbox.games.beetle.drive.rules import may_close, may_nudge, may_roll
from bugbox.games.beetle.drive.state import Drive, Stage
from bugbox.games.contest import NotAllowed, Reason
from bugbox.sessions.update import Update


def roll(update: Update[Drive]) -> None:
    """Whoever has waited long enough closes the lap, and rolls in the next. Any other early tap does nothing."""
    if not update.state.has_begun:
        raise NotAllowed(Reason.NOT_BEGUN)
    if may_close(update.state, update.seat, update.now):
        update.act(Close(update.now))
    may_tap = may_roll(update.state, update.seat) or may_nudge(update.state, update.seat)
    if may_tap and not _is_call_unseen(update):
        update.act(Throw(update.now))


def _is_call_unseen(update: Update[Drive]) -> bool:
    """The taps that are on their way as a round ends must not start the next."""
    if update.state.stage is not Stage.BETWEEN:
        return False
    return update.before.state.stage is not Stage.BETWEEN or (update.session.board.is_behind and not update.state.ready)
