"""Who comes where in a drive's lists."""

import unicodedata
from collections.abc import Iterable

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.render.beetle.captions import Names, name_of


def by_name(seats: Iterable[Seat], names: Names) -> list[Seat]:
    """The seats in alphabetical order, which no roll changes, so that people know where to look."""
    return sorted(seats, key=lambda seat: unicodedata.normalize("NFKD", name_of(seat.number, names)).casefold())


def places(drive: Drive) -> dict[int, int]:
    """Each contender's place, by seat. Equal totals share a place, except that the champion is first alone."""
    ranks = {seat.number: (seat.number == drive.champion, seat.points) for seat in drive.contenders}
    return {number: 1 + sum(other > rank for other in ranks.values()) for number, rank in ranks.items()}
