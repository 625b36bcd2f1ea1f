"""What the service does alike for a drive and a cup: who is in charge, and coming round again every week."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Protocol
from zoneinfo import ZoneInfo

from bugbox.data.records import Player
from bugbox.games.contest import UNATTENDED_UNTIL_STOPPING, Ending, Plan, Remove, Schedule
from bugbox.sessions.errors import NotAHost
from bugbox.sessions.update import STRANGER, Actor, Opening, Update


class ContestState(Protocol):
    @property
    def host(self) -> int: ...

    @property
    def plan(self) -> Plan | None: ...

    @property
    def ending(self) -> Ending | None: ...

    @property
    def has_begun(self) -> bool: ...

    @property
    def is_unattended(self) -> bool: ...


def authority(update: Update[Any]) -> int | None:
    """The seat to act for, in what is the host's business. Whoever may set a time is in charge of what has one."""
    return None if update.is_moderator or (update.manages_events and update.state.plan) else update.seat


def may_host(actor: Actor | None) -> bool:
    return actor is None or actor.may_host


def check_may_host(actor: Actor | None) -> None:
    if not may_host(actor):
        raise NotAHost


def expel(update: Update[Any], seat: int) -> None:
    """As any removal, so that a moderator who is playing gains no title by it. Their weekly one stops."""
    if seat == update.state.host and (plan := update.state.plan) and plan.is_weekly:
        update.act_for(None, Schedule(plan.once))
    if update.state.is_playing(seat) and update.state.ending is None:
        update.act_for(None, Remove(seat, None if update.seat == STRANGER else update.seat))


def wants_players(contest: ContestState) -> bool:
    return not (contest.has_begun or contest.plan)


def starts_at(contest: ContestState) -> float | None:
    return contest.plan.at if contest.plan and not contest.has_begun else None


def repeats(ended: ContestState) -> bool:
    plan = ended.plan
    if plan is None or not plan.is_weekly or ended.ending in (None, Ending.STOPPED):
        return False
    return _unattended(ended, plan) < UNATTENDED_UNTIL_STOPPING


def come_again(update: Update[Any], next_week: Callable[[Any, Plan, Player | None], Opening]) -> None:
    """Hand over to next week's lobby, if it has ended and repeats."""
    ended = update.state
    if update.session.is_welcome and (plan := next_plan(ended, update.now)):
        update.hand_over(update.session.game, next_week(ended, plan, update.session.players.get(ended.host)))
        # One that was begun days early, or that the bot missed, is not one that its followers let go by.
        was_due = ended.ending is not Ending.MISSED and update.now > ended.plan.at - timedelta(days=1).total_seconds()
        update.attended = ended.attendees if was_due else None


def next_plan(ended: ContestState, now: float) -> Plan | None:
    if (plan := ended.plan) is None or not repeats(ended):
        return None
    # A week is added to the local time, so the hour stays through daylight saving.
    at = datetime.fromtimestamp(plan.at, ZoneInfo(plan.zone)) - timedelta(seconds=plan.delay) + timedelta(weeks=1)
    while at.timestamp() <= now:
        at += timedelta(weeks=1)
    return plan_at(at, is_weekly=True, unattended=_unattended(ended, plan))


def plan_at(moment: datetime, *, is_weekly: bool, unattended: int = 0) -> Plan:
    """`moment` is in a named zone. It may be a time that the clocks skip."""
    # Within one zone, Python subtracts what the clocks show.
    delay = datetime.fromtimestamp(moment.timestamp(), moment.tzinfo) - moment
    return Plan(moment.timestamp(), str(moment.tzinfo), is_weekly, unattended, delay=round(delay.total_seconds()))


def _unattended(ended: ContestState, plan: Plan) -> int:
    if ended.ending is Ending.MISSED:
        return plan.unattended
    return plan.unattended + 1 if ended.is_unattended else 0


def keep_host(first: Update[Any], host: Player | None) -> None:
    """Next week's has the same host, who like everyone else plays only if they join."""
    if host:
        first.reserve(0, host)
