"""One player's sheet of paper."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bugbox.games.beetle.match import Seat, SeatKind
from bugbox.games.beetle.parts import PartTable
from bugbox.games.beetle.round import Sheet
from bugbox.language import _
from bugbox.render.background import draw_panel, grown, tape_on
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.art import REACH, SPAN, Drawing, draw_beetle, lay_beetle, unfinished
from bugbox.render.beetle.crayons import CRAYONS
from bugbox.render.beetle.layout import FRAME, Slot
from bugbox.render.beetle.mouths import Mood
from bugbox.render.beetle.naming import beetle_name
from bugbox.render.beetle.parts_key import draw_parts_key
from bugbox.render.beetle.waiting import signs_of_waiting
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.cutouts import Inlay
from bugbox.render.encode import FixedPalette
from bugbox.render.palette import GOLD, INK, PAPER, RED, SHADED_PAPER, SOFT_INK, WHITE, Colour, lighter
from bugbox.render.patches import patch
from bugbox.render.pen import stamp
from bugbox.render.prizes import confetti, crown, draw_rays, point_star
from bugbox.render.stamps import Area, Stamp, centred
from bugbox.render.text import Style, fit, measure, name_words, write, write_wrapped

_FADED = 0.6
_SIDE_BUBBLE, _BUBBLE_PADDING = (144, 104), 22


class ShownPlayer(NamedTuple):
    """All that a sheet shows."""

    seat: Seat
    name: str
    sheet: Sheet
    table: PartTable
    face: int | None = None
    """The latest roll."""
    is_fresh: bool = False
    chance: float | None = None
    has_turn: bool = False
    has_called: bool = False
    is_crowned: bool = False
    is_feted: bool = False
    """Whether they get the rays and confetti: an overall winner, or the round's winner while there is none."""
    has_left: bool = False
    has_missed: bool = False
    """Whether the latest tap rolled for them, and drew nothing."""
    is_bursting: bool = False
    """Whether they have won, and have yet to call."""
    award: str = ""
    """Their prize for a beetle that was left unfinished."""

    @property
    def drawing(self) -> Drawing:
        design, sheet, whole = self.seat.design, self.sheet, self.table.whole
        if self.has_called or self.is_crowned:
            return Drawing(design, whole, mood=Mood.BURSTING if self.is_bursting else Mood.LAUGHING)
        if self.award:
            return unfinished(design, sheet.beetle, sheet.wait)
        drawing = Drawing(design, sheet.beetle, whole, sheet.newest, wait=sheet.wait)
        return (
            drawing.after_a_miss(self.table.part(self.face), sheet.rolls) if self.has_missed and self.face else drawing
        )


def draw_sheet(canvas: Canvas, slot: Slot, player: ShownPlayer) -> None:
    """Draw a player's sheet on its blank paper. Each patch depends on few things, so that games can share it."""
    beetle, scale = player.sheet.beetle, slot.format.scale
    if player.has_called or player.is_crowned:
        whole = grown(slot.area, FRAME)
        with canvas.opened(whole) as picture:
            _draw_triumph(picture, slot.seen_from(whole), player)
    elif player.has_left:
        patch(canvas, _drawing(slot), _draw_faded, Drawing(player.seat.design, beetle, player.table.whole), scale)
        patch(canvas, slot.parts_key, _draw_farewell, slot.format.trim)
    else:
        lay_beetle(canvas, slot.centre, player.drawing, scale)
        if player.award:
            patch(canvas, slot.parts_key, _draw_award, player.award, slot.format.trim)
        else:
            draw_parts_key(canvas, slot.parts_key, player.table, beetle, player.seat.shown_colour)
        if not beetle.body:
            canvas.paint_on(PAPER, signs_of_waiting(slot.centre, player.sheet.wait, scale))
    _draw_beside_the_beetle(canvas, slot, player)
    _draw_header(canvas, slot, player)


def _draw_header(canvas: Canvas, slot: Slot, player: ShownPlayer) -> None:
    trim, palette = slot.format.trim, canvas.palette
    inset = round(59 * trim)
    tape, ink = (INK, PAPER) if player.has_turn else (tape_colour(player.seat.shown_colour), INK)
    if player.has_left:
        tape, ink = SHADED_PAPER, SOFT_INK
    canvas.paint_on(PAPER, [name_tape(slot, tape, inset)])
    x, y = round(slot.left + slot.format.width - 30 * trim), round(slot.top + 32 * trim)
    if player.has_turn:
        canvas.blend_sprite(_points(player.seat.points, trim).placed((x, y)))
    else:
        canvas.inlay(_points_on_paper(player.seat.points, trim, palette), x, y)
    if player.face and not player.has_left:
        x, die = round(slot.left + 32 * trim), (player.face, round(44 * trim), player.is_fresh)
        if player.has_turn:
            canvas.blend_sprite(_die(*die).placed((x, y)))
        else:
            canvas.inlay(_die_on_paper(*die, palette), x, y)
    canvas.paint_on(tape, name_on_tape(slot, player.name, inset, ink))


def _draw_beside_the_beetle(canvas: Canvas, slot: Slot, player: ShownPlayer) -> None:
    (x, y), scale, trim = slot.centre, slot.format.scale, slot.format.trim
    stamps = [] if player.has_left else marks(slot, player.seat)
    if player.has_turn:
        stamps.append(centred(props.pencil(trim), (x + 130 * scale - 26 * trim, y - 72 * scale)))
    canvas.paint(stamps)
    if player.chance is not None:
        label = _label(captions.chance(player.chance), canvas.palette)
        canvas.inlay(label, round(x + 127 * scale), round(y + 113 * scale))


@cached_art
def _label(text: str, palette: FixedPalette) -> Inlay:
    """A label whose right end is at (0, 0)."""
    style = Style(28, INK, halo=PAPER)
    width = round(measure(text, style.size)) + 2 * style.size
    sprite = Image.new("RGBA", (width, 2 * style.size))
    write(sprite, (width - style.size, style.size), text, style, "right")
    return Inlay.of(Stamp(sprite, style.size - width, -style.size), PAPER, palette)


def _drawing(slot: Slot) -> Area:
    (x, y), reach = slot.centre, int(REACH * slot.format.scale)
    return round(x - reach), round(y - reach), round(x + reach), round(y + reach)


def _draw_award(picture: Image.Image, award: str, trim: float) -> None:
    (width, height), style, size = picture.size, Style(round(31 * trim), heavy=True), round(76 * trim)
    if height > width:
        stamp(picture, props.rosette(size), (width / 2, height / 2 - 50))
        write_wrapped(picture, (width / 2, height / 2 + 44), award, style._replace(size=28), "centre", width - 4, 3, 1)
    else:
        stamp(picture, props.rosette(size), (size / 2 + 2, height / 2))
        write_wrapped(picture, ((width + size) / 2, height / 2), award, style, "centre", width - size - 8, spacing=1)


def _draw_faded(picture: Image.Image, drawing: Drawing, scale: float) -> None:
    draw_beetle(picture, (picture.width // 2, picture.height // 2), drawing, scale)
    picture.paste(PAPER, mask=Image.new("L", picture.size, round(255 * _FADED)))


def _draw_farewell(picture: Image.Image, trim: float) -> None:
    width, y = picture.width, picture.height // 2
    draw_panel(picture, (6, y - 44, width - 6, y + 44), SOFT_INK)
    style = Style(round(30 * trim), PAPER, heavy=True)
    write_wrapped(picture, (width / 2, y), captions.has_left(), style, "centre", width - 28)


def _draw_triumph(picture: Image.Image, slot: Slot, player: ShownPlayer) -> None:
    """Draw a winner's sheet. An overall winner's beetle is shown whole, however the last round went."""
    scale, (x, y) = slot.format.scale, slot.centre
    cheer = _("Overall winner!") if player.is_crowned else captions.call()
    colour, style = (GOLD, Style(31, INK, True)) if player.is_crowned else (RED, Style(42, WHITE, True))
    if not player.is_bursting and _needs_the_foot(slot, cheer, style):
        scale, y = scale * 0.84, y - 28
    if player.is_feted:
        size = round(SPAN * scale)
        draw_rays(picture, (x, y), size)
        if not player.is_bursting:
            stamp(picture, confetti(size, size), (x, y))
    draw_beetle(picture, (x, y), player.drawing, scale)
    if player.is_crowned:
        stamp(picture, crown(round(84 * scale)), (x + 6 * scale, y - 90 * scale))
    if player.is_bursting:
        left, top, right, bottom = slot.parts_key
        stamp(picture, props.megaphone(round(116 * slot.format.trim)), ((left + right) / 2, (top + bottom) / 2))
    else:
        _draw_cheer(picture, slot, cheer, colour, style, beetle_name(player.seat.design))


def _has_key_beside(slot: Slot) -> bool:
    left, top, right, bottom = slot.parts_key
    return bottom - top > right - left


def _needs_the_foot(slot: Slot, cheer: str, style: Style) -> bool:
    """Whether the words are too long for a bubble beside the beetle, which must then make room below."""
    room = _SIDE_BUBBLE[0] - _BUBBLE_PADDING
    return _has_key_beside(slot) and any(fit(word, style.size, True, room)[0] != word for word in cheer.split())


def _draw_cheer(picture: Image.Image, slot: Slot, cheer: str, colour: Colour, style: Style, name: str) -> None:
    """A speech bubble and the beetle's name, where the key was."""
    (left, top, right, bottom), trim, y = slot.parts_key, slot.format.trim, slot.centre[1]
    is_beside = _has_key_beside(slot) and not _needs_the_foot(slot, cheer, style)
    name_style, x, room = Style(round(27 * trim), heavy=True), (left + right) / 2, right - left - 4
    if _has_key_beside(slot):
        write_wrapped(picture, (x, y + 58 if is_beside else y - 20), name, name_style, "centre", room, 3, 1.1)
        left, top = slot.left + 10, bottom - 64
    else:
        write_wrapped(picture, (x, bottom - 29 * trim), name, name_style, "centre", room, spacing=0.96)
        bottom = top + round(62 * trim)
    middle, size = ((left + right) / 2, (top + bottom) / 2), (right - left - 8, bottom - top - 6)
    if is_beside:
        middle, size = (right - _SIDE_BUBBLE[0] / 2, y - 62), _SIDE_BUBBLE
    stamp(picture, props.bubble(*size, colour, is_beside), middle)
    style = style._replace(size=round(style.size * trim))
    write_wrapped(picture, middle, cheer, style, "centre", size[0] - _BUBBLE_PADDING, 2 if is_beside else 1)


@cache
def tape_colour(colour: int) -> Colour:
    return lighter(CRAYONS[colour].shell, 0.55)


def name_tape(slot: Slot, colour: Colour, inset: int) -> Stamp:
    trim, end = slot.format.trim, inset * 2 // 5
    return tape_on(slot.within((end, round(8 * trim), slot.format.width - end, round(56 * trim))), colour)


def name_on_tape(slot: Slot, name: str, inset: int, colour: Colour = INK) -> list[Stamp]:
    """A name on the tape at the top of a sheet, with `inset` pixels left free at each end."""
    trim, width = slot.format.trim, slot.format.width
    middle = slot.left + width / 2, slot.top + 32 * trim
    return name_words(middle, name, Style(round(30 * trim), colour, heavy=True), "centre", width - 2 * inset)


@cached_art
def _points(points: int, trim: float) -> Stamp:
    star = point_star(round(56 * trim), points > 0).copy()
    style = Style(round(24 * trim), INK if points else SOFT_INK, heavy=True)
    write(star, (star.width / 2, star.height / 2), str(points), style, "centre", 32 * trim)
    return centred(star, (0, 0)).trimmed()


@cached_art
def _points_on_paper(points: int, trim: float, palette: FixedPalette) -> Inlay:
    return Inlay.of(_points(points, trim), PAPER, palette)


@cached_art
def _die(face: int, size: int, is_fresh: bool) -> Stamp:
    return centred(props.drawn_die(face, size, is_fresh), (0, 0)).trimmed()


@cached_art
def _die_on_paper(face: int, size: int, is_fresh: bool, palette: FixedPalette) -> Inlay:
    return Inlay.of(_die(face, size, is_fresh), PAPER, palette)


def marks(slot: Slot, seat: Seat) -> list[Stamp]:
    """Shows why a seat rolls by itself, if it does."""
    if not seat.is_automatic:
        return []
    mark = props.robot if seat.kind is SeatKind.COMPUTER else props.loop if seat.auto else props.moon
    (x, y), scale = slot.centre, slot.format.scale
    return [centred(mark(slot.format.trim), (x - 111 * scale, y + 103 * scale))]
