from itertools import groupby

import pytest
from PIL import ImageChops

from bugbox.games.bugball.field import GOALS, LENGTHS, WINGS, Field, Team
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.chance import Luck
from bugbox.render.bugball.comparison import Sketch, draw_comparison
from bugbox.render.bugball.graph import Stretch, draw_graph
from bugbox.sessions.bugball.puzzles.lessons import lesson
from bugbox.sessions.bugball.puzzles.weighing import play_of
from tests.render.pictures import opened


def changed(before, after):
    """The box round what differs clearly. Each file has a palette of its own, so all may differ a little."""
    return ImageChops.difference(opened(before), opened(after)).convert("L").point(lambda level: level > 40).getbbox()


def graph(**changes):
    level = Stretch(1, Team.RED, 0.75, 0.75, is_luck=False, is_named=False)
    return draw_graph([level._replace(**changes)], Team.BLUE)


def test_luck_is_dotted_and_a_choice_is_not_even_without_colour():
    def pieces(file):
        grey = opened(file).convert("L")
        return sum(is_ink for is_ink, _run in groupby(grey.getpixel((x, 220)) < 190 for x in range(200, 700)))

    assert pieces(graph()) == 1
    assert pieces(graph(is_luck=True)) > 20


def test_a_named_turn_has_its_number_above_the_line():
    _left, top, _right, _bottom = changed(graph(), graph(is_named=True))
    assert top < 180


@pytest.mark.parametrize("turns", [2, 100])
def test_named_turns_at_the_very_top_and_bottom_stay_on_the_paper(turns):
    def drawn(*, is_named):
        teams = [Team.BLUE, Team.RED]
        line = [Stretch(901 + n, teams[n % 2], 1, 0, False, is_named and n >= turns - 3) for n in range(turns)]
        return draw_graph(line, Team.BLUE)

    left, top, right, bottom = changed(drawn(is_named=False), drawn(is_named=True))
    assert (left > 16, top > 84, right < 848, bottom < 535) == (True,) * 4


def test_each_field_shows_its_own_play_and_threat():
    tackle = lesson(4)
    still = Sketch("Played", "21%", tackle.start, ())
    scoring = still._replace(events=play_of(tackle.start, tackle.solution).events)
    threatened = still._replace(threats=[(tackle.start.team(Team.RED)[0].id, tackle.start.ball)])
    plain = draw_comparison(still, still)
    middle = opened(plain).width / 2
    assert changed(plain, draw_comparison(still, scoring))[0] > middle
    assert changed(plain, draw_comparison(threatened, still))[2] < middle


@pytest.mark.parametrize("field", [Field(LENGTHS[-1], GOALS[0], WINGS[0]), Field(LENGTHS[0], GOALS[-1], WINGS[-1])])
def test_two_fields_of_any_shape_are_no_taller_than_wide(field):
    sketch = Sketch("Played", "21%", random_deal(field, Luck(1)), ())
    picture = opened(draw_comparison(sketch, sketch))
    assert picture.height / picture.width < 1
