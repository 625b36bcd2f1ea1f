import pytest
from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Kick
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.match import OPPONENT, Accept, Claim, Lapse, Leave, Match, OfferDraw, SetUp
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
    "resigning": lambda _due: [(0, Leave())],
    "a draw": lambda _due: [(0, OfferDraw()), (1, OfferDraw())],
    "a claim": lambda due: [(None, Lapse()), (None, Lapse()), (1 - due, Claim())],
    "the clock": lambda _due: [(None, Lapse())] * 3,
}


@pytest.mark.parametrize("way", WAYS)
def test_giving_up_counts_once_each_side_has_had_two_turns(way):
    for match, counted in ((begun(SetUp.FULL), 0), (passed(begun(), 3), 0), (passed(begun(), 4), 2)):
        ended = after(match, *WAYS[way](match.due))
        assert (ended.is_over, len(results(ended))) == (True, counted)


def test_the_same_holds_against_the_computer():
    match = replace(begun(), computer="easy")
    assert [len(results(after(passed(match, turns), (0, Leave())))) for turns in (3, 4)] == [0, 1]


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
