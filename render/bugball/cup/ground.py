"""The pitch that a bracket is chalked on: all that stays the same from the draw to the final."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image

from bugbox.games.bugball.cup.state import Cup, Way
from bugbox.language import pgettext
from bugbox.render.background import WIDTH, tablecloth
from bugbox.render.bugball.creatures import portrait
from bugbox.render.bugball.cup.layout import HEADINGS, PITCH_TOP, Layout, slot_after
from bugbox.render.bugball.cup.rounds import round_name
from bugbox.render.bugball.cup.slips import GREEN_INK
from bugbox.render.bugball.palette import DARK_GRASS, GRASS, MOWN_GRASS
from bugbox.render.palette import WHITE
from bugbox.render.stamps import Stamp, centred, paint
from bugbox.render.text import Style, words

_LARGEST_ONLOOKER, _SMALLEST_ONLOOKER = 92, 60


def draw_ground(cup: Cup, layout: Layout, height: int) -> Image.Image:
    picture = tablecloth(height)
    picture.paste(WHITE, (0, PITCH_TOP - 4, WIDTH, layout.bottom + 4))
    for number, (left, right) in enumerate(pairwise(_stripes(layout))):
        picture.paste(MOWN_GRASS if number % 2 else GRASS, (left, PITCH_TOP, right, layout.bottom))
    if not layout.is_in_halves:
        paint(picture, [*_round_names(cup, layout), *_byes(cup, layout)])
    paint(picture, _onlookers(layout))
    return picture


def _stripes(layout: Layout) -> Sequence[int]:
    """The edges of the mown stripes. Each column has its own."""
    if layout.is_in_halves:
        return range(0, WIDTH + 1, WIDTH // 9)
    between = [(x + width // 2 + u - other // 2) // 2 for (x, width), (u, other) in pairwise(layout.columns)]
    return [0, *between, WIDTH]


def _round_names(cup: Cup, layout: Layout) -> Iterator[Stamp]:
    for number, (x, width) in enumerate(layout.columns[: cup.rounds]):
        at = x, PITCH_TOP + HEADINGS / 2 + 1
        yield from words(at, round_name(cup, number), Style(26, GREEN_INK, heavy=True), "centre", width)


def _byes(cup: Cup, layout: Layout) -> Iterator[Stamp]:
    for number, tie in enumerate(cup.ties):
        if tie.way is Way.BYE:
            slot = layout.slots[slot_after(cup, number)]
            at = slot.area[0] - 26, slot.y
            yield from words(at, pgettext("cup", "Bye"), Style(25, DARK_GRASS, heavy=True), "right", 170)


def _onlookers(layout: Layout) -> Iterator[Stamp]:
    """Creatures that watch from above and below the final, where there is room for them."""
    x = layout.trophy.x
    taken = [slot.area for slot in (*layout.slots.values(), layout.trophy) if slot.x == x]
    top = PITCH_TOP + (0 if layout.trophy.y - layout.trophy.height / 2 < PITCH_TOP + HEADINGS else HEADINGS)
    above, below = (top, min(area[1] for area in taken)), (max(area[3] for area in taken), layout.bottom)
    for (start, end), pair in ((above, ("zip", "fizz")), (below, ("moss", "bram"))):
        size = min(_LARGEST_ONLOOKER, end - start - 10) // 4 * 4
        if size >= _SMALLEST_ONLOOKER:
            for side, who in zip((-1, 1), pair, strict=True):
                yield centred(portrait(who, size), (x + side * size / 2, (start + end) / 2))
