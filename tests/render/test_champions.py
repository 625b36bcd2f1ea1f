from bugbox.render.champions import Award, draw_champions
from bugbox.render.names import Name
from tests.render.pictures import changed, opened


def drawn(count):
    names = [Name(f"Player {number}") for number in range(count)]
    return draw_champions("March 2030", [Award("Beetle", names, "3 wins"), Award("Bugball", names[:1], "1 win")])


def test_a_great_tie_is_counted_and_makes_the_picture_no_taller():
    three, many, more = map(drawn, (3, 40, 41))
    assert opened(three).size == opened(many).size
    assert changed(many, more)
    assert len(many) < 100_000
