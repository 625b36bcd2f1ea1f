"""The rules as a picture: one beetle growing, a face of the die at a time."""

from msgspec.structs import replace
from PIL import Image

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import Beetle, Miss, Part, PartTable
from bugbox.language import _, ngettext
from bugbox.render.background import draw_paper, draw_tape, heading, tablecloth
from bugbox.render.beetle import props
from bugbox.render.beetle.art import Drawing, draw_beetle, portrait
from bugbox.render.beetle.layout import Layout, Slot
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.beetle.waiting import snail
from bugbox.render.encode import png
from bugbox.render.palette import SOFT_INK
from bugbox.render.pen import stamp
from bugbox.render.stamps import paint
from bugbox.render.text import Style, write, write_wrapped

_LOOK = 0


def draw_rules(table: PartTable) -> bytes:
    layout = Layout.seating(len(table.faces))
    picture, slots = tablecloth(layout.height), iter(layout.slots(len(table.faces)))
    remark = _("Roll the die, and draw the part that it shows")
    paint(picture, heading(portrait(_LOOK, 92), _("The first whole beetle wins"), remark))
    beetle = Beetle()
    for part in table.parts:
        slot, count = next(slots), table.whole.count(part)
        beetle = replace(beetle, **{part.value: count})
        draw_paper(picture, slot.area)
        draw_beetle(picture, slot.centre, Drawing(Design.of_species(_LOOK), beetle, table.whole, part, count), 1)
        _label(picture, slot, table.face(part), _amount(part, count), _condition(table, part))
    for face, drawn in enumerate(table.faces, start=1):
        if drawn is None:
            slot = next(slots)
            draw_paper(picture, slot.area)
            _label(picture, slot, face, _("Nothing"), _("Better luck next time"))
            stamp(picture, snail(2, True), slot.centre)
    return png(picture)


def _label(picture: Image.Image, slot: Slot, face: int, title: str, note: str) -> None:
    width = slot.format.width
    draw_tape(picture, slot.within((30, 8, width - 8, 56)), tape_colour(_LOOK))
    stamp(picture, props.die(face, 60), (slot.left + 38, slot.top + 38))
    write(picture, (slot.left + 80, slot.top + 32), title, Style(31, heavy=True), width=width - 98)
    foot = slot.centre[0], (slot.parts_key[1] + slot.parts_key[3]) / 2
    write_wrapped(picture, foot, note, Style(27, SOFT_INK), "centre", width - 20)


def _amount(part: Part, count: int) -> str:
    return {
        Part.BODY: _("Body"),
        Part.HEAD: _("Head"),
        Part.TAIL: _("Tail"),
        Part.LEG: ngettext("{count} leg", "{count} legs", count),
        Part.EYE: ngettext("{count} eye", "{count} eyes", count),
        Part.ANTENNA: ngettext("{count} antenna", "{count} antennae", count),
        Part.WING: ngettext("{count} wing", "{count} wings", count),
    }[part].format(count=count)


def _condition(table: PartTable, part: Part) -> str:
    if part is Part.BODY:
        return _("Always comes first")
    if table.miss(Beetle(body=1), part) is Miss.NO_HEAD:
        return _("Needs the head")
    return _("Needs the body")
