from types import SimpleNamespace

import pytest

from bugbox.bot.faces.footnotes import few_of, footnotes


def test_a_note_with_no_room_gives_way_to_a_later_one_that_fits():
    assert footnotes(["first", "", "long " * 12, "short", "late"], 2) == "-# first\n-# short"


def test_a_note_is_as_long_as_it_is_shown():
    assert footnotes(["**" + "\\*" * 40 + "**"], 1)
    assert not footnotes(["x" * 30 + "<t:1:R>"], 1)


@pytest.mark.parametrize(
    ("names", "told"),
    [([], ""), (["Ada", "Ben", "Cy"], "Ada, Ben, and Cy"), (["W" * 30, "Ben", "Cy"], f"{'W' * 30} and 2 more")],
)
def test_names_that_do_not_fit_are_counted(names, told):
    view = SimpleNamespace(label=names.__getitem__, bold=names.__getitem__)
    assert few_of(view, range(len(names))) == told
