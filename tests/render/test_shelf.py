import pytest

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import BILLE, BRITISH
from bugbox.render.album.shelf import draw_shelf
from bugbox.render.names import Name
from tests.render.pictures import HARD_NAMES, changed, is_within, opened

KEPT = [(Design.surprise(seed, seed), BRITISH) for seed in range(7)]
OWNER = Name("Åse")


def test_the_shown_beetle_is_large_and_the_others_are_in_a_row_beneath():
    alone, shelf = opened(draw_shelf(OWNER, KEPT[2:3], 0, None)), draw_shelf(OWNER, KEPT, 2, None)
    left, top, right, bottom = changed(shelf, draw_shelf(OWNER, [*KEPT[:6], KEPT[0]], 2, None))
    assert (left > 700, top > alone.height) == (True, True)
    left, top, right, bottom = changed(shelf, draw_shelf(OWNER, [*KEPT[:2], (KEPT[2][0], BILLE), *KEPT[3:]], 2, None))
    assert right - left > 480
    assert bottom > alone.height > top


def test_the_favourite_is_marked_whether_it_is_shown_or_not():
    assert len({draw_shelf(OWNER, KEPT[:3], 0, favourite) for favourite in (None, 0, 1, 2)}) == 4


@pytest.mark.parametrize("name", HARD_NAMES)
def test_any_name_keeps_to_its_line(name):
    assert is_within(changed(*(draw_shelf(one, KEPT[:1], 0, 0) for one in (OWNER, name))), (44, 722, 820, 774))
