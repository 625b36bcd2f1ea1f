"""The numbered choices are few, none is beaten by another, and their labels fit a phone."""

import math
from itertools import combinations, islice, permutations

import pytest
from msgspec.structs import replace

from benchmarks.promises import positions_of
from bugbox.bot.bugball import labels
from bugbox.games.bugball.actions import Kick, Move
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.position import Contact
from bugbox.games.bugball.tactics import sure_shot
from bugbox.language import LANGUAGES, speaking
from bugbox.sessions.bugball.choosing import picking_for
from bugbox.sessions.bugball.coach.hints import pointing_to
from bugbox.sessions.bugball.offers.kicks import pass_to
from bugbox.sessions.bugball.offers.offer import ground_gained, offer_of
from bugbox.sessions.bugball.offers.pushes import Feat, Gain
from bugbox.sessions.bugball.offers.subject import subject_of, subjects_for
from tests.bot import phone
from tests.games.bugball.tables import blue, played, red, table

HALF_A_ROW = (phone.WIDTH - 8) / 2


@pytest.fixture(scope="module")
def boards():
    found = (found for game in range(16) for found in islice(positions_of(game, 1), game % 2, None, 2))
    return [(position, who, picking_for(position, who).choices) for position, who in found if who]


def shown(position, who):
    offers = picking_for(position, who).choices
    return [labels.of_choice(number, offer, position) for number, offer in enumerate(offers, start=1)]


def kicking(ball, *pieces, **more):
    return table(ball, *pieces, contact=Contact(pieces[0].id, ball=True), **more)


def is_narrow(label):
    """With an emoji, since any choice may be the hint."""
    return phone._button_width({"label": label, "emoji": {"id": 1}}) <= HALF_A_ROW


def test_there_are_four_at_most_and_one_for_each_disc_landed_on(boards):
    assert any(len(subjects_for(position, who)) > 1 for position, who, _ in boards)
    for position, who, offers in boards:
        assert len(offers) <= 4
        if position.contact and offers[0].aim is not Aim.SCORE:
            assert {subject_of(offer.action) for offer in offers} == set(subjects_for(position, who))


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_labels_fit_side_by_side(boards, language):
    with speaking(language):
        found = {labels.of_choice(4, offer, position) for position, _, offers in boards for offer in offers}
    assert len(found) > 100
    assert [label for label in found if not is_narrow(label)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_so_do_the_longest_that_the_largest_field_can_have(language, monkeypatch):
    position = table((12.5, 11), blue("a", 12.5, 14), red("r", 12.5, 15), field=Field(16, 4, 5))
    move = offer_of(position, Move("a", (0,)))
    far = replace(move, aim=Aim.SPOT, about=None, puts_out=None, path=(position.ball,))
    kick = replace(far, action=Kick((0,)))
    push = replace(far, about="r", action=picking_for(played(position, move.action), "a").choices[0].action)
    offers = [move, push, replace(kick, aim=Aim.PASS, reached=1.0), replace(kick, goal=0.88)]
    offers += [replace(one, aim=aim) for one in (far, kick) for aim in Aim]
    with speaking(language):
        for feat in Feat:
            monkeypatch.setattr(labels, "gain_of", lambda *_, feat=feat: Gain(feat, 3))
            assert [label for one in offers if not is_narrow(label := labels.of_choice(4, one, position))] == []


def test_no_two_end_in_the_same_place(boards):
    for _, _, offers in boards:
        for one, other in combinations(offers, 2):
            assert subject_of(one.action) != subject_of(other.action) or math.dist(one.at, other.at) > 0.15


def test_no_pass_is_hopeless_or_beaten_in_every_way(boards):
    compared = 0
    for position, _, offers in boards:
        passes = [offer for offer in offers if offer.aim is Aim.PASS]
        assert all(offer.reached >= 0.5 for offer in passes)
        for one, other in permutations(passes, 2):
            compared += 1
            assert not (
                one.reached >= other.reached
                and one.own_goal <= other.own_goal
                and ground_gained(position, one) >= ground_gained(position, other) + 0.5
                and position.piece(one.about).kick >= position.piece(other.about).kick
            )
    assert compared > 10


def test_a_pass_that_is_too_poor_to_offer_can_still_be_asked_for():
    position = kicking(
        (4.5, 3), blue("a", 4.5, 2, (3, 3, 1), moved=True), blue("b", 4.5, 6.4, (1, 3, 3)), red("r", 0, 9)
    )
    assert Aim.PASS not in {offer.aim for offer in picking_for(position, "a").choices}
    assert 0 < pass_to(position, "b").reached < 0.5


def test_a_certain_goal_is_the_only_choice():
    position = kicking((4.5, 8), blue("a", 4.5, 7, moved=True), blue("b", 2, 7), red("r", 0, 0))
    assert shown(position, "a") == ["1 Score! 100%"]


def test_ground_gained_is_a_plus_for_either_side():
    up = kicking((4.5, 3), blue("a", 4.5, 2, moved=True), blue("b", 3, 6), red("r", 8, 9))
    turned = tuple(replace(one, team=one.team.other, at=one.at._replace(y=10 - one.at.y)) for one in up.pieces)
    down = replace(up, pieces=turned, ball=up.ball._replace(y=7), turn=Team.RED)
    assert shown(up, "a")[0] == shown(down, "a")[0] == "1 Pass +3 100%"


def test_a_risk_of_an_own_goal_is_on_the_button_and_in_a_line():
    position = kicking((4.5, 3), blue("a", 4.5, 4, moved=True), red("r", 0, 5))
    safe, risky = offer_of(position, Kick((90,))), offer_of(position, Kick((180, 180)))
    assert (labels.emoji_of(safe), labels.emoji_of(risky)) == (None, "⚠️")
    assert (labels.risks([safe]), labels.risks([safe, risky])) == ("", "⚠️ Own goal: 33% with 2")
    assert "own goal 33%" in labels.in_full(risky, position)


@pytest.mark.parametrize(
    ("ball", "tackler", "opponent", "label"),
    [
        ((8, 9), (1, 3), (1, 5), "Tackle: out!"),
        ((8, 1), (4.5, 7), (4.5, 8.6), "Tackle off goal"),
        ((8, 5), (4.5, 3), (4.5, 5), "Tackle off ball"),
        ((4.5, 0.9), (2.5, 7), (4.5, 7), "Tackle aside"),
        ((8.4, 0.6), (4, 3), (4, 5), "Tackle 2 back"),
    ],
)
def test_a_tackle_says_what_it_achieves(ball, tackler, opponent, label):
    position = table(ball, blue("a", *tackler), red("r", *opponent))
    assert label in [one[2:] for one in shown(position, "a")]


def test_whoever_blocks_a_team_mates_shot_is_offered_a_step_aside():
    crowd = [red(f"r{x}", x, y) for x, y in ((1.5, 8), (7.5, 8), (2, 6.5))]
    position = table((4.5, 7.5), blue("a", 4.5, 8.6, (3, 3, 1)), blue("b", 4.5, 5, (3, 3, 2)), *crowd)
    assert not sure_shot(position, position.piece("b"))
    steps = [one for one in picking_for(position, "a").choices if one.aim not in (Aim.BALL, Aim.OPPONENT)]
    assert any(sure_shot(played(position, step.action), position.piece("b")) for step in steps)


def test_the_hint_is_among_the_four():
    position = table((4.5, 5), blue("a", 4.5, 3), blue("b", 0, 0), red("r", 2, 3), red("s", 7, 3))
    assert len(picking_for(position, "a").choices) == 4
    picking = pointing_to(position, Move("a", (140,)), leads_to_a_goal=False)
    assert len(picking.choices) == 4
    assert picking.choices[picking.hint.choice].action == Move("a", (140,))
