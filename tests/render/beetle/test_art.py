from itertools import combinations, product

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bugbox.games.beetle.design import COLOURS, SPECIES, STYLES, Design
from bugbox.games.beetle.parts import BRITISH, Beetle, Miss, Part
from bugbox.render.beetle import egg, pieces
from bugbox.render.beetle.art import REACH, SPAN, Drawing, draw_beetle, lay_beetle, portrait
from bugbox.render.beetle.crayons import BOOTS, CRAYONS
from bugbox.render.beetle.dye import STAND_IN
from bugbox.render.beetle.looks import species_name
from bugbox.render.beetle.mouths import Mood
from bugbox.render.beetle.palette import round_palette
from bugbox.render.canvas import Canvas
from bugbox.render.palette import PAPER
from bugbox.render.pen import Pen
from tests.render.beetle.tables import in_style
from tests.render.pictures import is_within, pixels_of

EVERYTHING = replace(BRITISH.whole, tail=1)
EVERY_STYLE = range(max(STYLES.values()))
GROWS_FROM = {Part.EYE: Part.HEAD, Part.ANTENNA: Part.HEAD} | dict.fromkeys(
    (Part.HEAD, Part.LEG, Part.WING, Part.TAIL), Part.BODY
)


def drawn(design, beetle, **details):
    picture = Image.new("RGB", (2 * REACH, 2 * REACH), PAPER)
    draw_beetle(picture, (REACH, REACH), Drawing(design, beetle, **details), 1)
    return picture


def pixels_apart(one, other):
    return sum(ImageChops.difference(one, other).convert("L").histogram()[24:])


def masks(design, part):
    """Where each of these parts lies in the beetle's square."""
    for number in range(EVERYTHING.count(part)):
        shape, (x, y) = pieces.inked(design, part, number)
        _face, outline, box = pieces.stencil(shape, 1)
        mask = Image.new("1", (2 * REACH, 2 * REACH))
        mask.paste(outline, (REACH + round(x) + box[0], REACH + round(y) + box[1]))
        yield mask


def area(mask):
    return mask.histogram()[255]


def pairs(part, other):
    """Every style of one part with every style of the other."""
    for one, two in product(range(STYLES[part]), range(STYLES[other])):
        yield Design.of_species(0).with_style(part, one).with_style(other, two)


def test_every_species_has_its_own_name_and_silhouette():
    assert len({species_name(look) for look in range(SPECIES)}) == SPECIES
    for one, other in combinations([portrait(look, 100).getchannel("A") for look in range(SPECIES)], 2):
        assert pixels_apart(one, other) > 450


@pytest.mark.parametrize("species", range(SPECIES))
def test_a_plain_species_has_its_own_colours_down_to_its_boots(species):
    design = Design.of_species(species)
    assert pixels_of(drawn(design, Beetle(body=1)), CRAYONS[species].shell) > 1000
    assert pixels_of(drawn(design, Beetle(leg=6)), BOOTS[species]) > 600


@pytest.mark.parametrize("part", Part)
def test_any_two_styles_of_a_part_look_different(part):
    pictures = [drawn(Design.of_species(0).with_style(part, style), EVERYTHING) for style in range(STYLES[part])]
    assert len(pictures) >= 8
    assert min(pixels_apart(*pair) for pair in combinations(pictures, 2)) > 200


@pytest.mark.parametrize("style", EVERY_STYLE)
def test_every_part_shows_as_it_is_added_and_so_does_its_highlight_even_in_grey(style):
    design, beetle = in_style(style, style % COLOURS), Beetle()
    for part in Part:
        for _ in range(EVERYTHING.count(part)):
            before, beetle = drawn(design, beetle, guide=EVERYTHING), beetle.plus(part)
            assert pixels_apart(before, drawn(design, beetle, guide=EVERYTHING)) > 150, part
            plain, marked = (drawn(design, beetle, newest=newest).convert("L") for newest in (None, part))
            assert sum(ImageChops.difference(plain, marked).histogram()[100:]) > 40, part


@pytest.mark.parametrize("part", GROWS_FROM)
def test_no_part_floats_whatever_it_grows_from(part):
    for design in pairs(part, GROWS_FROM[part]):
        [root] = masks(design, GROWS_FROM[part])
        for mask in masks(design, part):
            assert area(ImageChops.logical_and(mask, root)) > (area(mask) * 0.8 if part is Part.EYE else 12), design


@pytest.mark.parametrize(
    ("part", "in_front"),
    [
        (Part.BODY, Part.HEAD),
        (Part.LEG, Part.BODY),
        (Part.LEG, Part.HEAD),
        (Part.LEG, Part.ANTENNA),
        (Part.ANTENNA, Part.HEAD),
        (Part.ANTENNA, Part.EYE),
        (Part.WING, Part.BODY),
        (Part.WING, Part.LEG),
        (Part.WING, Part.ANTENNA),
        (Part.TAIL, Part.BODY),
        (Part.TAIL, Part.LEG),
    ],
)
def test_no_part_is_half_hidden_behind_another(part, in_front):
    for design in pairs(part, in_front):
        covers = list(masks(design, in_front))
        for mask in masks(design, part):
            assert sum(area(ImageChops.logical_and(mask, cover)) for cover in covers) < area(mask) / 2, design


def test_the_legs_can_be_counted_on_every_body():
    for design in pairs(Part.LEG, Part.BODY):
        assert max(area(ImageChops.logical_and(*pair)) for pair in combinations(masks(design, Part.LEG), 2)) < 30, (
            design
        )


def test_nothing_is_cut_off_by_its_own_box():
    designs = [*map(in_style, EVERY_STYLE), *pairs(Part.ANTENNA, Part.HEAD)]
    shapes = {pieces.inked(one, part, number).shape for one in designs for part in Part for number in range(6)}
    shapes |= {pieces.mouth(design, mood).shape for design in designs for mood in Mood}
    shapes |= {*(pieces.egg(wait).shape for wait in egg.WAITS), *map(pieces.stray, (*Part, Miss.BLANK))}
    for shape in {shape._replace(is_mirrored=False) for shape in shapes}:
        pen = Pen((-150, -150, 150, 150), oversample=1)
        shape.draw(pen, STAND_IN, *shape.details)
        assert is_within([edge - 150 for edge in pen.sprite().getbbox()], shape.box), shape


@pytest.mark.parametrize("part", GROWS_FROM)
def test_every_beetle_keeps_to_its_square(part):
    margin = REACH - SPAN // 2
    for design in pairs(part, GROWS_FROM[part]):
        for mask in masks(design, part):
            assert is_within(mask.getbbox(), (margin, margin, margin + SPAN, margin + SPAN)), design


def laid(drawing):
    canvas = Canvas(round_palette().indexed(Image.new("RGB", (2 * REACH, 2 * REACH), PAPER)), round_palette())
    lay_beetle(canvas, (REACH, REACH), drawing, 1)
    return canvas.picture.convert("RGB")


@pytest.mark.parametrize("mood", Mood)
def test_the_quick_way_draws_the_same_beetle_in_each_mood(mood):
    for style in EVERY_STYLE:
        design = in_style(style, style % COLOURS)
        exact = round_palette().indexed(drawn(design, EVERYTHING, mood=mood)).convert("RGB")
        assert pixels_apart(laid(Drawing(design, EVERYTHING, mood=mood)), exact) == 0
        assert mood is Mood.CONTENT or pixels_apart(drawn(design, EVERYTHING), exact) > 60


@pytest.mark.parametrize("beetle", [EVERYTHING, replace(EVERYTHING, antenna=0, wing=0)])
def test_a_stray_hides_no_part(beetle):
    for style, stray in zip(EVERY_STYLE, [*Part, Miss.BLANK] * 2, strict=False):
        alone, visited = (laid(Drawing(in_style(style), beetle, stray=one)) for one in (None, stray))
        assert pixels_apart(alone, visited) > 300
        covered = ImageChops.difference(alone, visited).convert("L").point(lambda change: 255 * (change > 0))
        assert Image.composite(alone, Image.new("RGB", alone.size, PAPER), covered).getcolors() == [
            (4 * REACH**2, PAPER)
        ]


def test_an_egg_finds_a_new_pastime_as_it_waits_and_shows_only_its_colour():
    eggs = [drawn(in_style(0), Beetle(), wait=wait) for wait in egg.WAITS]
    assert min(pixels_apart(*pair) for pair in combinations(eggs, 2)) > 500
    assert drawn(in_style(5), Beetle()) == eggs[0] != drawn(in_style(0, colour=1), Beetle())


@pytest.mark.parametrize("look", range(SPECIES))
def test_a_portrait_is_square_and_clear_at_its_edges(look):
    picture = portrait(look, 100)
    assert (picture.mode, picture.size) == ("RGBA", (100, 100))
    left, top, right, bottom = picture.getbbox()
    assert min(left, top, 100 - right, 100 - bottom) > 0


@pytest.mark.parametrize(("style", "colour"), [(style, (style + 3) % COLOURS) for style in EVERY_STYLE])
def test_a_dyed_beetle_is_like_one_drawn_in_that_colour(style, colour):
    design, pen = in_style(style, colour), Pen((-REACH, -REACH, REACH, REACH), oversample=2)
    for part in (Part.BODY, Part.HEAD):
        shape = pieces.inked(design, part, 0).shape
        shape.draw(pen, CRAYONS[colour], *shape.details)
    mouth = pieces.mouth(design, Mood.CONTENT).shape
    mouth.draw(pen, CRAYONS[colour], *mouth.details)
    exact = Image.new("RGB", (2 * REACH, 2 * REACH), PAPER)
    exact.paste(pen.sprite(), mask=pen.sprite())
    assert pixels_apart(drawn(design, Beetle(body=1, head=1)), exact) < 900
    assert pixels_apart(drawn(in_style(style, style % COLOURS), Beetle(body=1, head=1)), exact) > 3000
