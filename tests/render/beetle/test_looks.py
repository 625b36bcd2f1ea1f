from bugbox.games.beetle.match import COLOURS
from bugbox.render.beetle.looks import colour_name


def test_every_colour_has_its_own_name():
    assert len({colour_name(colour) for colour in range(COLOURS)}) == COLOURS
