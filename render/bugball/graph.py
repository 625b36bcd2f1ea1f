"""How one side's chance to win went in a game, by choices and by the bug's luck."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.language import _, percent
from bugbox.render.background import MARGIN, WIDTH, draw_paper, tablecloth
from bugbox.render.bugball import tokens
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.encode import png
from bugbox.render.palette import INK, ORANGE, PAPER, PENCIL, RED, SHADED_PAPER, SOFT_INK, WHITE, Colour, darker, mix
from bugbox.render.pen import Point, stamp
from bugbox.render.plot import draw_curve
from bugbox.render.text import Style, write

_HEIGHT = 680
_LEFT, _TOP, _RIGHT, _BOTTOM = 124, 120, WIDTH - 48, 520
_LABEL = Style(30, SOFT_INK)
_LUCK, _MISTAKE = darker(ORANGE, 0.2), darker(RED, 0.1)
_ROOM_FOR_A_NUMBER = 62


class Stretch(NamedTuple):
    """A part of the line. It is a choice, of either side, unless it is luck."""

    turn: int
    team: Team
    before: float
    after: float
    is_luck: bool
    is_named: bool


def draw_graph(stretches: Sequence[Stretch], reader: Team) -> bytes:
    """Each turn has a column, and the reader's are tinted."""
    picture = tablecloth(_HEIGHT)
    draw_paper(picture, (MARGIN, MARGIN, WIDTH - MARGIN, _HEIGHT - MARGIN))
    write(picture, (WIDTH / 2, 62), _("Your chance to win, turn by turn"), Style(38, heavy=True), "centre", WIDTH - 80)
    turns = [list(alike) for _turn, alike in groupby(stretches, lambda one: one.turn)]
    column = (_RIGHT - _LEFT) / len(turns)
    _draw_grid(picture, [turn[0] for turn in turns], column, reader)
    lines, width = list(_lines(turns, column)), min(9, max(4, column / 4))
    for stretch, ends in sorted(lines, key=lambda line: (line[0].is_named, not line[0].is_luck)):
        if stretch.is_named:
            draw_curve(picture, ends, width + 8, _MISTAKE)
        else:
            _draw_line(picture, ends, width, is_luck=stretch.is_luck)
    taken: list[Point] = []
    for stretch, ends in lines:
        if stretch.is_named:
            taken.append(_call_out(picture, stretch.turn, ends, taken))
    _draw_key(picture, reader)
    return png(picture)


def _y(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance


def _lines(turns: Sequence[Sequence[Stretch]], column: float) -> Iterator[tuple[Stretch, tuple[Point, Point]]]:
    for place, turn in enumerate(turns):
        for step, stretch in enumerate(turn):
            left, right = (_LEFT + column * (place + edge / len(turn)) for edge in (step, step + 1))
            yield stretch, ((left, _y(stretch.before)), (right, _y(stretch.after)))


def _draw_line(picture: Image.Image, ends: Sequence[Point], width: float, *, is_luck: bool) -> None:
    if is_luck:
        draw_curve(picture, ends, width + 2, _LUCK, (0.5, 1.7 * (width + 2)))
    else:
        draw_curve(picture, ends, width, INK)


def _tint(reader: Team) -> Colour:
    return mix(PAPER, COLOURS[reader].main, 0.16)


def _draw_grid(picture: Image.Image, turns: Sequence[Stretch], column: float, reader: Team) -> None:
    # An even step numbers the turns of one side only, and those are to be the reader's.
    step = 1 if column >= _ROOM_FOR_A_NUMBER * 0.7 else 2 * math.ceil(_ROOM_FOR_A_NUMBER / column / 2)
    first = int(turns[0].team is not reader)
    for place, turn in enumerate(turns):
        left, is_own = _LEFT + column * place, turn.team is reader
        if is_own:
            picture.paste(_tint(reader), (round(left), _TOP, round(left + column), _BOTTOM))
        if (place - first) % step == 0:
            style = Style(30, INK, heavy=True) if is_own else _LABEL
            write(picture, (left + column / 2, _BOTTOM + 32), str(turn.turn), style, "centre")
    for half in range(3):
        y = round(_y(half / 2))
        picture.paste(PENCIL, (_LEFT, y - 1, _RIGHT, y + 2))
        write(picture, (_LEFT - 12, y), percent(half / 2), _LABEL, "right", 88)


def _call_out(picture: Image.Image, turn: int, ends: Sequence[Point], taken: Sequence[Point]) -> Point:
    """The turn's number on a stalk, clear of the others. Returns where it is."""
    tag = tokens.tag(str(turn), Style(36, WHITE, heavy=True), _MISTAKE, 120)
    (foot, top), (_right, bottom) = ends
    x = min(foot, WIDTH - MARGIN - 4 - tag.width / 2)
    heights = (top - 62, top - 124, bottom + 62, bottom + 124, top + 62, _TOP + 30, _BOTTOM - 30)
    free = (
        y
        for y in heights
        if _TOP < y <= _BOTTOM - 30 and all(abs(x - at[0]) > tag.width or abs(y - at[1]) > tag.height for at in taken)
    )
    y = next(free, _y(0.5))
    draw_curve(picture, [(foot, top), (x, y)], 3, _MISTAKE)
    stamp(picture, tag, (x, y))
    return x, y


def _draw_key(picture: Image.Image, reader: Team) -> None:
    y, third = _HEIGHT - 62, (WIDTH - 88) // 3
    picture.paste(SHADED_PAPER, (44, y - 36, WIDTH - 44, y - 34))
    choice, luck, own = 44, 44 + third - 40, 44 + 2 * third + 10
    _draw_line(picture, [(choice + 4, y), (choice + 56, y)], 9, is_luck=False)
    _draw_line(picture, [(luck, y), (luck + 58, y)], 9, is_luck=True)
    picture.paste(_tint(reader), (own + 20, y - 20, own + 60, y + 20))
    for left, room, text in (
        (choice, luck - choice, _("A choice")),
        (luck, own + 20 - luck, _("The bug's luck")),
        (own, WIDTH - 20 - own, _("Your turns")),
    ):
        write(picture, (left + 72, y), text, _LABEL._replace(colour=INK), width=room - 88)
