import pytest

from bugbox.render.background import draw_paper, tablecloth
from bugbox.render.beetle.layout import Layout
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.table import bare_table, change_paper
from bugbox.render.palette import RED


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("most", [None, 6], ids=["its own table", "a table for six"])
def test_a_table_has_blank_sheets_and_a_spoilt_one_can_be_changed(players, most):
    layout = Layout.filling(Layout.seating(most or players).height, players)
    canvas, whole = bare_table(layout, players), tablecloth(layout.height)
    for slot in layout.slots(players):
        draw_paper(whole, slot.area)
    assert canvas.picture.tobytes() == round_palette().indexed(whole).tobytes()

    canvas.fill(slot.area, RED)
    change_paper(canvas, layout, players, slot)
    assert canvas.picture.tobytes() == round_palette().indexed(whole).tobytes()
