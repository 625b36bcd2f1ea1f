"""The words on a drive's pictures."""

from collections.abc import Sequence

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.language import _, listed, ngettext, pgettext
from bugbox.render.beetle.captions import Names, in_sentence
from bugbox.render.text import measure

_MOST_NAMED = 5


def title() -> str:
    return _("Beetle Drive")


def round_label(drive: Drive) -> str:
    return _("Round {number} of {rounds}").format(number=drive.round_number, rounds=drive.rounds)


def lap_label(drive: Drive) -> str:
    label = _("Round {number} of {rounds}, lap {lap}")
    return label.format(number=drive.round_number, rounds=drive.rounds, lap=drive.lap)


def players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def absence(seat: Seat) -> str:
    """Why someone in a list scores nothing in this round."""
    if seat.is_idle:
        return pgettext("beside the name of a player who did not tap in the round", "away")
    if seat.was_removed:
        return pgettext("beside the name of a player whom the host took out", "out")
    if not seat.present:
        return pgettext("beside the name of a player who has gone", "left")
    return pgettext("beside the name of a player who came during the round", "joined")


def named(seats: Sequence[Seat], names: Names, size: int, room: int) -> str:
    """Their names, or how many they are if that would take more than `room` pixels."""
    if len(seats) > _MOST_NAMED:
        return players(len(seats))
    everyone = listed(in_sentence(seat.number, names) for seat in seats)
    return everyone if len(seats) == 1 or measure(everyone, size, heavy=True) <= room else players(len(seats))


def and_more(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count).format(count=count)
