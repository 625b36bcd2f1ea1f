"""The poster for a cup, with who has joined."""

from PIL import Image

from bugbox.games.bugball.cup.state import MAX_PLAYERS, MIN_PLAYERS, Cup, Stage
from bugbox.language import _, ngettext
from bugbox.render.background import MARGIN, WIDTH, tablecloth
from bugbox.render.bugball import tokens
from bugbox.render.bugball.bunting import draw_bunting
from bugbox.render.bugball.cards import draw_grass
from bugbox.render.bugball.creatures import portrait
from bugbox.render.bugball.cup import slips
from bugbox.render.bugball.cup.encoding import encoded
from bugbox.render.bugball.cup.layout import Slot
from bugbox.render.bugball.cup.naming import Entrants, Names
from bugbox.render.bugball.discs import ball
from bugbox.render.cache import cached_art
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER
from bugbox.render.pen import stamp
from bugbox.render.prizes import trophy
from bugbox.render.stamps import Stamp, centred, paint
from bugbox.render.text import Style, words, write

_POSTER, _LIST_TOP, _GAP = 294, 340, 8
_MOST_IN_THREES = 15


def draw_lobby(cup: Cup, names: Names) -> bytes:
    players, entrants = cup.players, Entrants(cup, names)
    is_open = cup.stage is Stage.LOBBY and not cup.is_full
    count = max(MIN_PLAYERS, len(players) + 1) if is_open else len(players)
    slots = _slots(count)
    picture = tablecloth(max([_LIST_TOP, *(slot.area[3] for slot in slots)]) + MARGIN)
    picture.paste(_poster(_("Bugball cup")))
    stamps = [centred(tokens.tag(_status(cup), Style(32, INK, True), GOLD, 700), (WIDTH / 2, _POSTER + 6))]
    for slot, entrant in zip(slots, players, strict=False):
        stamps.append(centred(slips.slip(slot.width, slot.height, PAPER, INK), slot.centre))
        style = Style(slot.height * 3 // 5 + 2, heavy=len(slots) <= _MOST_IN_THREES)
        stamps += entrants.words(slot.centre, entrant.number, style, "centre", slot.width - 24)
    for slot in slots[len(players) :]:
        stamps += _free_place(slot)
    paint(picture, stamps)
    return encoded(picture)


def _status(cup: Cup) -> str:
    count = len(cup.players)
    if cup.stage is Stage.SEEDING:
        return _("Making the draw")
    if cup.stage is Stage.OVER:
        return _("This cup was not played")
    if count < MIN_PLAYERS:
        needed = MIN_PLAYERS - count
        if not count:
            return _("Be the first to join")
        return ngettext("{count} more player needed", "{count} more players needed", needed).format(count=needed)
    if cup.is_full:
        return _("All {count} places are taken").format(count=count)
    return _("{count} have joined, with room for {free} more").format(count=count, free=MAX_PLAYERS - count)


def _slots(count: int) -> list[Slot]:
    """The entrants' slots, in rows, with the last row centred."""
    across, height = (3, 56) if count <= _MOST_IN_THREES else (4, 42)
    step = (WIDTH - 2 * MARGIN + _GAP) // across
    slots = []
    for number in range(count):
        row, column = divmod(number, across)
        x = WIDTH // 2 + round((column - (min(across, count - row * across) - 1) / 2) * step)
        slots.append(Slot(x, _LIST_TOP + height // 2 + row * (height + _GAP), step - _GAP, height))
    return slots


def _free_place(slot: Slot) -> list[Stamp]:
    invitation = words(slot.centre, _("You?"), Style(slot.height // 2 + 4, PAPER, True), "centre", slot.width - 24)
    return [centred(slips.vacancy(slot.width, slot.height, DARK_TABLE, PAPER), slot.centre), *invitation]


@cached_art
def _poster(title: str) -> Image.Image:
    picture = tablecloth(_POSTER)
    draw_grass(picture, 190, _POSTER)
    draw_bunting(picture)
    for side, creatures in ((-1, ("grom", "pip", "hop")), (1, ("wump", "ember", "tusk"))):
        for who, (aside, y, size) in zip(creatures, ((364, 208, 128), (254, 204, 116), (142, 206, 120)), strict=True):
            stamp(picture, portrait(who, size), (WIDTH / 2 + side * aside, y))
    stamp(picture, ball(76), (WIDTH / 2, 132))
    stamp(picture, trophy(150), (WIDTH / 2, 204))
    write(picture, (WIDTH / 2, 50), title, Style(76, GOLD, True, INK), "centre", 470)
    return picture
