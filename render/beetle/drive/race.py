"""A round as it is rolled: the leaders large, and a lane for everyone."""

from typing import NamedTuple

from bugbox.games.beetle.drive.state import Drive, Stage
from bugbox.games.beetle.match import SeatKind
from bugbox.games.beetle.parts import Part, PartTable
from bugbox.language import _, ngettext
from bugbox.render.background import TITLE_SIZE, heading, tape_on
from bugbox.render.beetle import props
from bugbox.render.beetle.art import Drawing, lay_beetle
from bugbox.render.beetle.captions import Names, has_a_whole_beetle, name_of
from bugbox.render.beetle.drive import captions, figures, tones
from bugbox.render.beetle.drive.lanes import Runner, draw_lanes
from bugbox.render.beetle.drive.layout import Layout, along_rows
from bugbox.render.beetle.drive.places import by_name
from bugbox.render.beetle.drive.table import bare_table, lay_sheet
from bugbox.render.beetle.parts_key import draw_parts_key
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.beetle.waiting import signs_of_waiting, snail
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, PAPER, SOFT_INK, TABLE
from bugbox.render.stamps import Area, Stamp, centred
from bugbox.render.text import Style, name_words, words, written_width


def draw_race(drive: Drive, names: Names) -> bytes:
    layout = Layout.racing(len(drive.racing))
    return tones.small_png(race_table(drive, names, layout), layout.lanes)


def race_table(drive: Drive, names: Names, layout: Layout, remark: str = "") -> Canvas:
    """The picture of a round in progress. A `remark` replaces the line about who has yet to roll."""
    canvas, runners = bare_table(layout.height), _runners(drive, names)
    columns = min(3, layout.most_players)
    # If everyone gets a large sheet, don't sort them, so that the sheets stay put.
    leaders = (
        runners
        if len(runners) <= columns
        else sorted(runners, key=lambda one: (one.seat.is_idle, -one.seat.parts))[:columns]
    )
    for area, leader in zip(along_rows(layout.sheets, len(leaders), columns, 15), leaders, strict=True):
        place = 1 + sum(other.seat.score > leader.seat.score for other in leaders)
        _draw_leader(canvas, area, leader, drive.table, place if leader.seat.score else None)
    if layout.columns > 2:
        tones.keep_to(canvas, layout.sheets, tones.WITH_BEETLES)
    draw_lanes(canvas, layout, runners)
    canvas.paint_on(TABLE, _banner(drive, names, remark or _awaited(drive, names)))
    if drive.stage is Stage.ROLLING:
        canvas.paint_on(TABLE, _stragglers(drive, names, layout.foot))
    return canvas


def _runners(drive: Drive, names: Names) -> list[Runner]:
    awaited, goal = {seat.number for seat in drive.yet_to_roll}, drive.table.whole.size
    return [
        Runner(
            seat,
            seat.sheet,
            name_of(seat.number, names),
            goal,
            is_awaited=seat.number in awaited,
            total=seat.points if drive.round_number > 1 else None,
            is_late=seat.number in awaited and len(awaited) < len(drive.racing),
        )
        for seat in by_name(drive.racing, names)
        if seat.sheet
    ]


def _banner(drive: Drive, names: Names, remark: str) -> list[Stamp]:
    best = max((seat.score for seat in drive.racing), default=0)
    leaders = [seat for seat in by_name(drive.racing, names) if seat.score == best]
    count, missing = len(leaders), drive.table.whole.size - best
    if drive.stage is Stage.OVER:
        title = _("The drive is over")
    elif not best:
        title = _("Who gets the first body?") if not any(seat.parts for seat in drive.racing) else _("Tap to score!")
    elif not missing:
        title = has_a_whole_beetle(count)
    elif missing == 1:
        title = ngettext("{names} needs one more!", "{names} need one more!", count)
    else:
        title = ngettext("{names} is in the lead", "{names} share the lead", count)
    title = title.format(names=captions.named(leaders, names, TITLE_SIZE, 440))
    return heading(figures.flag(), title, remark, captions.lap_label(drive), GOLD if missing <= 1 else PAPER)


def _awaited(drive: Drive, names: Names) -> str:
    if not (awaited := drive.awaited):
        return ""
    if len(drive.yet_to_roll) == len(drive.racing):
        return _("Everyone, roll!")
    return _("Yet to roll: {names}").format(names=captions.named(by_name(awaited, names), names, 26, 240))


def _stragglers(drive: Drive, names: Names, area: Area) -> list[Stamp]:
    left, top, right, bottom = area
    y, style = (top + bottom) / 2, Style(28, PAPER, heavy=True)
    if not (waiting := by_name((seat for seat in drive.racing if not seat.parts), names)):
        return words(((left + right) / 2, y), _("Everyone has a body"), style, "centre")
    line = ngettext("{names} still needs a body:", "{names} still need a body:", len(waiting))
    line, room = line.format(names=captions.named(waiting, names, style.size, 450)), right - left - 130
    start = (left + right - (width := written_width(line, style, room))) / 2 + 8
    return [
        centred(snail(0.63), (start - 42, y + 2)),
        *words((start, y), line, style, width=room),
        figures.die(drive.table.face(Part.BODY), 38).placed((start + width + 32, y)),
    ]


class _LeaderFormat(NamedTuple):
    """Positions are from the sheet's upper left corner."""

    least_height: int
    scale: float
    trim: float
    centre: tuple[int, int]
    parts_key: Area | None


_FORMATS = (
    _LeaderFormat(584, 1.5, 1.25, (204, 260), (8, 456, 400, 580)),
    _LeaderFormat(428, 1, 1, (134, 182), (5, 310, 263, 426)),
    _LeaderFormat(0, 0.56, 0.92, (84, 127), None),
)
_LAST_NEED = 162, 104, 258, 198


def _draw_leader(canvas: Canvas, area: Area, runner: Runner, table: PartTable, place: int | None) -> None:
    """Draw a leader's sheet. `place` is None while they have drawn nothing."""
    left, top, _right, bottom = area
    form = next(form for form in _FORMATS if bottom - top >= form.least_height)
    seat, sheet, (x, y) = runner.seat, runner.sheet, (left + form.centre[0], top + form.centre[1])
    lay_sheet(canvas, area, is_framed=place == 1)
    drawing = Drawing(seat.design, sheet.beetle, table.whole, None if sheet.miss else sheet.newest, wait=sheet.rolls)
    if sheet.face and sheet.miss:
        drawing = drawing.after_a_miss(table.part(sheet.face), sheet.rolls)
    lay_beetle(canvas, (x, y), drawing, form.scale)
    if not sheet.beetle.body:
        canvas.paint_on(PAPER, signs_of_waiting((x, y), sheet.rolls, form.scale))
    if seat.kind is SeatKind.COMPUTER:
        canvas.paint_on(PAPER, [centred(props.robot(form.trim), (left + 26 * form.trim, y + 100 * form.scale))])
    needs_one_kind = sum(table.missing(sheet.beetle, part) > 0 for part in table.parts) == 1
    if key := form.parts_key or (_LAST_NEED if needs_one_kind else None):
        key = left + key[0], top + key[1], left + key[2], top + key[3]
        draw_parts_key(canvas, key, table, sheet.beetle, seat.colour)
    if not form.parts_key:
        canvas.paint_on(PAPER, _count(runner, left + 210, top, needs_one_kind))
    _draw_header(canvas, area, runner, place, form.trim)


def _count(runner: Runner, x: int, top: int, is_small: bool) -> list[Stamp]:
    if is_small:
        return words((x, top + 80), f"{runner.seat.parts}/{runner.goal}", Style(36, heavy=True), "centre", 96)
    return [
        *words((x, top + 110), *runner.parts_drawn(76), "centre"),
        *words((x, top + 168), f"/ {runner.goal}", Style(32, SOFT_INK, heavy=True), "centre"),
    ]


def _draw_header(canvas: Canvas, area: Area, runner: Runner, place: int | None, trim: float) -> None:
    left, top, right, _bottom = area
    tape, y = tape_colour(runner.seat.colour), top + 30 * trim
    canvas.paint_on(PAPER, [tape_on((left + 14, round(y - 24 * trim), right - 10, round(y + 24 * trim)), tape)])
    start, end, style = left + (62 * trim if place else 24), right - 22, Style(round(31 * trim), heavy=True)
    canvas.paint_on(tape, name_words(((start + end) / 2, y), runner.name, style, "centre", end - start))
    if place:
        canvas.blend_sprite(figures.rosette(place, round(66 * trim)).placed((left + 32 * trim, y)))
