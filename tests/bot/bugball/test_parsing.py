import pytest

from bugbox.bot.bugball.parsing import read_flips, read_spot
from bugbox.bot.chat.words import Notice
from bugbox.games.bugball.field import Field
from bugbox.language import speaking


@pytest.mark.parametrize(
    ("language", "typed", "flips"),
    [
        ("en", "0 45 90", (0, 45, 90)),
        ("en", "n, ne, e", (0, 45, 90)),
        ("en", "North-East  LEFT ↓", (45, 270, 180)),
        ("en", "22.5°", (22.5,)),
        ("en", "22.5 º, −90°", (22.5, 270)),
        ("en", "0,45,90", (0, 45, 90)),
        ("en", "0,45", (0, 45)),
        ("en", "22.5,45", (22.5, 45)),
        ("en", "22,5°", (22.5,)),
        ("en", "720", (0,)),
        ("en", "1e-05", (0.00001,)),
        ("en", "nord itä", (0, 90)),
        ("nb", "22,5", (22.5,)),
        ("nb", "22,25; 90", (22.25, 90)),
        ("nb", "0, 45", (0, 45)),
        ("nb", "n nø ø sø s sv v nv", (0, 45, 90, 135, 180, 225, 270, 315)),
        ("nb", "opp høyre e", (0, 90, 90)),
        ("fi", "22,5 90", (22.5, 90)),
        ("fi", "pohjoinen koillinen itä kaakko etelä lounas länsi luode", (0, 45, 90, 135, 180, 225, 270, 315)),
        ("fi", "ylös vasen east", (0, 270, 90)),
    ],
)
def test_flips(language, typed, flips):
    with speaking(language):
        assert read_flips(typed, language) == pytest.approx(flips)


@pytest.mark.parametrize(
    ("language", "board", "typed", "named"),
    [
        ("en", "en", "22,5", "two ways"),
        ("en", "en", "22,5,90", "two ways"),
        ("en", "fi", "n e", "Flip 2: “e” can mean 90° or 180°"),
        ("fi", "fi", "e", "180°"),
        ("nb", "nb", "0,45", "22.5"),
        ("en", "en", "nan", "Flip 1"),
        ("en", "en", "0 1e999", "Flip 2"),
        ("en", "en", " , ", "Flip 1"),
    ],
)
def test_flips_that_cannot_be_read_one_way_are_refused(language, board, typed, named):
    with speaking(language), pytest.raises(Notice, match=named):
        read_flips(typed, board)


@pytest.mark.parametrize(
    "typed", ["e7", "E 7", " e-7", "4.5 6.5", "4.5,6.5", "(4.5, 6.5)", "4,5 6,5", "4,5;6,5", "4,5,6,5"]
)
def test_spots(typed):
    assert read_spot(typed, Field())[0] == (4.5, 6.5)


@pytest.mark.parametrize(
    ("typed", "named"), [("j1", "a1 to i10"), ("a0", "a1 to i10"), ("4,5,6", "two ways"), ("7", "can't read")]
)
def test_bad_spots(typed, named):
    with pytest.raises(Notice, match=named):
        read_spot(typed, Field())
