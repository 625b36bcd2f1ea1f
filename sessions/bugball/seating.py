"""Making a challenge, and accepting it."""

from msgspec.structs import replace

from bugbox.data.records import Player
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Accept, Match, SeatGuest, SetUp
from bugbox.sessions import guests
from bugbox.sessions.update import STRANGER, Opening, Snapshot, Update


def opening(blank: Match, opponent: Player | None, *, at_once: bool) -> Opening:
    """A challenge, or with `at_once` a game against the computer that has begun."""

    def seat_the_challenger(update: Update[Match]) -> None:
        update.sit(CHALLENGER)
        if opponent:
            update.reserve(OPPONENT, opponent._replace(is_invited=True))
            update.repost(OPPONENT)
        elif at_once:
            update.act(Accept(blank.set_up or SetUp.QUICK))

    return Opening(blank, seat_the_challenger, opponent)


def with_guest(blank: Match, name: str) -> Opening:
    def begin(update: Update[Match]) -> None:
        update.sit(CHALLENGER)
        seat_guest(update, name)
        accept(update, None)

    return Opening(blank, begin)


def seat_guest(update: Update[Match], name: str) -> None:
    update.act(SeatGuest())
    guests.reserve(update, OPPONENT, name)


def rematch(finished: Snapshot[Match], asker: int, level: str) -> Opening:
    """The same opponent and field. Two people swap colours; against the computer one keeps playing the same way."""
    old, opponent = finished.state, finished.session.players.get(1 - asker)
    colour = old.challenger if old.computer else old.team_of(asker).other
    set_up = old.set_up if old.is_solo else None
    blank = Match(old.field, colour, set_up=set_up, rematch_of=finished.session.id, coach_is_off=old.coach_is_off)
    if old.computer and level in list(Level) and level != old.computer:
        return opening(replace(blank, computer=level, rematch_of=None), None, at_once=True)
    if old.computer:
        return opening(replace(blank, computer=old.computer), None, at_once=True)
    if opponent and opponent.guest_name:
        return with_guest(blank, opponent.guest_name)
    return opening(replace(blank, invited=opponent is not None, set_up=None), opponent, at_once=False)


def join_rematch(update: Update[Match], finished: Snapshot[Match], _asker: int) -> bool:
    """The opponent accepts, with the set-up that they had last time."""
    if update.state.rematch_of != finished.session.id:
        return False
    if update.state.position is None and update.seat != CHALLENGER:
        accept(update, finished.state.set_up)
    return True


def has_room(match: Match, seat: int) -> bool:
    is_theirs = seat == OPPONENT if match.invited else seat != CHALLENGER
    return is_theirs and not (match.position or match.is_solo)


def accept(update: Update[Match], set_up: SetUp | None) -> None:
    match = update.state
    if update.seat == STRANGER and not (match.invited or match.is_solo or match.position):
        update.sit(OPPONENT)
    update.act(Accept(match.set_up or set_up or SetUp.QUICK))
