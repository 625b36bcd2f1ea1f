"""Who comes where in a drive's lists."""

import unicodedata
from collections.abc import Iterable

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.render.beetle.captions import Names, name_of


def by_name(seats: Iterable[Seat], names: Names) -> list[Seat]:
    """An order that no roll changes, and in which people know where to look."""
    return sorted(seats, key=lambda seat: unicodedata.normalize("NFKD", name_of(seat.number, names)).casefold())


def places(drive: Drive) -> dict[int, int]:
    """By seat. Only the champion's place is played off, so other equal totals share one. A leaver has none,
    nor has someone who never played."""
    ranks = {seat.number: (seat.number == drive.champion, seat.points) for seat in drive.contenders}
    return {number: 1 + sum(other > rank for other in ranks.values()) for number, rank in ranks.items()}
