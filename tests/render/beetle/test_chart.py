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
