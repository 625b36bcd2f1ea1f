"""Names as they are shown: never blank, told apart, and the same in text and pictures."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, count
from typing import TypeVar

from bugbox.bot.chat.words import clipped, is_visible
from bugbox.data.records import Player
from bugbox.render.names import Name, is_drawable

K = TypeVar("K")
NAME_LENGTH = 20
"""Longer names are cut short, or two of them would fill a line on a phone."""
_TWIN_LENGTH = NAME_LENGTH + 3
_GUARDIAN_LENGTH = 8
_NO_BRACKETS = str.maketrans("()（）", "    ")
"""A guest called "Rude (Ada)" would seem to be Ada's."""


def name_of(player: Player, seat: int | None = None) -> Name:
    if player.guest_name:
        return _with_stand_in(Name(clipped(player.guest_name, NAME_LENGTH)), seat)
    display = player.name if is_visible(player.name) else player.username
    return _with_stand_in(Name(clipped(display, NAME_LENGTH), player.username))


def with_guardian(guest: Player, seat: int) -> Name:
    """A guest's name, and in brackets who brought them."""
    guardian = name_of(guest._replace(guest_name=None))
    by = clipped(guardian.legible(), _GUARDIAN_LENGTH)
    own = clipped((guest.guest_name or "").translate(_NO_BRACKETS).strip(), _TWIN_LENGTH - len(by) - len(" ()"))
    return Name(f"{own if is_drawable(own) else Name(own).legible(seat)} ({by})")


def _with_stand_in(name: Name, seat: int | None = None) -> Name:
    """If pictures can't draw a name, add their stand-in in brackets, so that text and picture can be matched."""
    if is_drawable(name.display):
        return name
    stand_in = name.legible(seat)
    return Name(f"{name.display} ({stand_in})", stand_in)


def told_apart(names: Mapping[K, Name]) -> dict[K, Name]:
    """People with equal names get their usernames added, if there is room. The rest are numbered, people first."""
    alike: defaultdict[str, list[K]] = defaultdict(list)
    for key, name in names.items():
        alike[_as_read(name.display)].append(key)
    taken, shown = {plain for plain, keys in alike.items() if len(keys) == 1}, dict(names)
    for keys in (keys for keys in alike.values() if len(keys) > 1):
        people = [key for key in keys if names[key].username]
        for number, key in enumerate([*people, *(key for key in keys if key not in people)], start=1):
            display, username = names[key]
            with_username = f"{display} ({username})"
            own = [display] if len(people) == 1 else [with_username] * (len(with_username) <= _TWIN_LENGTH)
            numbered = (f"{display} {one}" for one in count(number))
            display = next(one for one in chain(own if username else [], numbered) if _as_read(one) not in taken)
            taken.add(_as_read(display))
            shown[key] = Name(display, username)
    return shown


@lru_cache(maxsize=4096)
def _as_read(text: str) -> str:
    # Compare names as a picture shows them, since it may drop the emoji that was their only difference.
    plain = unicodedata.normalize("NFKC", Name(text).legible() if is_drawable(text) else text).casefold()
    return " ".join("".join(letter for letter in plain if letter == " " or is_visible(letter)).split())
