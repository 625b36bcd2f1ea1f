"""Who may do what in a match. The moves themselves are judged by `rules`."""

from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball import actions, rules
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.formations import draft_of, quick_start
from bugbox.games.bugball.match import (
    CHALLENGER,
    OPPONENT,
    Accept,
    Action,
    AskForTeams,
    Began,
    Cause,
    Checkpoint,
    Claim,
    Closing,
    CutShort,
    Event,
    JoinSide,
    Lapse,
    Lateness,
    Leave,
    Match,
    NotAllowed,
    OfferDraw,
    OpenUp,
    Played,
    Reason,
    SeatComputer,
    SeatGuest,
    SetCoach,
    SetUp,
    SetWins,
    Shuffle,
    Stay,
    Stop,
    TakeHint,
    Undo,
    Undone,
)
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.series import series_to
from bugbox.games.bugball.setting_up import new_position, toss_coin
from bugbox.games.chance import Chance
from bugbox.games.common import Result


class Effect(NamedTuple):
    match: Match
    events: tuple[Event, ...] = ()


def play(match: Match, seat: int | None, action: Action, chance: Chance) -> Effect:
    """Play a seat's action, or raise `Refused`. Seat None is the clock or a moderator."""
    if match.is_over:
        raise NotAllowed(Reason.OVER)
    if isinstance(action, AskForTeams):
        return _ask_for_teams(match, seat)
    if match.is_break and not isinstance(action, Stop):
        return _end_the_break(match, seat, action, chance)
    if seat is None:
        return _house_acts(match, action, chance)
    if match.position is None:
        return _answer_challenge(match, seat, action, chance)
    if isinstance(action, Accept | SeatComputer | SeatGuest | SetWins):
        raise NotAllowed(Reason.ALREADY_STARTED)
    if seat not in (CHALLENGER, OPPONENT):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    return _player_acts(match, match.position, seat, action, chance)


def check_turn(match: Match, seat: int) -> Position:
    """The position, if it is this seat's to play."""
    if match.is_over:
        raise NotAllowed(Reason.OVER)
    if match.position is None:
        raise NotAllowed(Reason.NOT_STARTED)
    if (side := match.side_of(seat)) != match.due:
        raise NotAllowed(Reason.WRONG_TURN if side in (CHALLENGER, OPPONENT) else Reason.NOT_A_PLAYER)
    return match.position


def results(match: Match) -> list[Result]:
    """The results of the seats that the game counts for, which may be the loser alone."""
    if match.counts_for_nobody or match.position is None or (outcome := match.position.outcome) is None:
        return []
    found = [
        Result(seat, outcome.winner is match.team_of(seat), outcome.winner is None, computer=match.computer)
        for seat in ((CHALLENGER,) if match.computer else (CHALLENGER, OPPONENT))
    ]
    return [result for result in found if not (result.won and match.is_uncounted)]


def _house_acts(match: Match, action: Action, chance: Chance) -> Effect:
    if isinstance(action, Stop):
        return Effect(replace(match, closing=Closing.STOPPED))
    if isinstance(action, CutShort) and match.position:
        match = _cut_short(match, action.cause)
        if action.by is None:
            return Effect(replace(match, closing=Closing.STOPPED))
        return play(match, action.by, Leave(), chance)
    if isinstance(action, actions.Forfeit) and (position := match.position):
        match = _cut_short(match, Cause.REMOVAL) if action.was_removed else match
        return _to_the_table(match, position, action, chance)
    if not isinstance(action, Lapse):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    if match.position is None:
        return Effect(replace(match, closing=Closing.EXPIRED))
    if match.lateness is (Lateness.REMINDED if match.cup else Lateness.CLAIMABLE):
        return _to_the_table(match, match.position, actions.TimeOut(), chance)
    return Effect(replace(match, lateness=Lateness(match.lateness + 1)))


def _cut_short(match: Match, cause: Cause) -> Match:
    return replace(match, cup=match.cup and replace(match.cup, cut_short=cause))


def _answer_challenge(match: Match, seat: int, action: Action, chance: Chance) -> Effect:
    match action:
        case Accept(set_up):
            if seat != (CHALLENGER if match.is_solo else OPPONENT):
                raise NotAllowed(Reason.OWN_CHALLENGE if seat == CHALLENGER else Reason.NOT_INVITED)
            return _begin(replace(match, set_up=set_up), chance)
        case SeatComputer(level):
            _check_open(match, seat)
            return Effect(replace(match, computer=level))
        case SeatGuest():
            _check_open(match, seat)
            return Effect(replace(match, computer=None, has_guest=True))
        case SetWins(wins):
            if seat != CHALLENGER or (match.series and match.series.games):
                raise NotAllowed(Reason.WINS_ARE_SET)
            return Effect(replace(match, series=series_to(wins)))
        case Leave() if seat == CHALLENGER:
            return Effect(replace(match, closing=Closing.WITHDRAWN))
        case Leave() if seat == OPPONENT and match.invited:
            return Effect(replace(match, closing=Closing.DECLINED))
        case Leave():
            raise NotAllowed(Reason.NOT_A_PLAYER)
    raise NotAllowed(Reason.NOT_STARTED)


def _check_open(match: Match, seat: int) -> None:
    if seat != CHALLENGER or match.invited or match.has_guest:
        raise NotAllowed(Reason.NOT_THE_CHALLENGER)


def _ask_for_teams(match: Match, seat: int | None) -> Effect:
    if match.cup or match.sides:
        raise NotAllowed(Reason.ALREADY_STARTED)
    if seat == CHALLENGER and not (match.position or match.is_break):
        return Effect(replace(match, closing=Closing.TEAMS))
    return Effect(replace(match, is_asked_for_teams=True))


def _end_the_break(match: Match, seat: int | None, action: Action, chance: Chance) -> Effect:
    """A player or the clock kicks off. To leave in a break is to give up the game that it leads to."""
    if seat not in (CHALLENGER, OPPONENT, None):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    if not isinstance(action, Accept | Lapse | Leave | actions.Forfeit | CutShort):
        raise NotAllowed(Reason.NOT_STARTED)
    begun = _begin(replace(match, is_break=False), chance)
    if isinstance(action, Accept | Lapse):
        return begun
    ended = play(begun.match, seat, action, chance)
    return Effect(ended.match, begun.events + ended.events)


def _begin(match: Match, chance: Chance) -> Effect:
    starter = (match.series and match.series.next_starter) or (match.cup and match.cup.starter)
    position = new_position(match.field, starter, starter.other) if starter else toss_coin(match.field, chance)
    teams = match.series.teams if match.series else None
    events: list[Event] = [Began(position)]
    if match.set_up is SetUp.QUICK:
        set_up = quick_start(position, chance, teams)
    else:
        set_up = draft_of(position, teams) if teams else ()
    for action in set_up:
        position, happened = rules.play(position, action, chance)
        events += (Played(action), *happened)
    return Effect(replace(match, position=position), tuple(events))


def _player_acts(match: Match, position: Position, seat: int, action: Action, chance: Chance) -> Effect:
    team = match.team_of(seat)
    match action:
        case Leave():
            return _to_the_table(match, position, actions.Resign(team), chance)
        case OfferDraw():
            return _offer_draw(match, position, team, chance)
        case Claim():
            if seat == match.due or match.lateness is not Lateness.CLAIMABLE:
                raise NotAllowed(Reason.NOT_CLAIMABLE)
            return _to_the_table(match, position, actions.TimeOut(), chance)
        case SetCoach(is_on):
            return Effect(replace(match, coach_is_off=not is_on))
        case TakeHint():
            return Effect(replace(match, hints=match.hints + 1))
        case Undo():
            check_turn(match, seat)
            return _undo(match)
        case actions.Resign() | actions.Forfeit() | actions.TimeOut() | actions.AgreeDraw() | actions.TurnLimit():
            raise NotAllowed(Reason.NOT_A_PLAYER)
        case Stop() | CutShort() | Lapse() | JoinSide() | Shuffle() | Stay() | OpenUp():
            raise NotAllowed(Reason.NOT_A_PLAYER)
        case Accept() | SeatComputer() | SeatGuest() | SetWins() | AskForTeams():
            raise NotAllowed(Reason.ALREADY_STARTED)
    return _within_the_limit(_to_the_table(match, check_turn(match, seat), action, chance), chance)


def _within_the_limit(step: Effect, chance: Chance) -> Effect:
    match, position = step.match, step.match.position
    if not (match.cup and position) or match.is_over or position.turn_number <= match.cup.turn_limit:
        return step
    drawn = _to_the_table(match, position, actions.TurnLimit(), chance)
    return Effect(drawn.match, step.events + drawn.events)


def _offer_draw(match: Match, position: Position, team: Team, chance: Chance) -> Effect:
    if match.computer:
        raise NotAllowed(Reason.COMPUTER_PLAYS_ON)
    if match.draw_offer is team:
        raise NotAllowed(Reason.ALREADY_OFFERED)
    if match.draw_offer is None:
        return Effect(replace(match, draw_offer=team, offered_mid_turn=position.turn is not team))
    return _to_the_table(match, position, actions.AgreeDraw(), chance)


def _undo(match: Match) -> Effect:
    if not match.checkpoints:
        raise NotAllowed(Reason.NOTHING_TO_UNDO)
    *earlier, last = match.checkpoints
    after = replace(match, position=last.position, this_turn=match.this_turn[: last.events], checkpoints=tuple(earlier))
    return Effect(after, (Undone(),))


def _to_the_table(match: Match, before: Position, action: actions.Action, chance: Chance) -> Effect:
    position, happened = rules.play(before, action, chance)
    after = replace(match, position=position, this_turn=match.this_turn + happened, checkpoints=())
    if position.outcome is None and (position.turn, position.phase) != (before.turn, before.phase):
        # An offer stands until the side it was made to has played a whole turn.
        stands = match.draw_offer is before.turn or match.offered_mid_turn
        after = replace(after, draw_offer=match.draw_offer if stands else None, offered_mid_turn=False)
        after = replace(after, last_turn=after.this_turn, this_turn=(), lateness=Lateness.ON_TIME)
    elif isinstance(action, actions.Forfeit) and action.was_removed:
        after = replace(after, is_uncounted=True)
    elif match.is_early and isinstance(action, actions.Resign | actions.Forfeit | actions.TimeOut | actions.AgreeDraw):
        winner = position.outcome.winner if position.outcome else None
        loss_counts = winner is not None and match.would_lose(match.seat_of(winner.other))
        after = replace(after, is_uncounted=True, loss_counts=loss_counts)
    elif position.outcome is None and not isinstance(action, actions.Kick):
        after = replace(after, checkpoints=(*match.checkpoints, Checkpoint(before, len(match.this_turn))))
    return Effect(after, (Played(action), *happened))
