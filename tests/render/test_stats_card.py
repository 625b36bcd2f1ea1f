import pytest

from bugbox.render.beetle.art import portrait
from bugbox.render.names import Name
from bugbox.render.stats_card import FactPanel, draw_stats
from tests.render.pictures import HARD_NAMES, changed, opened

FACTS = tuple((f"Longest wait number {number}", "1040?") for number in range(11))


def drawn(*panels, name=HARD_NAMES[1]):
    return draw_stats(name, portrait(3, 320), panels)


@pytest.mark.parametrize("count", [2, 3])
def test_the_fullest_card_is_small_and_not_tall(count):
    data = drawn(*[FactPanel("Bugball", FACTS, tuple(1000 + step % 7 * 9 for step in range(50)))] * count)
    assert len(data) < 100_000
    assert opened(data).height <= opened(data).width * 1.25


def test_a_chart_needs_two_points_and_follows_them():
    none, one, flat, rising = (
        drawn(FactPanel("Beetle", ()), FactPanel("Bugball", FACTS[:4], series))
        for series in ((), (1000,), (1000, 1000), (1000, 1040))
    )
    assert one == none
    assert opened(flat).height > opened(none).height
    assert changed(flat, rising)


def test_the_name_and_the_last_fact_show():
    panels = FactPanel("Beetle", FACTS), FactPanel("Bugball", FACTS)
    assert changed(drawn(*panels), drawn(*panels, name=Name("Åse")))
    assert changed(drawn(*panels), drawn(panels[0], FactPanel("Bugball", FACTS[:8])))


@pytest.mark.parametrize("figures", [(), FACTS[:1]])
def test_a_fact_without_a_value_is_a_sentence_shown_to_its_end(figures):
    start = "No games have been played here yet, so challenge a friend or the "
    one, other = (
        drawn(FactPanel("Beetle", ((start + end, ""), *figures)), FactPanel("Bugball", ()))
        for end in ("robot", "snail")
    )
    assert changed(one, other)
