"""The end of a drive: the champion, the runners-up, and what told equal totals apart."""

from itertools import groupby
from typing import NamedTuple

from PIL import Image

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.language import _, ngettext
from bugbox.render.background import BANNER, MARGIN, WIDTH, draw_paper, heading, tablecloth
from bugbox.render.beetle.art import Drawing, draw_beetle
from bugbox.render.beetle.captions import Names, in_sentence, name_of
from bugbox.render.beetle.drive import captions, figures
from bugbox.render.beetle.drive.cheering import draw_cheering, draw_name_tape
from bugbox.render.beetle.drive.layout import GAP, LEFT, RIGHT, along_rows, rows_for
from bugbox.render.beetle.drive.places import places
from bugbox.render.beetle.naming import beetle_name
from bugbox.render.cache import cached_art
from bugbox.render.encode import png
from bugbox.render.palette import GOLD, PAPER, SOFT_INK, Colour, lighter
from bugbox.render.pen import Pen, rounded, stamp
from bugbox.render.prizes import MEDALS, confetti, draw_rays, trophy
from bugbox.render.stamps import Stamp, paint
from bugbox.render.text import Style, write, write_wrapped

_FLOOR, _PAPER_END = 716, 736
_MIDDLE, _SIDE = 310, 254
_HEIGHTS = (220, 170, 136)
"""The heights of the steps, from first place to third."""
_HUDDLES = {
    2: ((-58, 0), (58, 0)),
    3: ((0, -118), (-58, 0), (58, 0)),
    4: ((-58, -140), (58, -140), (-58, 0), (58, 0)),
}
_TITLE, _ROW, _COLUMNS, _MOST_ROWS, _MOST_DICE = 52, 58, 2, 6, 4
_ROOM_FOR_NOTES = 256
"""With any more, the podium and its buttons would not fit on a phone's screen."""


def draw_podium(drive: Drive, names: Names) -> bytes:
    notes = _fitting(deciders(drive, names), _ROOM_FOR_NOTES)
    return png(podium_table(drive, names, _PAPER_END + sum(note.height + GAP for note in notes) + MARGIN))


def podium_table(drive: Drive, names: Names, height: int) -> Image.Image:
    """The podium, with as many notes on how a tie was broken as fit under it."""
    champion, picture = drive.standings[0], tablecloth(height)
    draw_paper(picture, (LEFT, BANNER, RIGHT, _PAPER_END))
    top = _FLOOR - _HEIGHTS[0]
    draw_rays(picture, (WIDTH / 2, top - 140), 490)
    stamp(picture, confetti(RIGHT - LEFT, 176), (WIDTH / 2, BANNER + 92))
    steps = _runners_up(drive)
    for x, (place, seats) in zip((WIDTH - _MIDDLE - _SIDE, WIDTH + _MIDDLE + _SIDE), steps, strict=False):
        _draw_runners_up(picture, x // 2, place, seats, drive, names)
    if len(steps) < 2:
        stamp(picture, trophy(200), ((WIDTH + _MIDDLE + _SIDE) / 2, _FLOOR - 90))
    stamp(picture, _step(_MIDDLE, _HEIGHTS[0], GOLD), (WIDTH / 2, _FLOOR - _HEIGHTS[0] / 2))
    draw_cheering(picture, (WIDTH / 2, top - 162), champion, drive.table, 1.5, is_crowned=True)
    draw_name_tape(picture, (WIDTH / 2, top + 52), champion, name_of(champion.number, names), 44, _MIDDLE - 24)
    write(picture, (WIDTH / 2, top + 106), beetle_name(champion.design), Style(26, heavy=True), "centre", _MIDDLE - 16)
    _draw_score(picture, WIDTH / 2, top + 170, 1, champion.points, 80)
    top = _PAPER_END + GAP
    for note in _fitting(deciders(drive, names), height - _PAPER_END):
        _draw_note(picture, top, note)
        top += note.height + GAP
    title = _("{name} is the champion!").format(name=in_sentence(champion.number, names))
    aside = f"{captions.players(len(drive.standings))} · {captions.rounds(drive.rounds)}"
    paint(picture, heading(trophy(88), title, captions.title(), aside, GOLD))
    return picture


def _runners_up(drive: Drive) -> list[tuple[int, list[Seat]]]:
    """The place of each lower step, and who stands on it. Two who share second place get a step each."""
    placed = places(drive)
    others = [seat for seat in drive.standings[1:] if seat.present and placed[seat.number] <= len(MEDALS)]
    steps = [(place, list(seats)) for place, seats in groupby(others, lambda seat: placed[seat.number])]
    if len(steps) == 1 and len(others) > 1:
        half = (len(others) + 1) // 2
        return [(2, others[:half]), (2, others[half:])]
    return steps


def _draw_runners_up(picture: Image.Image, x: int, place: int, seats: list[Seat], drive: Drive, names: Names) -> None:
    height, first = _HEIGHTS[place - 1], seats[0]
    top = _FLOOR - height
    stamp(picture, _step(_SIDE, height, MEDALS[place - 1]), (x, top + height / 2))
    if len(seats) == 1:
        draw_cheering(picture, (x, top - 108), first, drive.table, 1)
        draw_name_tape(picture, (x, top + 38), first, name_of(first.number, names), 32, _SIDE - 22)
    else:
        for seat, (dx, dy) in zip(seats, _HUDDLES[min(len(seats), len(_HUDDLES) + 1)], strict=False):
            draw_beetle(picture, (x + dx, top - 60 + dy), Drawing(seat.design, drive.table.whole), 0.56)
        everyone = captions.named(seats, names, 27, 2 * _SIDE - 60)
        write_wrapped(picture, (x, top + 37), everyone, Style(27, heavy=True), "centre", _SIDE - 22, spacing=1)
    _draw_score(picture, x, (top + 62 + _FLOOR) / 2, place, first.points, 64)


def _draw_score(picture: Image.Image, x: float, y: float, place: int, points: int, size: int) -> None:
    paint(picture, [figures.rosette(place, size).placed((x - size * 1.02, y - 3))])
    style = Style(size * 7 // 16, heavy=True)
    write(picture, (x + size * 0.48, y), captions.points(points), style, "centre", size * 2)


@cached_art
def _step(width: int, height: int, metal: Colour) -> Image.Image:
    pen = Pen((-4, -4, width + 4, height + 4), oversample=2)
    pen.shape(rounded((0, 0, width, height), 10), lighter(metal, 0.2), 5)
    pen.line([(14, 9), (width - 14, 9)], 3, PAPER)
    return pen.sprite()


class _NoteRow(NamedTuple):
    name: str
    figure: str = ""
    dice: tuple[Stamp, ...] = ()


class Note(NamedTuple):
    title: str
    rows: list[_NoteRow]

    @property
    def height(self) -> int:
        return _TITLE + _ROW * rows_for(min(len(self.rows), _MOST_ROWS), _COLUMNS) + 6


def deciders(drive: Drive, names: Names) -> list[Note]:
    champion, notes = drive.standings[0], []
    level = [seat for seat in drive.standings if seat.present and seat.points == champion.points]
    rolled_off = [seat for seat in level if drive.roll_offs and seat.calls == champion.calls]
    if len(level) > max(1, len(rolled_off)):
        rows = [_NoteRow(name_of(seat.number, names), _calls(seat.calls)) for seat in level]
        notes.append(Note(_("Level on points, so the calls count"), rows))
    if rolled_off:
        rows = [_NoteRow(name_of(seat.number, names), dice=_dice(drive, seat)) for seat in rolled_off]
        notes.append(Note(_("Level on points and calls, so they rolled for it"), rows))
    if gone := [seat for seat in drive.standings if not seat.present and seat.points >= champion.points]:
        rows = [_NoteRow(name_of(seat.number, names), captions.points(seat.points)) for seat in gone]
        notes.append(Note(_("Out before the end"), rows))
    return notes


def _fitting(notes: list[Note], room: int) -> list[Note]:
    """The later ones are kept first, since they are what decided it in the end."""
    kept: list[Note] = []
    for note in reversed(notes):
        if sum(one.height + GAP for one in (note, *kept)) <= room:
            kept.insert(0, note)
    return kept


def _calls(count: int) -> str:
    return ngettext("{count} call", "{count} calls", count).format(count=count)


def _dice(drive: Drive, seat: Seat) -> tuple[Stamp, ...]:
    """The last few of a seat's roll-off dice. The champion's final one is gold."""
    faces = [face for roll_off in drive.roll_offs for number, face in roll_off if number == seat.number][-_MOST_DICE:]
    *earlier, last = faces
    return *(figures.die(face, 46) for face in earlier), figures.die(last, 46, seat.number == drive.champion)


def _draw_note(picture: Image.Image, top: int, note: Note) -> None:
    draw_paper(picture, (LEFT, top, RIGHT, top + note.height))
    write(picture, (WIDTH / 2, top + 29), note.title, Style(28, SOFT_INK, heavy=True), "centre", RIGHT - LEFT - 32)
    rows = note.rows
    if len(rows) > _MOST_ROWS:
        rows = [*rows[: _MOST_ROWS - 1], _NoteRow(captions.and_more(len(rows) - _MOST_ROWS + 1))]
    cells = along_rows((LEFT, top + _TITLE, RIGHT, top + note.height - 6), len(rows), _COLUMNS, 0)
    for (left, upper, right, lower), (name, figure, dice) in zip(cells, rows, strict=True):
        x, y = (left + right) / 2 - (20 if len(dice) > 3 else 0), (upper + lower) / 2
        write(picture, (x, y), name, Style(32, heavy=True), "right", x - left - 16)
        write(picture, (x + 18, y), figure, Style(32), width=right - x - 30)
        paint(picture, [die.placed((x + 38 + 52 * index, y)) for index, die in enumerate(dice)])
