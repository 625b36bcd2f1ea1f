"""Nobody improves their record by giving up the rounds that begin badly."""

import pytest

from bugbox.games.beetle.actions import AddComputer, AddGuest, Join, Leave, RoundClosed, StartRound, Stop, Throw
from bugbox.games.beetle.match import Match
from bugbox.games.beetle.rules import play, results
from bugbox.games.chance import Script
from bugbox.sessions.beetle.rulebook import results as recorded
from tests.games.beetle.test_rules import WHOLE, after, started, with_parts


def wins(match):
    return {result.seat: result.won for result in results(match)}


def rolled(match, *faces):
    for face in faces:
        match = play(match, match.due.roller, Throw(), Script([face])).match
    return match


def test_leaving_loses_from_ones_own_first_roll():
    match = rolled(started(2), 1)
    assert [wins(after(match, seat, Leave())) for seat in (0, 1)] == [{0: False}, {}]


def test_the_rest_play_on_as_if_an_early_quitter_had_never_begun():
    match = after(rolled(started(3), 1, 1, 1), 2, Leave())
    match = rolled(match, *[face for drawn in WHOLE for face in (drawn, 1)][:-1])
    assert [(one.won, one.expected) for one in results(match)] == [(True, 1 / 2), (False, 1 / 2), (False, 1 / 3)]
    assert after(match, 0, StartRound()).quitters == ()


def test_with_as_many_parts_it_is_the_chances_that_tell_who_ends_from_behind():
    level = rolled(started(2), *(face for drawn in WHOLE[:-1] for face in (drawn, drawn)))
    assert wins(after(level, 0, Stop())) == {}
    assert wins(after(rolled(level, 6), 0, Stop())) == {0: False, 1: True}


def test_a_playing_moderator_gains_no_more_than_a_host_and_of_several_rivals_none_wins():
    assert wins(after(with_parts(started(2), 6), None, Stop(by=1))) == {0: True, 1: False}
    assert wins(after(with_parts(started(3), 6), None, Stop(by=1))) == {1: False}
    assert wins(after(with_parts(started(2), 6), None, Stop())) == {}


def stored(match):
    [found] = recorded(match, [RoundClosed(match)])
    return [(result.seat, result.won, result.computer is None) for result in found.results]


@pytest.mark.parametrize(("company", "losses"), [(AddComputer(), [(0, False, False)]), (AddGuest(), [])])
def test_alone_it_is_an_unrated_loss_against_computers_and_nothing_with_a_guest(company, losses):
    lobby = after(after(Match(), 0, Join()), 0, company)
    match = play(lobby, 0, StartRound(), Script([1])).match
    match = play(match, 0, Throw(), Script([1, 6])).match
    assert stored(after(match, 0, Leave())) == losses


def test_a_quitters_loss_stands_when_the_rest_of_the_round_does_not_count():
    lobby = after(after(after(Match(), 0, Join()), 1, Join()), 0, AddComputer())
    match = rolled(play(lobby, 0, StartRound(), Script([1])).match, 1)
    match = play(match, 0, Leave(), Script()).match
    faces = Script(face for drawn in WHOLE for face in (drawn, 1))
    while match.due:
        match = play(match, 1, Throw(), faces).match
    assert stored(match) == [(0, False, True), (1, True, False)]
