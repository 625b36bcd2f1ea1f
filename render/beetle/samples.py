"""Made-up boards that between them use all the everyday art. Drawing them fills the caches."""

from collections.abc import Callable, Iterator
from functools import partial

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.match import LOOKS, MAX_PLAYERS, MIN_PLAYERS, Match, Seat, SeatKind, Stage
from bugbox.games.beetle.parts import Part
from bugbox.games.beetle.round import Round, Variant
from bugbox.render.beetle.board import draw_board
from bugbox.render.names import Name

_EVERY_PART = (6, 5, 4, 3, 2, 4, 3, 2, 4, 4, 4, 4)


def sample_boards() -> Iterator[Callable[[], bytes]]:
    everyone = tuple(Seat(seat, SeatKind.PERSON, seat, surprise=seat) for seat in range(MAX_PLAYERS))
    for seated in (1, MAX_PLAYERS // 2):
        yield partial(draw_board, Match(everyone[:seated]), {seat: Name(str(seat)) for seat in range(seated)})
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        position = Round.begin(Variant(), range(players))
        names = {seat: Name(str(seat)) for seat in range(players)}
        for lap, face in enumerate(_EVERY_PART):
            for _seat in range(players):
                position = position if position.turn is None else position.roll(face)
            seats = tuple(_seat_in_style(seat, lap * players + seat) for seat in range(players))
            if lap % 3 != 1:
                yield partial(draw_board, Match(seats, stage=Stage.ROLLING, round=position), names)


def _seat_in_style(number: int, style: int) -> Seat:
    design = Design.of_species(style % LOOKS)
    for part in Part:
        design = design.with_style(part, style)
    return Seat(number, SeatKind.PERSON, design.body, styled=design)
