"""The drive's rulebook for the service."""

from collections.abc import Sequence
from datetime import timedelta

from bugbox.data.records import FinishedBeetle, GuestResult, Placings, RoundResults, Status, Title
from bugbox.games.beetle.drive import rules
from bugbox.games.beetle.drive.actions import Action, Close, Event, RoundClosed, Throw
from bugbox.games.beetle.drive.rules import may_close, may_nudge, may_roll
from bugbox.games.beetle.drive.seating import kept_out
from bugbox.games.beetle.drive.state import Drive, Stage
from bugbox.games.beetle.match import SeatKind
from bugbox.games.contest import Lapse, Leave, NotAllowed, Reason, Stop
from bugbox.sessions import contests
from bugbox.sessions.beetle.drive import seating
from bugbox.sessions.beetle.rulebook import FOR_THE_CALL
from bugbox.sessions.beetle.rulebook import RULEBOOK as BEETLE
from bugbox.sessions.rulebook import Rulebook, StoredTypes, Wait
from bugbox.sessions.update import Rules, Snapshot, Update

FOR_THE_REST = timedelta(seconds=15)
"""Once someone has tapped."""
UNTIL_CLOSING = timedelta(minutes=30)


def roll(update: Update[Drive]) -> None:
    """Whoever has waited long enough closes the lap, and rolls in the next. Any other early tap does nothing."""
    if not update.state.has_begun:
        raise NotAllowed(Reason.NOT_BEGUN)
    if update.state.uncalled:
        return
    if may_close(update.state, update.seat, update.now):
        update.act(Close(update.now))
    may_tap = may_roll(update.state, update.seat) or may_nudge(update.state, update.seat)
    if may_tap and not _is_call_unseen(update):
        update.act(Throw(update.now))


def _is_call_unseen(update: Update[Drive]) -> bool:
    """The taps that are on their way as a round ends must not start the next."""
    if update.state.stage is not Stage.BETWEEN:
        return False
    before = update.before.state
    is_news = before.stage is not Stage.BETWEEN or before.uncalled
    return is_news or (update.session.board.is_behind and not update.state.ready)


def is_contested(drive: Drive) -> bool:
    """Whether two people with their own accounts have played."""
    return sum(seat.kind is SeatKind.PERSON and seat.has_played for seat in drive.seats) >= 2


def has_removed(drive: Drive, number: int) -> bool:
    return any(seat.removed_by == number for seat in drive.seats)


def _results(drive: Drive, events: Sequence[Event]) -> list[RoundResults]:
    """No wins for the tables' leaderboard, whose luck and streaks a room of 60 would distort."""
    rounds = [_of_round(event.drive) for event in events if isinstance(event, RoundClosed)]
    if points := drive.night_points:
        rounds.append(RoundResults(drive.round_number, [], placings=Placings(points, BEETLE.key, is_a_game=True)))
    return rounds


def _of_round(drive: Drive) -> RoundResults:
    champion, title = drive.champion, None
    if champion is not None and drive.seats[champion].kind is SeatKind.PERSON:
        title = Title(champion, BEETLE.key, is_contested(drive) and not has_removed(drive, champion))
    beetles = [
        FinishedBeetle(one.number, one.design, drive.table.name) for one in drive.callers if one.kind is SeatKind.PERSON
    ]
    guests = [
        GuestResult(seat.number, seat.number == champion, seat.guardian == champion)
        for seat in drive.contenders
        if seat.kind is SeatKind.GUEST and champion is not None
    ]
    return RoundResults(drive.round_number, [], guests=guests, title=title, beetles=beetles)


def _after_action(update: Update[Drive], before: Drive) -> None:
    drive = update.state
    if before.stage is Stage.BETWEEN and drive.stage is Stage.ROLLING:
        update.archive(before)
    elif before.stage is Stage.LOBBY and drive.stage is not Stage.LOBBY and drive.plan:
        # They joined some time ago, and are not watching.
        update.repost(*(seat.number for seat in drive.people if seat.number != update.seat))
    if not drive.uncalled:
        contests.come_again(update, seating.next_week)


def _status(drive: Drive) -> Status:
    if drive.stage is not Stage.OVER or drive.uncalled:
        return Status.LIVE
    return Status.FINISHED if drive.has_begun else Status.DROPPED


def _wait(snapshot: Snapshot[Drive]) -> Wait | None:
    drive = snapshot.state
    if not drive.has_begun:
        return None if drive.plan else Wait(len(drive.players), UNTIL_CLOSING)
    if drive.uncalled:
        return Wait((drive.call, drive.round_number), FOR_THE_CALL)
    if len(drive.people) == 1 and not drive.plan:
        return None
    return Wait((drive.stage, drive.round_number, drive.lap), FOR_THE_REST if is_touched(drive) else UNTIL_CLOSING)


def is_touched(drive: Drive) -> bool:
    """Whether someone has tapped in this lap, or asked for the next round."""
    return bool(drive.ready) if drive.stage is Stage.BETWEEN else drive.since is not None


def _awaited(drive: Drive) -> list[int]:
    return drive.may_call if drive.uncalled else [seat.number for seat in drive.people if drive.has_begun]


RULEBOOK: Rulebook[Drive] = Rulebook(
    key=seating.KEY,
    types=StoredTypes(Drive, Action, Event),
    rules=Rules(rules.play, _results, _after_action),
    status=_status,
    is_playing=Drive.is_playing,
    has_room=lambda drive, seat: kept_out(drive, seat) is None,
    leave=Leave(),
    stop=Stop(),
    expel=contests.expel,
    wants_players=contests.wants_players,
    rematch=seating.again,
    join_rematch=seating.join_again,
    wait=_wait,
    awaited=_awaited,
    lapse=Lapse(),
    is_decided=lambda drive: drive.stage is Stage.OVER,
    starts_at=contests.starts_at,
    holds_place=lambda drive: contests.starts_at(drive) is None,
)
