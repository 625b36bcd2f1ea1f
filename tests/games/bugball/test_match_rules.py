import pytest
from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Forfeit, Kick, Move
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.match import OPPONENT, Accept, Claim, Lapse, Leave, Match, OfferDraw, SetUp, Undo
from bugbox.games.bugball.match_rules import play, results
from bugbox.games.bugball.position import Contact, Ending
from bugbox.games.chance import Luck


def after(match, *steps):
    for seat, action in steps:
        match = play(match, seat, action, Luck(1)).match
    return match


def passed(match, turns):
    for _ in range(turns):
        match = after(match, (match.due, EndTurn()))
    return match


def begun(set_up=SetUp.QUICK):
    return after(Match(Field(), Team.BLUE), (OPPONENT, Accept(set_up)))


WAYS = {
    "resigning": lambda due: [(due, Leave())],
    "leaving a cup": lambda due: [(None, Forfeit(Team.RED if due else Team.BLUE))],
    "a claim": lambda due: [(None, Lapse()), (None, Lapse()), (1 - due, Claim())],
    "the clock": lambda _due: [(None, Lapse())] * 3,
}


def moved(match):
    position = match.position
    front = max(position.unmoved, key=lambda piece: position.field.depth(piece.team, piece.at))
    return after(match, (match.due, Move(front.id, (0 if front.team is Team.BLUE else 180,))))


def wins(match):
    assert match.is_over
    return {result.seat: result.won for result in results(match)}


@pytest.mark.parametrize("way", WAYS)
def test_giving_up_loses_from_ones_own_first_move_and_wins_from_two_turns_each(way):
    def given_up(match):
        return wins(after(match, *WAYS[way](match.due)))

    first, second = begun(), passed(begun(), 1)
    for match in (begun(SetUp.FULL), first, second, after(moved(first), (first.due, Undo()))):
        assert given_up(match) == {}
    for match in (moved(first), moved(second), passed(first, 2), moved(passed(first, 3))):
        assert given_up(match) == {match.due: False}
    assert given_up(passed(first, 4)) == {first.due: False, second.due: True}


def test_in_the_others_turn_only_ones_own_moves_matter():
    starter = begun().due
    assert wins(after(moved(begun()), (1 - starter, Leave()))) == {}
    assert wins(after(passed(begun(), 1), (starter, Leave()))) == {starter: False}


def test_a_draw_counts_once_each_side_has_had_two_turns():
    draws = [after(passed(begun(), turns), (0, OfferDraw()), (1, OfferDraw())) for turns in (3, 4)]
    assert [wins(match) for match in draws] == [{}, {0: False, 1: False}]


@pytest.mark.parametrize("turns", [2, 4])
def test_a_removal_from_a_cup_counts_for_nobody(turns):
    assert wins(after(passed(begun(), turns), (None, Forfeit(Team.BLUE, was_removed=True)))) == {}


def test_the_same_holds_against_the_computer():
    match = replace(begun(), computer="easy")
    assert [wins(after(passed(match, turns), (0, Leave()))) for turns in (0, 2, 4)] == [{}, {0: False}, {0: False}]


def test_a_game_with_a_guest_counts_for_both_or_neither():
    match = replace(begun(), has_guest=True)
    assert [wins(after(passed(match, turns), (0, Leave()))) for turns in (3, 4)] == [{}, {0: False, 1: True}]


def test_a_goal_in_the_first_turn_counts():
    match = begun()
    position = match.position
    kicker = position.team(Team.BLUE)[0]
    position = replace(
        position, pieces=(kicker,), turn=Team.BLUE, ball=Point(4.5, 9), contact=Contact(kicker.id, ball=True)
    )
    ended = after(replace(match, position=position), (0, Kick((0,))))
    assert ended.position.outcome.ending is Ending.GOAL
    assert [result.won for result in results(ended)] == [True, False]


@pytest.mark.parametrize(("is_own_turn", "turns"), [(True, 2), (False, 3)])
def test_an_offer_stands_through_the_other_sides_next_whole_turn(is_own_turn, turns):
    match = begun()
    match = after(match, (match.due if is_own_turn else 1 - match.due, OfferDraw()))
    assert passed(match, turns - 1).draw_offer is not None
    assert passed(match, turns).draw_offer is None
