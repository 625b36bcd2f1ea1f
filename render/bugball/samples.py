"""Made-up boards that between them use all the everyday art. Drawing them fills the caches."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, product

from msgspec.structs import replace

from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.formations import quick_start
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.marks import Mark, Overlay, Tone
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.setting_up import new_position
from bugbox.games.chance import Luck
from bugbox.render.bugball.board import draw_board


def sample_boards() -> Iterator[Callable[[], bytes]]:
    position, luck = new_position(Field(), Team.BLUE), Luck(0)
    for action in quick_start(position, luck):
        position = play(position, action, luck).position
    for swapped, moved, turn in product((False, True), (False, True), Team):
        pieces = tuple(
            replace(piece, team=piece.team.other if swapped else piece.team, moved=moved) for piece in position.pieces
        )
        yield partial(draw_board, replace(position, pieces=pieces, turn=turn), {})
    for piece, tone in zip(position.pieces, cycle(Tone)):
        marks = tuple(Mark(str(number), Point(number - 0.5, 5), tone=tone) for number in range(1, 10))
        yield partial(draw_board, position, {}, (), Overlay(piece.id, piece.at, piece.speed, marks))
