"""Names as they are shown: never blank, told apart, and the same in text and pictures."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, count
from typing import TypeVar

from bugbox.bot.chat.words import is_visible
from bugbox.data.records import Player
from bugbox.render.names import Name, is_drawable

K = TypeVar("K")


def name_of(player: Player, seat: int | None = None) -> Name:
    if player.guest_name:
        return _with_stand_in(Name(player.guest_name), seat)
    return _with_stand_in(Name(player.name if is_visible(player.name) else player.username, player.username))


def _with_stand_in(name: Name, seat: int | None = None) -> Name:
    """Where pictures can't draw a name, text has what they show instead beside it."""
    if is_drawable(name.display):
        return name
    stand_in = name.legible(seat)
    return Name(f"{name.display} ({stand_in})", stand_in)


def told_apart(names: Mapping[K, Name]) -> dict[K, Name]:
    """Equal names get their usernames added. Those that have none are numbered, in this order."""
    counts = Counter(_as_read(name.display) for name in names.values())
    taken = {_as_read(name.display) for name in names.values() if counts[_as_read(name.display)] == 1}
    shown, met = {}, Counter[str]()
    for key, name in names.items():
        display, plain = name.display, _as_read(name.display)
        if counts[plain] > 1:
            met[plain] += 1
            named = [f"{display} ({name.username})"] if name.username else []
            numbered = (f"{display} {number}" for number in count(met[plain]))
            display = next(one for one in chain(named, numbered) if _as_read(one) not in taken)
            taken.add(_as_read(display))
        shown[key] = name._replace(display=display)
    return shown


@lru_cache(maxsize=4096)
def _as_read(text: str) -> str:
    # As a picture has it, which may be without its emoji.
    plain = unicodedata.normalize("NFKC", Name(text).legible() if is_drawable(text) else text).casefold()
    return " ".join("".join(letter for letter in plain if letter == " " or is_visible(letter)).split())
