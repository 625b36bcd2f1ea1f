"""A person's changes to their own beetle, or a guest's, at a table or in a drive."""

from secrets import randbits
from typing import Any, NamedTuple

from bugbox.data.records import Look
from bugbox.games.beetle import actions
from bugbox.games.beetle.design import Design
from bugbox.games.beetle.drawing import AskForSurprises, PickStyle
from bugbox.games.beetle.drive import actions as drive_actions
from bugbox.games.beetle.drive.state import Drive
from bugbox.games.beetle.match import Match, SeatKind
from bugbox.games.beetle.parts import Beetle, PartTable
from bugbox.sessions.update import Update

_SEED_BITS = 32


class OwnSheet(NamedTuple):
    seat: int
    design: Design
    earned: Beetle
    table: PartTable
    has_surprises: bool


def new_seed() -> int:
    return randbits(_SEED_BITS)


def seed_for(chosen: Look) -> int | None:
    """None for someone who has chosen a species."""
    return new_seed() if chosen.species is None else None


def sheets_of(state: Match | Drive, roller: int) -> list[OwnSheet]:
    """A person's and their guests', in the order of their seats. There are none for someone who is not playing."""
    table = state.variant.table if isinstance(state, Match) else state.table
    return [
        OwnSheet(seat.number, seat.design, state.earned(seat.number), table, seat.surprise is not None)
        for seat in (state.seats[one.number] for one in state.players)
        if seat.roller == roller and seat.kind is not SeatKind.COMPUTER
    ]


def pick(update: Update[Any], sheet: OwnSheet, choice: PickStyle) -> None:
    if sheet.earned.count(choice.part) and sheet.design.style(choice.part) != choice.style:
        _act(update, sheet, choice)


def paint(update: Update[Any], sheet: OwnSheet, colour: int) -> None:
    restyle = actions.Restyle if isinstance(update.state, Match) else drive_actions.Restyle
    _act(update, sheet, restyle(update.state.seats[sheet.seat].look, colour))


def surprise(update: Update[Any], sheet: OwnSheet) -> None:
    _act(update, sheet, AskForSurprises(new_seed()))


def _act(update: Update[Any], sheet: OwnSheet, action: object) -> None:
    update.act_for(sheet.seat, action)
    # In a round, the next roll's board shows it. A board of its own would be in that roll's way.
    update.is_quiet = update.state.round_number > 0
