"""A prize for every beetle that was left unfinished, for whatever it lacks."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bugbox.games.beetle.parts import Beetle, Part, PartTable
from bugbox.language import pgettext


def awards(table: PartTable, beetles: Mapping[int, Beetle]) -> dict[int, str]:
    """By seat. Where it can be helped, no two get the same."""
    given: Counter[str] = Counter()
    prizes, deserved = {}, {seat: [*_deserved(table, beetle)] for seat, beetle in beetles.items()}
    for seat in sorted(deserved, key=lambda seat: len(deserved[seat])):
        prizes[seat] = min(deserved[seat], key=given.__getitem__)
        given[prizes[seat]] += 1
    return prizes


def _deserved(table: PartTable, beetle: Beetle) -> Iterator[str]:
    """The most fitting first."""
    if not beetle.body:
        yield pgettext("a prize for an unfinished beetle", "Best egg")
        yield pgettext("a prize for an unfinished beetle", "Most patient")
        return
    for is_deserved, prize in (
        (beetle.size == table.whole.size - 1, pgettext("a prize for an unfinished beetle", "So close!")),
        (beetle.size == 1, pgettext("a prize for an unfinished beetle", "Best potato")),
        (not beetle.head, pgettext("a prize for an unfinished beetle", "Headless wonder")),
        (not beetle.leg, pgettext("a prize for an unfinished beetle", "Best at sitting")),
        (beetle.leg == 1, pgettext("a prize for an unfinished beetle", "Best hopper")),
        (beetle.eye == 1, pgettext("a prize for an unfinished beetle", "Best wink")),
        (beetle.head and not beetle.eye, pgettext("a prize for an unfinished beetle", "Soundest sleeper")),
        (beetle.wing == 1, pgettext("a prize for an unfinished beetle", "Flies in circles")),
        (beetle.leg in (3, 5), pgettext("a prize for an unfinished beetle", "Silliest walk")),
        (
            beetle.head and table.missing(beetle, Part.ANTENNA),
            pgettext("a prize for an unfinished beetle", "No signal"),
        ),
        (table.missing(beetle, Part.LEG), pgettext("a prize for an unfinished beetle", "Saves on shoes")),
        (True, pgettext("a prize for an unfinished beetle", "Most promising")),
    ):
        if is_deserved:
            yield prize
