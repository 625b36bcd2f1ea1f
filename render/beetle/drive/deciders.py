"""Notes under the podium, where the totals alone do not say why the champion won."""

from typing import NamedTuple

from PIL import Image

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.language import _, ngettext
from bugbox.render.background import WIDTH, draw_paper
from bugbox.render.beetle.captions import Names, name_of
from bugbox.render.beetle.drive import captions, figures
from bugbox.render.beetle.drive.layout import LEFT, RIGHT, along_rows, rows_for
from bugbox.render.palette import SOFT_INK
from bugbox.render.stamps import Stamp, paint
from bugbox.render.text import Style, write

_TITLE, _ROW, _COLUMNS, _MOST_ENTRIES, _MOST_DICE = 52, 58, 2, 6, 4


class Entry(NamedTuple):
    name: str
    figure: str = ""
    dice: tuple[Stamp, ...] = ()


class Note(NamedTuple):
    title: str
    entries: list[Entry]

    @property
    def height(self) -> int:
        return _TITLE + _ROW * rows_for(min(len(self.entries), _MOST_ENTRIES), _COLUMNS) + 6


def deciders(drive: Drive, names: Names) -> list[Note]:
    champion, notes = drive.standings[0], []
    level = [seat for seat in drive.standings if seat.present and seat.points == champion.points]
    rolled_off = [seat for seat in level if drive.roll_offs and seat.calls == champion.calls]
    if len(level) > max(1, len(rolled_off)):
        entries = [Entry(name_of(seat.number, names), _calls(seat.calls)) for seat in level]
        notes.append(Note(_("Level on points, so the calls count"), entries))
    if rolled_off:
        entries = [Entry(name_of(seat.number, names), dice=_dice(drive, seat)) for seat in rolled_off]
        notes.append(Note(_("Level on points and calls, so they rolled for it"), entries))
    if gone := [seat for seat in drive.standings if not seat.present and seat.points >= champion.points]:
        entries = [Entry(name_of(seat.number, names), captions.points(seat.points)) for seat in gone]
        notes.append(Note(_("Out before the end"), entries))
    return notes


def _calls(count: int) -> str:
    return ngettext("{count} call", "{count} calls", count).format(count=count)


def _dice(drive: Drive, seat: Seat) -> tuple[Stamp, ...]:
    """The last few of a seat's roll-off dice. The champion's final one is gold."""
    faces = [face for roll_off in drive.roll_offs for number, face in roll_off if number == seat.number][-_MOST_DICE:]
    *earlier, last = faces
    return *(figures.die(face, 46) for face in earlier), figures.die(last, 46, seat.number == drive.champion)


def draw_decider(picture: Image.Image, top: int, note: Note) -> None:
    draw_paper(picture, (LEFT, top, RIGHT, top + note.height))
    write(picture, (WIDTH / 2, top + 29), note.title, Style(28, SOFT_INK, heavy=True), "centre", RIGHT - LEFT - 32)
    entries = note.entries
    if len(entries) > _MOST_ENTRIES:
        entries = [*entries[: _MOST_ENTRIES - 1], Entry(captions.and_more(len(entries) - _MOST_ENTRIES + 1))]
    cells = along_rows((LEFT, top + _TITLE, RIGHT, top + note.height - 6), len(entries), _COLUMNS, 0)
    for (left, upper, right, lower), (name, figure, dice) in zip(cells, entries, strict=True):
        x, y = (left + right) / 2 - (20 if len(dice) > 3 else 0), (upper + lower) / 2
        write(picture, (x, y), name, Style(32, heavy=True), "right", x - left - 16)
        write(picture, (x + 18, y), figure, Style(32), width=right - x - 30)
        paint(picture, [die.placed((x + 38 + 52 * index, y)) for index, die in enumerate(dice)])
