import pytest
from msgspec.structs import replace

from bugbox.games.beetle.parts import BILLE, BRITISH, Beetle
from bugbox.render.beetle.awards import awards


@pytest.mark.parametrize(
    ("table", "beetle", "prize"),
    [
        (BILLE, Beetle(), "Best egg"),
        (BILLE, Beetle(body=1), "Best potato"),
        (BILLE, Beetle(body=1, leg=6), "Headless wonder"),
        (BILLE, Beetle(body=1, head=1, leg=2, eye=1), "Best wink"),
        (BILLE, replace(BILLE.whole, leg=5), "So close!"),
        (BILLE, replace(BILLE.whole, antenna=0), "No signal"),
        (BRITISH, BILLE.whole, "Most promising"),
    ],
)
def test_a_prize_is_for_what_the_beetle_lacks(table, beetle, prize):
    assert awards(table, {3: beetle}) == {3: prize}


def test_like_beetles_get_different_prizes_while_there_are_any_that_fit():
    assert len(set(awards(BILLE, dict.fromkeys(range(5), Beetle(body=1, head=1, leg=3))).values())) == 5
    assert set(awards(BILLE, dict.fromkeys(range(5), Beetle())).values()) == {"Best egg", "Most patient"}
