"""Making a challenge and accepting it, and the games that follow from one that has ended."""

from collections.abc import Mapping

from msgspec.structs import replace

from bugbox.data.records import Player
from bugbox.data.standings import bouts_of
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.ladder import fitting_level
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Accept, Match, SeatComputer, SeatGuest, SetUp
from bugbox.games.bugball.series import Series, series_to
from bugbox.games.bugball.sides import Sides
from bugbox.sessions import guests
from bugbox.sessions.bugball import teams
from bugbox.sessions.update import STRANGER, Opening, Snapshot, Update

BEST_OF_THREE = "match"
"""As the argument of a rematch, it makes the finished game the first of a series."""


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


def with_computer(challenge: Opening, *, at_once: bool) -> Opening:
    """This challenge or lobby, given to the computer at the level that fits whoever opens it."""

    def begin(update: Update[Match]) -> None:
        challenge.step(update)
        seat_computer(update, None)
        if at_once:
            accept(update, None)

    return challenge._replace(step=begin)


def seat_computer(update: Update[Match], level: Level | None) -> None:
    """With no level, it is the one that fits the acting person."""
    if level is None:
        session, user = update.session, update.user
        bouts = update.look_up(bouts_of, session.place.scope_id, session.game, user.user_id) if user else []
        level = fitting_level(bouts)
    update.act(SeatComputer(level.value))


def with_guest(blank: Match, name: str) -> Opening:
    def begin(update: Update[Match]) -> None:
        update.sit(CHALLENGER)
        seat_guest(update, name)
        accept(update, None)

    return Opening(blank, begin)


def seat_guest(update: Update[Match], name: str) -> None:
    guests.check_allowed(update)
    update.act(SeatGuest())
    guests.reserve(update, OPPONENT, name)


def rematch(finished: Snapshot[Match], asker: int, argument: str) -> Opening:
    """The same opponent, field and wins. Two people swap colours, unless they play on to best of three.

    The argument may also be another level of the computer.
    """
    if finished.state.sides:
        return teams.again(finished, asker)
    old, opponent = finished.state, finished.session.players.get(1 - asker)
    played_on = best_of_three(old) if argument == BEST_OF_THREE else None
    blank = Match(
        old.field,
        old.team_of(asker) if old.computer or played_on else old.team_of(asker).other,
        set_up=old.set_up if old.is_solo or played_on else None,
        rematch_of=finished.session.id,
        coach_is_off=old.coach_is_off,
        series=played_on or series_to(old.wins),
    )
    if old.computer and argument in list(Level) and argument != old.computer:
        return opening(replace(blank, computer=argument, rematch_of=None), None, at_once=True)
    if old.computer:
        return opening(replace(blank, computer=old.computer), None, at_once=True)
    if opponent and opponent.guest_name:
        return with_guest(blank, opponent.guest_name)
    if opponent is None:
        # They have been forgotten, and a stranger can't take over their score.
        blank = replace(blank, series=series_to(blank.wins))
    return opening(replace(blank, invited=opponent is not None), opponent, at_once=False)


def best_of_three(finished: Match) -> Series | None:
    """The series that a single game can become the first of. None for a game that didn't count in full."""
    end = finished.position
    if finished.series or finished.sides or finished.cup or finished.is_uncounted or not (end and end.outcome):
        return None
    return replace(Series(wins=2).after(end, finished.this_turn), was_given_up=False)


def next_game(ended: Match, players: Mapping[int, Player]) -> Opening:
    """The break before a series' next game."""

    def seat_the_same(update: Update[Match]) -> None:
        for seat in players.keys() & {*ended.people_of(CHALLENGER), *ended.people_of(OPPONENT)}:
            update.reserve(seat, players[seat])

    blank = Match(ended.field, ended.challenger, not ended.is_solo, ended.computer, ended.set_up, is_break=True)
    as_before = replace(blank, series=ended.series_now, has_guest=ended.has_guest, coach_is_off=ended.coach_is_off)
    sides = ended.sides and Sides(tuple(one for one in ended.sides.members if one.present), ended.sides.owners)
    return Opening(replace(as_before, sides=sides, is_asked_for_teams=ended.is_asked_for_teams), seat_the_same)


def join_rematch(update: Update[Match], finished: Snapshot[Match], asker: int, argument: str) -> bool:
    """The opponent accepts, with the set-up that they had last time, if they have asked for the same thing."""
    match = update.state
    plays_on = bool(match.series and match.series.games)
    if match.rematch_of != finished.session.id or plays_on != (argument == BEST_OF_THREE):
        return False
    if match.sides:
        if teams.has_room(match, update.seat):
            teams.join(update, teams.old_side(finished.state, asker))
        return update.seat != STRANGER
    if match.position is None and update.seat != CHALLENGER:
        accept(update, finished.state.set_up)
    return True


def has_room(match: Match, seat: int) -> bool:
    if match.sides:
        return teams.has_room(match, seat)
    is_theirs = seat == OPPONENT if match.invited else seat != CHALLENGER
    return is_theirs and not (match.position or match.is_solo or match.is_break)


def accept(update: Update[Match], set_up: SetUp | None) -> None:
    match = update.state
    if update.seat == STRANGER and not (match.invited or match.is_solo or match.position or match.sides):
        update.sit(OPPONENT)
    update.act(Accept(match.set_up or set_up or SetUp.QUICK))
