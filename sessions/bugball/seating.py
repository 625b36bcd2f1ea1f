"""Making a challenge, and accepting it."""

from msgspec.structs import replace

from bugbox.data.records import Player
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Accept, Match, SetUp
from bugbox.sessions.rulebook import Opening
from bugbox.sessions.snapshot import STRANGER, Snapshot
from bugbox.sessions.update import Update


def opening(blank: Match, opponent: Player | None, *, at_once: bool) -> Opening:
    """A challenge, or with `at_once` a game against the computer that has begun."""

    def seat_the_challenger(update: Update[Match]) -> None:
        update.sit(CHALLENGER)
        if opponent:
            update.reserve(OPPONENT, opponent._replace(is_invited=True))
            update.repost(OPPONENT)
        elif at_once:
            update.act(Accept(blank.set_up or SetUp.QUICK))

    return Opening(blank, seat_the_challenger)


def rematch(finished: Snapshot[Match], asker: int) -> Opening:
    """The same opponent and field. Two people swap colours; against the computer one keeps playing the same way."""
    old = finished.state
    opponent = finished.session.players.get(1 - asker)
    set_up = old.set_up if old.computer else None
    colour = old.challenger if old.computer else old.team_of(asker).other
    blank = Match(old.field, colour, opponent is not None, old.computer, set_up)
    blank = replace(blank, rematch_of=finished.session.id, coach_is_off=old.coach_is_off)
    return opening(blank, opponent, at_once=old.computer is not None)


def join_rematch(update: Update[Match], finished: Snapshot[Match], _asker: int) -> bool:
    """The opponent accepts, with the set-up that they had last time."""
    if update.state.rematch_of != finished.session.id:
        return False
    if update.state.position is None and update.seat != CHALLENGER:
        accept(update, finished.state.set_up)
    return True


def accept(update: Update[Match], set_up: SetUp | None) -> None:
    match = update.state
    if update.seat == STRANGER and not (match.invited or match.computer or match.position):
        update.sit(OPPONENT)
    update.act(Accept(match.set_up or set_up or SetUp.QUICK))
