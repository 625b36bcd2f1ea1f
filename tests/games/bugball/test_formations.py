import math
from itertools import product

import pytest
from msgspec.structs import replace

from benchmarks.first_turn import first_turn_goals
from bugbox.games.bugball.actions import LineUp, PlaceBall
from bugbox.games.bugball.characters import ROSTER
from bugbox.games.bugball.computer.finishing import certain_goal
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.formations import Formation, arrange, ball_spots, formation_spots, quick_start
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.setting_up import check_formation, new_position
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.chance import Luck
from tests.games.bugball.tables import FIELDS, STANDARD, played


def test_every_formation_is_legal_on_all_108_fields_for_any_size_of_team():
    assert len(FIELDS) == 108
    for field, team, formation in product(FIELDS, Team, Formation):
        spots = formation_spots(field, team, formation)
        assert len(spots) == 5
        for size in range(1, 6):
            check_formation(field, team, dict(enumerate(spots[:size])))


@pytest.mark.parametrize("formation", Formation)
def test_suggested_ball_spots_are_legal_and_give_no_goal_away(formation):
    for seed, field in enumerate(FIELDS):
        position = random_deal(field, Luck(seed))
        for _ in Team:
            position = played(position, LineUp(arrange(position, formation)))
        spots = ball_spots(position)
        assert 3 <= len(spots) <= 5
        for at in spots:
            assert math.dist(at, (field.width / 2, field.length / 2)) > 0.9
            assert certain_goal(played(position, PlaceBall(at))) is None


@pytest.mark.parametrize(
    ("field", "way"), [(Field(8, 3, 2), "dealt"), (Field(8, 3, 2), "drafted"), (Field(8, 4, 2), "dealt")]
)
def test_the_starter_does_not_score_at_once_on_a_short_field(field, way):
    assert first_turn_goals(field, way, Level.HARD, games=12, seed=1) == 0


def test_quick_start_deals_varied_teams_of_like_totals():
    start, hands = new_position(STANDARD, Team.RED), set()
    for seed in range(30):
        position = played(start, *quick_start(start, Luck(seed)))
        assert (position.phase, position.turn) == (Phase.PLAY, Team.RED)
        blue, red = (sum(piece.speed + piece.kick for piece in position.team(team)) for team in Team)
        assert abs(blue - red) <= 4
        hands.add(frozenset(piece.id for piece in position.team(Team.BLUE)))
    assert len(hands) >= 20


def test_quick_start_gives_the_starter_the_odd_character():
    start = replace(new_position(STANDARD, Team.RED), pool=ROSTER[:3])
    position = played(start, *quick_start(start, Luck(1)))
    assert [len(position.team(team)) for team in (Team.RED, Team.BLUE)] == [2, 1]
