"""The rules of a cup. Its games are sessions of their own, whose results it is told."""

from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball.cup import bracket
from bugbox.games.bugball.cup.actions import Action, Decided, Join, Locate, Report, Seed, SetRules, SetWins
from bugbox.games.bugball.cup.state import GAMES_A_TIE, MIN_PLAYERS, Cup, Entrant, Stage, Way
from bugbox.games.chance import Chance
from bugbox.games.contest import (
    Ending,
    Lapse,
    Leave,
    MissStart,
    NotAllowed,
    Reason,
    Remove,
    Schedule,
    SetHeadline,
    Start,
    Stop,
)

_HostAction = Start | Stop | Remove | SetRules | SetWins | Schedule | SetHeadline


class Effect(NamedTuple):
    cup: Cup
    events: tuple[Decided, ...]


def play(cup: Cup, seat: int | None, action: Action, chance: Chance) -> Effect:
    """Play a seat's action, or raise `NotAllowed`. Seat None is the clock, the organiser or a moderator."""
    if cup.stage is Stage.OVER:
        raise NotAllowed(Reason.OVER)
    match action:
        case Join() if seat is not None:
            after = _join(cup, seat)
        case Leave():
            after = _without(cup, seat, None)
        case _ if isinstance(action, _HostAction) and seat in (None, cup.host):
            after = _host_acts(cup, action)
        case _ if seat is None:
            after = _house_acts(cup, action, chance)
        case _:
            raise NotAllowed(Reason.NOT_THE_HOST)
    after = bracket.with_walkovers(after) if after.stage is Stage.PLAYING else after
    known = {number for number, tie in enumerate(cup.ties) if tie.way}
    ties = ((number, tie) for number, tie in enumerate(after.ties) if number not in known)
    return Effect(
        after, tuple(Decided(n, tie.winner, tie.way) for n, tie in ties if tie.way and tie.winner is not None)
    )


def _join(cup: Cup, seat: int) -> Cup:
    if cup.is_playing(seat):
        raise NotAllowed(Reason.ALREADY_IN)
    if cup.stage is not Stage.LOBBY:
        raise NotAllowed(Reason.BEGUN)
    if cup.has_removed(seat):
        raise NotAllowed(Reason.REMOVED)
    if cup.is_full:
        raise NotAllowed(Reason.FULL)
    return cup.with_entrant(Entrant(seat))


def _without(cup: Cup, seat: int | None, removal: Remove | None) -> Cup:
    if seat is None or not cup.is_playing(seat):
        raise NotAllowed(Reason.EMPTY_SEAT if removal else Reason.NOT_A_PLAYER)
    by = removal.by if removal and cup.has_begun else None
    if by == len(cup.entrants):
        # The remover is a moderator with no seat. Give them an empty one, so that the board can name them.
        cup = cup.with_entrant(Entrant(by, present=False))
    cup = cup.with_entrant(replace(cup.entrants[seat], present=False, was_removed=removal is not None, removed_by=by))
    if cup.plan or cup.stage is not Stage.LOBBY:
        return cup
    if not cup.players:
        return _ended(cup, Ending.DESERTED)
    return replace(cup, host=cup.players[0].number) if cup.host == seat else cup


def _host_acts(cup: Cup, action: _HostAction) -> Cup:
    match action:
        case Stop(by):
            return _ended(replace(cup, ended_by=by), Ending.STOPPED)
        case Remove(seat):
            return _without(cup, seat, action)
        case SetHeadline(headline):
            return replace(cup, headline=headline)
        case Schedule(plan) if cup.plan and plan == cup.plan.once:
            return replace(cup, plan=plan)
        case _ if cup.stage is not Stage.LOBBY:
            raise NotAllowed(Reason.BEGUN)
        case SetRules(field, set_up, is_slow):
            return replace(cup, field=field, set_up=set_up, is_slow=is_slow)
        case SetWins(final, earlier):
            return replace(cup, final_wins=final, earlier_wins=earlier)
        case Schedule(plan):
            return replace(cup, plan=plan)
    if len(cup.players) < MIN_PLAYERS:
        raise NotAllowed(Reason.TOO_FEW)
    return replace(cup, stage=Stage.SEEDING)


def _house_acts(cup: Cup, action: Action, chance: Chance) -> Cup:
    match action:
        case Lapse() if cup.stage is Stage.LOBBY and cup.plan:
            return _ended(cup, Ending.TOO_FEW) if len(cup.players) < MIN_PLAYERS else _host_acts(cup, Start())
        case Lapse() if cup.stage is Stage.LOBBY:
            return _ended(cup, Ending.EXPIRED)
        case MissStart() if cup.stage is Stage.LOBBY:
            return _ended(cup, Ending.MISSED)
        case Seed(groups, has_threads) if cup.stage is Stage.SEEDING:
            if len(cup.players) < MIN_PLAYERS:
                return _ended(cup, Ending.TOO_FEW)
            return bracket.seeded(replace(cup, has_threads=has_threads), groups, chance)
        case Locate(number, venue) if cup.ties[number].is_ready:
            return cup.with_tie(number, replace(cup.ties[number], venue=venue))
        case Report(number) if cup.ties[number].is_ready:
            return _reported(cup, action)
    raise NotAllowed(Reason.OUT_OF_ORDER)


def _reported(cup: Cup, report: Report) -> Cup:
    tie = cup.ties[report.tie]
    tie = replace(tie, series=report.series or tie.series, had_a_late_draw=tie.had_a_late_draw or report.was_drawn_late)
    if report.winner is not None and report.way:
        cup = cup.with_tie(report.tie, replace(tie, was_given_up_late=report.was_given_up_late))
        cup = bracket.decided(cup, report.tie, report.winner, report.way)
        return replace(cup, winning_goal=report.goal) if cup.ending is Ending.WON else cup
    if report.series:
        tie, is_level = replace(tie, venue=None), report.series.is_over
    else:
        tie = replace(tie, draws=tie.draws + 1, last_starter=report.starter, venue=None)
        is_level = tie.draws == GAMES_A_TIE
    cup = cup.with_tie(report.tie, tie)
    return bracket.decided(cup, report.tie, bracket.better_seed(cup, tie), Way.SEED) if is_level else cup


def _ended(cup: Cup, ending: Ending) -> Cup:
    return replace(cup, stage=Stage.OVER, ending=ending, ties=tuple(replace(tie, venue=None) for tie in cup.ties))
