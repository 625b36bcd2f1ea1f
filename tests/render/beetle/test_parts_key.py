import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bugbox.games.beetle.parts import BILLE, TABLES, Beetle
from bugbox.render.beetle.layout import Layout
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.parts_key import CARD, draw_parts_key
from bugbox.render.canvas import Canvas
from bugbox.render.palette import INK, PAPER
from tests.render.pictures import is_within, pixels_of


def key(beetle, table=BILLE, players=3):
    paper = Layout.seating(players).format
    canvas = Canvas(round_palette().indexed(Image.new("RGB", (paper.width, paper.height), PAPER)), round_palette())
    draw_parts_key(canvas, paper.parts_key, table, beetle, 0)
    return canvas.picture.convert("RGB")


def inked(picture):
    return ImageChops.difference(picture, Image.new("RGB", picture.size, PAPER)).getbbox()


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_key_keeps_to_its_area_and_changes_with_every_part_until_it_is_empty(players, table):
    beetle, seen = Beetle(), set()
    for part in table.parts:
        for _ in range(table.whole.count(part)):
            picture = key(beetle, table, players)
            assert is_within(inked(picture), Layout.seating(players).format.parts_key)
            seen.add(picture.tobytes())
            beetle = beetle.plus(part)
    assert len(seen) == table.whole.size
    assert inked(key(beetle, table, players)) is None


def test_only_what_can_be_drawn_now_lies_on_a_card():
    picture = key(Beetle())
    body, others = picture.crop((0, 0, 56, picture.height)), picture.crop((58, 0, *picture.size))
    assert pixels_of(body, CARD) > 1000
    assert pixels_of(others, CARD) < 50


def test_the_last_part_is_drawn_larger_than_one_of_many():
    assert pixels_of(key(replace(BILLE.whole, body=0)), INK) > 2 * pixels_of(key(Beetle()), INK)
