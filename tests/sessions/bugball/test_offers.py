import math
from random import Random

import pytest
from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Kick, Move
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.events import Moved, Pushed
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.map import square_centre, square_of
from bugbox.games.bugball.position import Contact, Phase
from bugbox.games.bugball.routes import route_move
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.bugball.tactics import approaches
from bugbox.games.chance import Luck
from bugbox.sessions.bugball.choosing import picking_for, picking_in_column
from bugbox.sessions.bugball.offers.crawling import Crawling
from bugbox.sessions.bugball.offers.kicks import kick_offers, pass_to
from bugbox.sessions.bugball.offers.offer import offer_of
from bugbox.sessions.bugball.offers.passes import shortcuts
from bugbox.sessions.bugball.offers.reaching import near_ball, threats
from bugbox.sessions.bugball.offers.rest import rest_of_the_turn
from bugbox.sessions.bugball.offers.shortlist import MOST_CHOICES
from bugbox.sessions.bugball.offers.squares import columns_in_reach
from bugbox.sessions.bugball.offers.subject import Deed, Subject
from tests.games.bugball.tables import blue, goalmouth_scramble, played, red, table

KINDS = [
    *(Aim.BALL, Aim.CHASE, Aim.OPPONENT, Aim.GUARD, Aim.BLOCK, Aim.ATTACK),
    *(Aim.SCORE, Aim.SHOOT, Aim.PASS, Aim.CLEAR, Aim.OVER_THE_EDGE, Aim.AWAY, Aim.SPOT),
]


@pytest.fixture(scope="module")
def positions():
    """From three games between normal computers."""
    found = []
    for seed in range(3):
        luck = Luck(seed)
        position = random_deal(Field(), luck)
        while not position.outcome and position.turn_number < 9:
            for action in advise(position, Level.NORMAL, seed):
                found += [position] * (position.phase is Phase.PLAY and not position.returning)
                position = play(position, action, luck).position
    return found


def kicking(ball, *pieces):
    return table(ball, *pieces, contact=Contact(pieces[0].id, ball=True))


def ends_of(position, kick, count):
    luck = Luck(1)
    return [play(position, kick, luck).position for _ in range(count)]


def test_the_chance_of_an_open_goal_is_the_share_of_arrows_that_reach_it():
    position = kicking((4.5, 7), blue("a", 4.5, 6, moved=True), red("r", 0, 5))
    assert offer_of(position, Kick((0, 0))).goal == pytest.approx(math.acos(0.5) / math.pi, abs=0.001)
    position = kicking((4.5, 3), blue("a", 4.5, 4, moved=True), red("r", 0, 5))
    backwards = offer_of(position, Kick((180, 180)))
    assert (backwards.goal, backwards.own_goal) == (0, 0.333)
    assert offer_of(position, Kick((180, 180, 180))).own_goal == 1


def test_the_chance_of_a_shot_into_a_crowd_is_what_the_rules_give():
    shots = ((seed, goalmouth_scramble(Random(seed), kick_open=True)) for seed in range(30))
    shots = [(position, first) for _, position in shots if (first := kick_offers(position)[0]).aim is Aim.SHOOT]
    shots = [(position, shot) for position, shot in shots if shot.goal > 0.1][:4]
    assert len(shots) == 4
    for position, shot in shots:
        ends = ends_of(position, shot.action, 2500)
        assert sum(bool(end.outcome and end.outcome.winner is Team.BLUE) for end in ends) / 2500 == pytest.approx(
            shot.goal, abs=0.03
        )


def test_a_small_chance_through_a_crowd_is_not_taken_for_none():
    position = goalmouth_scramble(Random(84), kick_open=True)
    crawling = Crawling(position)
    for offer in kick_offers(position):
        if offer.goal < 1:
            assert offer.goal == pytest.approx(crawling.roughly(spot_of(offer.at), 3000).goal, abs=0.02)


def test_no_square_gives_a_much_better_chance_than_the_shot():
    compared = 0
    for seed in range(25):
        position = goalmouth_scramble(Random(seed), kick_open=True)
        if (shot := kick_offers(position)[0]).aim is Aim.SHOOT:
            columns = columns_in_reach(position, [Subject(Deed.KICK)])
            squares = [offer for column in columns for offer in picking_in_column(position, "b0", column).choices]
            assert max(offer.goal for offer in squares) < shot.goal + 0.06
            compared += 1
    assert compared > 5


def test_a_pass_that_risks_an_own_goal_gives_way_to_a_safe_one():
    mates = blue("keeper", 4, 1.37, (1, 5, 5)), blue("runner", 3.5, 2.24)
    position = kicking((2, 1.5), blue("a", 1.9, 2.5, (4, 2, 2), moved=True), *mates, red("r", 8, 9))
    offers = kick_offers(position)
    assert pass_to(position, "keeper").own_goal >= 0.05
    passes = [(offer.about, offer.own_goal >= 0.05) for offer in offers if offer.aim is Aim.PASS]
    assert passes == [("runner", False)]


def test_no_pass_is_certain_if_it_may_end_in_a_goal(positions):
    passes = [offer for position in positions for offer in kick_offers(position) if offer.aim is Aim.PASS]
    assert any(offer.own_goal for offer in passes)
    assert all(offer.reached + offer.goal + offer.own_goal < 1 + 1e-9 for offer in passes)


def test_there_is_a_pass_to_everyone_who_has_yet_to_move_and_could_get_it():
    mates = (
        blue("near", 2, 4),
        blue("edge", 8.5, 6.5, (1, 3, 3)),
        blue("far", 1, 9.9, (1, 3, 3)),
        blue("done", 5, 5, moved=True),
    )
    position = kicking((4, 3), blue("a", 4, 2, (3, 3, 4), moved=True), *mates, red("r", 4, 9.5))
    passes = {mate.id: offer for mate in mates if (offer := pass_to(position, mate.id))}
    assert list(passes) == ["near", "edge"]
    assert passes["near"].reached > 0.95
    ends = ends_of(position, passes["edge"].action, 300)
    reached = sum(any(approaches(end, "edge", end.ball)) for end in ends) / 300
    assert 0.1 < reached < 0.9
    assert passes["edge"].reached == pytest.approx(reached, abs=0.08)


def test_a_strong_kicker_is_offered_no_feeble_kick_upfield():
    wall = [red(f"r{x}", x, 5.4) for x in (2.5, 3.5, 4.5, 5.5, 6.5)]
    offers = kick_offers(kicking((4.5, 3), blue("a", 4.5, 2, (2, 1, 5), moved=True), *wall))
    assert offers
    assert all(math.dist(offer.at, (4.5, 3)) > 2.5 for offer in offers)


@pytest.mark.parametrize(("x", "is_out"), [(1, True), (4, False)])
def test_a_tackle_says_whether_it_puts_them_out(x, is_out):
    position = table((8, 9), blue("a", x, 3), red("r", x, 5))
    [tackle] = [offer for offer in picking_for(position, "a").choices if offer.aim is Aim.OPPONENT]
    pushes = picking_for(played(position, tackle.action), "a").choices
    assert tackle.puts_out is is_out
    assert (played(position, tackle.action, pushes[0].action).piece("r").at is None) is is_out


def test_choices_are_legal_in_a_steady_order_and_never_filler(positions):
    for position in positions:
        who = position.contact.who if position.contact else position.unmoved[0].id
        offers = picking_for(position, who).choices
        assert len(offers) <= MOST_CHOICES
        for kind in {(type(offer.action), getattr(offer.action, "whom", "")) for offer in offers}:
            order = [
                KINDS.index(one.aim) for one in offers if (type(one.action), getattr(one.action, "whom", "")) == kind
            ]
            assert order == sorted(order)
        for offer in offers:
            _, (event, *_) = play(position, offer.action, Luck(0))
            assert event.path[-1] == pytest.approx(offer.path[-1], abs=1e-5)
            if isinstance(event, Moved | Pushed) and offer.aim not in (Aim.BALL, Aim.OPPONENT, Aim.OVER_THE_EDGE):
                assert 0 < event.rest.x < 9
                assert 0 < event.rest.y < 10
                assert math.dist(event.rest, event.path[0]) > 0.7


def test_every_square_whose_centre_can_be_reached_is_under_its_column():
    position = table((8, 9), blue("a", 4.2, 4.4), blue("b", 5.5, 4.5), red("r", 4.5, 6.5))
    offered = {
        square_of(position.field, offer.path[-1]): offer
        for column in columns_in_reach(position, [Subject(Deed.MOVE, "a")])
        for offer in picking_in_column(position, "a", column).choices
    }
    centres = {f"{column}{row}": square_centre(column, row) for column in "abcdefghi" for row in range(1, 11)}
    reachable = {square for square, centre in centres.items() if route_move(position, "a", centre)}
    assert len(reachable) > 20
    assert reachable - offered.keys() == {"e5", "f5"}, "only its own square and a team-mate's"
    assert offered["e7"].aim is Aim.OPPONENT
    assert played(position, offered["c3"].action).piece("a").at == pytest.approx(centres["c3"])


def test_the_rest_only_move_and_end_the_turn(positions):
    for position in positions:
        later = position
        for action in rest_of_the_turn(position):
            assert isinstance(action, Move | EndTurn)
            later, events = play(later, action, Luck(0))
            assert not any(event.hit or event.hit_ball for event in events if isinstance(event, Moved))
        assert (later.turn_number, later.ball) == (position.turn_number + 1, position.ball)


def test_the_rest_cover_the_goal_and_close_in():
    team = [blue(who, x, 3) for who, x in zip("abcde", (0.5, 2.5, 4.5, 6.5, 8.5), strict=True)]
    position = table((2, 5), *team, red("r", 4, 9))
    spots = [piece.at for piece in played(position, *rest_of_the_turn(position)).team(Team.BLUE)]
    assert sum(at.y < 1.5 and 2.5 < at.x < 6.5 for at in spots) == 2
    assert sum(math.dist(at, position.ball) < 2.5 for at in spots) >= 2


def test_the_shortcut_keeps_the_best_kicker_for_last_unless_they_can_score():
    def first(y):
        position = table((4.5, y), blue("best", 6, y + 1, (2, 1, 5)), blue("other", 3, y, (3, 2, 3)), red("r", 0, 0))
        return [piece.id for piece in shortcuts(position, near_ball(position))]

    assert (first(3), first(5)) == (["other", "best"], ["best"])


def test_threats_are_those_who_could_land_on_the_ball():
    out = replace(red("out", 0, 0), at=None)
    others = red("near", 6, 7), red("far", 8.9, 1), red("shut in", -0.5, 10.5, (4, 1, 1))
    position = table((2.5, 8), blue("a", 0.5, 10.5), blue("b", -0.5, 9.5), blue("c", 0.4, 9.4), out, *others)
    assert threats(position) == ("out", "near")
