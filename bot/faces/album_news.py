"""The one line that tells of new places in albums, on the result where they were earned."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.chat.words import bold
from bugbox.bot.faces.view import View
from bugbox.data.album import Item, ItemKind
from bugbox.data.puzzles import Day
from bugbox.games.bugball.computer.levels import Level
from bugbox.language import _, listed, ngettext
from bugbox.render.album.contents import PLANTS
from bugbox.render.beetle.looks import species_name

_MOST_LETTERS = 66
"""More than this may take a third line on a phone."""


def added_to(board: Screen, view: View[Any], firsts: Mapping[int, Sequence[Item]]) -> Screen:
    """The line goes last before the controls. `firsts` is by seat."""
    if not (line := of_people({view.name(seat).display: items for seat, items in firsts.items()})):
        return board
    blocks = [*board.blocks]
    end = max(index for index, block in enumerate(blocks) if isinstance(block, str | Picture)) + 1
    return Screen([*blocks[:end], line, *blocks[end:]])


def of_puzzle(record: Day) -> str:
    if not (days := max((days for days in PLANTS if record.best_before < days <= record.best_after), default=0)):
        return ""
    return _("📒 New in your album: the plant for {count} days in a row").format(count=days)


def of_people(firsts: Mapping[str, Sequence[Item]]) -> str:
    """`firsts` is by name. The more there is to tell, the less is told of each."""
    places = {name: labels for name, items in firsts.items() if (labels := [*filter(None, map(_label, items))])}
    if not places:
        return ""
    if len(places) == 1:
        [(name, labels)] = places.items()
        told = partial(_("📒 New in {name}'s album: {places}").format, name=bold(name))
        whole = told(places=listed(labels))
        return whole if len(labels) == 1 or _fits(whole) else told(places=f"{labels[0]} +{len(labels) - 1}")
    each = ", ".join(f"{bold(name)} ({', '.join(labels)})" for name, labels in places.items())
    for line in (
        _("📒 New in albums: {places}").format(places=each),
        _("📒 {names} have something new in their albums").format(names=listed(map(bold, places))),
    ):
        if _fits(line):
            return line
    count = len(places)
    return ngettext(
        "📒 {count} player has something new in their album",
        "📒 {count} players have something new in their albums",
        count,
    ).format(count=count)


def _fits(line: str) -> bool:
    return len(line.replace("**", "")) <= _MOST_LETTERS


def _label(item: Item) -> str | None:
    """None for what the album has no place for."""
    if item.kind == ItemKind.BEETLE:
        return species_name(int(item.name))
    if item.kind == ItemKind.MONTH:
        return _("Month's champion")
    labels: dict[tuple[str, str], str] = {
        (ItemKind.TITLE, "beetle"): _("Drive champion"),
        (ItemKind.TITLE, "bugball"): _("Cup champion"),
        (ItemKind.COMPUTER, Level.EASY): _("Easy robot"),
        (ItemKind.COMPUTER, Level.NORMAL): _("Normal robot"),
        (ItemKind.COMPUTER, Level.HARD): _("Hard robot"),
    }
    return labels.get(item)
