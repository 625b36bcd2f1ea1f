from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from bugbox.render.names import Name
from bugbox.render.palette import WHITE
from bugbox.render.text import Style, fit, measure, shortened, wrap, write, write_name, write_wrapped
from tests.render.pictures import HARD_NAMES, is_within

STYLE = Style(30, WHITE, heavy=True)


def inked(writer, *arguments, mode="RGB"):
    picture = Image.new(mode, (600, 200))
    writer(picture, (300, 100), *arguments)
    return picture


def test_text_shrinks_before_it_is_cut():
    natural = measure("Grandmother", 30, True)
    assert fit("Grandmother", 30, True, natural) == ("Grandmother", 30)
    text, size = fit("Grandmother", 30, True, natural * 0.8)
    assert (text, size < 30) == ("Grandmother", True)
    text, size = fit("Grandmother", 30, True, natural * 0.5)
    assert text.startswith("Gra")
    assert text.endswith("her")
    assert "…" in text


@pytest.mark.parametrize("width", [90, 148, 340])
def test_names_that_differ_only_at_the_end_differ_when_cut(width):
    start = "Bartholomew Maximilian the Third"
    names = [Name(start + end).legible() for end in ("", " 2", " 3", " (bart_k)", " (bart_m)")]
    assert len({fit(name, 30, True, width) for name in names}) == len(names)
    assert len({inked(write_name, name, STYLE, "centre", width).tobytes() for name in names}) == len(names)


@pytest.mark.parametrize("sign", ["🇳🇴", "👍🏽", "👨\u200d👩\u200d👧", "กั"])
def test_a_cut_splits_no_sign(sign):
    assert shortened(sign * 9, 3) == f"{sign}…{sign}{sign}"


@pytest.mark.parametrize("writer", [write, write_name, write_wrapped])
@pytest.mark.parametrize("name", HARD_NAMES)
def test_nothing_is_written_outside_the_room_given(writer, name):
    box = inked(writer, name.legible(), STYLE, "centre", 140).getbbox()
    assert is_within(box, (228, 66, 372, 134))


@pytest.mark.parametrize(("align", "edge"), [("left", 0), ("right", 2)])
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_text_starts_or_ends_at_its_anchor(align, edge, mode):
    assert inked(write, "Hello", STYLE, align, mode=mode).getbbox()[edge] == pytest.approx(300, abs=3)


def test_wrapping_keeps_every_word_and_fills_each_line():
    assert wrap("one two three four", STYLE, measure("three four", 30, True)) == ["one two", "three four"]


def test_threads_write_what_one_thread_would():
    def written(number):
        return inked(write, f"Αλέξης {number}", STYLE).tobytes()

    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(written, range(30)))
    # A letter that no font has changes the cache's key and nothing else.
    alone = [inked(write, f"Αλέξης {number}\U0010fffd", STYLE).tobytes() for number in range(30)]
    assert together == alone
