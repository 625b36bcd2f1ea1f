"""A button does what its label says."""

import math

import pytest

from benchmarks.promises import Audit, audit, square_buttons, true_chances
from bugbox.bot.bugball import labels
from bugbox.games.bugball.actions import Move
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Contact
from bugbox.sessions.bugball.choosing import picking_for
from bugbox.sessions.bugball.offers.kicks import pass_to
from bugbox.sessions.bugball.offers.moves import move_offers
from tests.games.bugball.tables import STANDARD, blue, played, red, table

CROWD = table(
    (0.5238, 2.876),
    blue("bram", 1.9031, 5.0909, (3, 5, 1)),
    red("wump", 4.4914, 9.4732, (1, 5, 5)),
    blue("grom", 0.8084, 5.2487, (2, 5, 2)),
    red("ember", 1.3599, 9.2349, (2, 3, 4)),
    blue("hop", 1.5892, 3.2759, (2, 1, 5)),
    red("tusk", 3.4978, 5.7432, (2, 4, 3)),
    blue("moss", 3.2202, 8.5107, (3, 4, 2)),
    red("fizz", 0.608, 6.9395, (4, 4, 1)),
    blue("pip", 2.079, 1.6344, (3, 2, 3)),
    red("zip", 2.6168, 6.38, (4, 2, 2)),
)


def numbered(position, who):
    return {labels.in_full(offer, position): offer for offer in picking_for(position, who).choices}


def in_column(position, who, column):
    return dict(square_buttons(position, who, column))


def test_every_button_in_real_games_keeps_its_promise():
    found = audit(games=18, seed=0, every=3)
    assert not found.broken
    assert len(found.checked) == 16, "a promise was never put to the test"
    assert found.checked["the chance of a pass is right"] > 50


def test_a_pass_into_a_crowd_is_not_called_certain():
    position, found = played(CROWD, Move("pip", (308.6009,))), Audit()
    found.board(position, "pip")
    assert not found.broken
    to_grom = pass_to(position, "grom")
    assert to_grom.reached < 1
    assert to_grom.reached == pytest.approx(true_chances(position, to_grom.at, "grom", 6000)["pass"], abs=0.03)


def test_a_pass_that_cannot_fail_says_so():
    pieces = blue("pip", 4.5, 2, moved=True), blue("zip", 2, 5, (4, 2, 2)), red("hop", 8, 9)
    assert "Pass to Zip +3 100%" in numbered(table((4.5, 3), *pieces, contact=Contact("pip", ball=True)), "pip")


def test_a_pass_winds_round_those_who_block_every_straight_one():
    wall = red("tusk", 4, 4.2), red("hop", 5.5, 4.2), red("moss", 2.6, 4)
    pieces = blue("pip", 4.5, 2, (3, 2, 5), moved=True), blue("fizz", 4.7, 6, (1, 4, 1)), *wall
    position = table((4.5, 3), *pieces, contact=Contact("pip", ball=True))
    [offer] = [offer for offer in picking_for(position, "pip").choices if offer.aim is Aim.PASS]
    assert true_chances(position, offer.at, "fizz", 500)["pass"] > 0.9


def test_a_team_mates_square_is_not_offered():
    position = table((7, 7), blue("grom", 4.5, 0.5, (2, 5, 2)), blue("pip", 4.5, 1.5), red("hop", 1, 9))
    assert not {"e1", "e2"} & in_column(position, "grom", "e").keys()
    assert "d2" in in_column(position, "grom", "d")


def test_a_push_is_named_by_where_it_comes_to_rest():
    pieces = blue("tusk", 5.5, 2.5, (2, 4, 3), moved=True), blue("pip", 7.6, 3.2), red("hop", 5.5, 3.5, (2, 1, 5))
    position = table((7.4, 5.2), *pieces, contact=Contact("tusk", ("hop",)))
    pushes = {label: offer for column in "fgh" for label, offer in in_column(position, "tusk", column).items()}
    assert "h4" not in pushes
    assert len(pushes) > 8
    for label, offer in pushes.items():
        assert square_of(STANDARD, played(position, offer.action).piece("hop").at) == label


def test_rounding_does_not_choose_the_side_of_a_line():
    assert {square_of(STANDARD, Point(math.nextafter(4, way), math.nextafter(3, way))) for way in (0, 9)} == {"e4"}


def test_a_run_is_called_upfield_only_if_no_other_goes_further():
    wide = table((8.5, 1), blue("pip", 5.5, 6.5), blue("zip", 4.5, 0.5), red("hop", 1, 9))
    assert "Run upfield" not in numbered(wide, "pip")
    assert any(label.startswith("To ") for label in numbered(wide, "pip"))
    straight = table((4.5, 5), blue("pip", 4.5, 6.3, (1, 2, 3)), blue("zip", 4.5, 0.5), red("hop", 1, 9))
    offers = numbered(straight, "pip")
    assert offers["Run upfield"].at.y == max(offer.at.y for offer in offers.values())


def test_nobody_guards_the_goal_from_midfield():
    def moves(y):
        position = table((8, 9), blue("pip", 4.5, y), blue("zip", 1, 9), red("hop", 6, 7))
        return [labels.in_full(offer, position) for offer in move_offers(position, "pip")]

    assert "Guard goal" in moves(4)
    assert "Guard goal" not in moves(7.5)
    assert "To e5" in moves(7.5)
