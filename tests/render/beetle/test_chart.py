import pytest
from msgspec.structs import replace

from bugbox.render.beetle.chart import draw_odds
from tests.render.beetle.tables import NAMES, dice, lobby, rolled
from tests.render.pictures import HARD_NAMES, changed, opened


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_chart_is_wide_and_follows_the_round(players):
    one, other = (draw_odds(rolled(lobby(players), dice(seed)), dict(enumerate(HARD_NAMES))) for seed in (1, 2))
    assert opened(one).width >= 2 * opened(one).height
    assert len(one) < 100_000
    assert changed(one, other)


def test_a_walkover_has_a_chart_even_before_the_first_roll():
    charts = [
        draw_odds(replace(match, round=match.round.without(0)), NAMES)
        for match in (rolled(lobby(2), []), rolled(lobby(2), dice(1, 30)))
    ]
    assert changed(*charts)


def test_an_unfinished_round_has_no_chart():
    with pytest.raises(ValueError, match="won round"):
        draw_odds(rolled(lobby(2), [6]), NAMES)


def won_without(seat, rolls):
    match = rolled(lobby(3), dice(1, rolls))
    position, faces = match.round.without(seat), dice(2)
    while position.winner is None:
        position = position.roll(next(faces))
    return replace(match, round=position)


def test_whoever_left_before_the_first_roll_is_not_in_the_key():
    match = won_without(1, 0)
    assert changed(draw_odds(match, NAMES), draw_odds(match, {**NAMES, 1: NAMES[4]})) is None


@pytest.mark.parametrize("rolls", [1, 20])
def test_whoever_left_later_has_a_line(rolls):
    match = won_without(1, rolls)
    recoloured = match.with_seat(replace(match.seats[1], look=6))
    left_edge = changed(draw_odds(match, NAMES), draw_odds(recoloured, NAMES))[0]
    assert left_edge < 150


def test_a_line_has_the_chosen_colour():
    match = rolled(lobby(3), dice(1))
    recoloured = match.with_seat(replace(match.seats[1], colour=6))
    assert changed(draw_odds(match, NAMES), draw_odds(recoloured, NAMES))[0] < 150
