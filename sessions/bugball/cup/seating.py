"""Opening a cup, and entering it."""

from msgspec.structs import replace

from bugbox.data.records import Clock, Player
from bugbox.games.bugball.cup.actions import Join, SetRules
from bugbox.games.bugball.cup.state import Cup, Entrant, Stage
from bugbox.games.contest import Plan
from bugbox.sessions import contests
from bugbox.sessions.update import STRANGER, Opening, Snapshot, Update

KEY = "cup"


def opening(blank: Cup) -> Opening:
    """With the clock that the session is opened with."""

    def seat_the_host(update: Update[Cup]) -> None:
        join(update)
        if update.session.clock is Clock.SLOW:
            update.act(SetRules(blank.field, blank.set_up, is_slow=True))

    return Opening(blank, seat_the_host)


def join(update: Update[Cup]) -> None:
    if update.seat == STRANGER:
        update.sit(len(update.state.entrants))
    update.act(Join())


def has_room(cup: Cup, seat: int) -> bool:
    return cup.stage is Stage.LOBBY and not (cup.is_full or cup.is_playing(seat) or cup.has_removed(seat))


def again(finished: Snapshot[Cup], _asker: int, _argument: str) -> Opening:
    return Opening(replace(_like(finished.state), rematch_of=finished.session.id), join)


def join_again(update: Update[Cup], finished: Snapshot[Cup], _asker: int, _argument: str) -> bool:
    if update.state.rematch_of != finished.session.id:
        return False
    if not update.state.is_playing(update.seat):
        join(update)
    return True


def next_week(old: Cup, plan: Plan, host: Player | None) -> Opening:
    blank = replace(_like(old), entrants=(Entrant(0, present=False),), plan=plan, headline=old.headline)
    return Opening(blank, lambda first: contests.keep_host(first, host))


def _like(old: Cup) -> Cup:
    blank = Cup(field=old.field, set_up=old.set_up, is_slow=old.is_slow)
    return replace(blank, final_wins=old.final_wins, earlier_wins=old.earlier_wins)
