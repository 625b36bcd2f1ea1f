"""The species and colours that a person can choose between: their names, and a picture of them all."""

from PIL import Image

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.match import LOOKS
from bugbox.games.beetle.parts import BILLE
from bugbox.language import _, pgettext
from bugbox.render.background import MARGIN, draw_panel, draw_paper, draw_tape, grown, tablecloth
from bugbox.render.beetle.art import SPAN, Drawing, draw_beetle, laughing
from bugbox.render.beetle.layout import Layout
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.encode import png
from bugbox.render.palette import GOLD, INK, PAPER
from bugbox.render.pen import stamp
from bugbox.render.prizes import draw_rays, point_star
from bugbox.render.stamps import Area
from bugbox.render.text import Style, write, write_wrapped

COLOUR_EMOJIS = ("🔴", "🟤", "🟣", "🌸", "🔵", "🟢", "💧", "🟡")
_WIDTH, _HEIGHT = 900, 590
_CHOSEN_WIDTH, _GAP, _COLUMNS = 322, 10, 3


def species_name(look: int) -> str:
    return (
        _("Ladybird"),
        _("Stag beetle"),
        _("Rhinoceros beetle"),
        _("Weevil"),
        _("Firefly"),
        _("Scarab"),
        _("Longhorn beetle"),
        _("Potato beetle"),
    )[look]


def colour_name(colour: int) -> str:
    return (
        pgettext("a beetle's colour", "Red"),
        pgettext("a beetle's colour", "Brown"),
        pgettext("a beetle's colour", "Purple"),
        pgettext("a beetle's colour", "Pink"),
        pgettext("a beetle's colour", "Dark blue"),
        pgettext("a beetle's colour", "Green"),
        pgettext("a beetle's colour", "Light blue"),
        pgettext("a beetle's colour", "Yellow"),
    )[colour]


def draw_looks(look: int, colour: int) -> bytes:
    picture = tablecloth(_HEIGHT, _WIDTH)
    _draw_chosen(picture, (MARGIN, MARGIN, MARGIN + _CHOSEN_WIDTH, _HEIGHT - MARGIN), look, colour)
    start, rows = 2 * MARGIN + _CHOSEN_WIDTH, -(-LOOKS // _COLUMNS)
    across, down = (_WIDTH - MARGIN - start + _GAP) // _COLUMNS, (_HEIGHT - 2 * MARGIN + _GAP) // rows
    for other in range(LOOKS):
        row, column = divmod(other, _COLUMNS)
        empty = max(0, (row + 1) * _COLUMNS - LOOKS)
        left, top = start + column * across + empty * across // 2, MARGIN + row * down
        _draw_card(picture, (left, top, left + across - _GAP, top + down - _GAP), other, colour, other == look)
    return png(picture)


def _draw_chosen(picture: Image.Image, area: Area, look: int, colour: int) -> None:
    left, top, right, bottom = area
    x, room = (left + right) // 2, right - left - 8
    draw_paper(picture, area)
    draw_tape(picture, (left + 12, top + 14, right - 12, top + 80), tape_colour(colour))
    write(picture, (x, top + 47), colour_name(colour), Style(40, heavy=True), "centre", room - 48)
    picture.paste(_posing(look, colour).resize((room, room), Image.Resampling.BICUBIC), (left + 4, top + 108))
    write_wrapped(picture, (x, bottom - 68), species_name(look), Style(42, heavy=True), "centre", room - 16, spacing=1)


def _posing(look: int, colour: int) -> Image.Image:
    """The chosen beetle, at the scale of a board for two, so that its pieces are in the cache already."""
    scale = Layout.seating(2).format.scale
    size = round(SPAN * scale)
    picture, middle = Image.new("RGB", (size, size), PAPER), (size // 2, size // 2)
    draw_rays(picture, middle, size)
    draw_beetle(picture, middle, laughing(Design.of_species(look, colour), BILLE.whole), scale)
    return picture


def _draw_card(picture: Image.Image, area: Area, look: int, colour: int, is_chosen: bool) -> None:
    left, top, right, bottom = area
    x = (left + right) / 2
    if is_chosen:
        draw_panel(picture, grown(area, 7), GOLD, 19)
        draw_panel(picture, grown(area, 3), INK, 15)
        draw_panel(picture, (left + 2, top + 2, right - 2, bottom - 56), PAPER, 10)
    else:
        draw_paper(picture, area)
    draw_beetle(picture, (x, top + 64), Drawing(Design.of_species(look, colour), BILLE.whole), 0.48)
    style = Style(27, PAPER if is_chosen else INK, heavy=is_chosen)
    write_wrapped(picture, (x, bottom - 29), species_name(look), style, "centre", right - left - 10, spacing=0.92)
    if is_chosen:
        stamp(picture, point_star(44, True), (right - 16, top + 16))
