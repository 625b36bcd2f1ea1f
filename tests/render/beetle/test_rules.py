from bugbox.games.beetle.parts import TABLES
from bugbox.render.beetle.rules import draw_rules


def test_each_table_has_its_own_small_picture():
    pictures = {draw_rules(table) for table in TABLES.values()}
    assert len(pictures) == len(TABLES)
    assert all(len(picture) < 100_000 for picture in pictures)
