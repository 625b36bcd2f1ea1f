"""Turning pages."""

import pytest

from bugbox.bot.chat.pages import page_asked, page_of
from bugbox.bot.chat.taps import Tap, UnknownTap

READ = Tap("book", "read", "tales")


def test_turning_on_shows_every_item_once_and_stops_at_the_end():
    tap, seen = READ, []
    while True:
        page = page_of("abcdefg", page_asked(tap), 3)
        before, after = page.buttons(READ)
        seen.append((page.heading("Tales"), page.items, before.enabled))
        if not after.enabled:
            break
        tap = Tap.parse(after.tap.custom_id)
    assert seen == [("### Tales · 1/3", "abc", False), ("### Tales · 2/3", "def", True), ("### Tales · 3/3", "g", True)]
    assert page_asked(before.tap) == 1


@pytest.mark.parametrize("items", ["", "abc"])
def test_a_list_that_has_shrunk_to_one_page_has_no_buttons(items):
    page = page_of(items, 4, 3)
    assert (page.items, page.heading("Tales"), page.buttons(READ)) == (items, "### Tales", [])


@pytest.mark.parametrize("number", ["-1", "x", ""])
def test_a_page_that_is_no_number_is_refused(number):
    with pytest.raises(UnknownTap):
        page_asked(READ._replace(argument=f"tales.{number}"))
