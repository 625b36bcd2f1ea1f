import gc

import pytest
from PIL import Image, ImageChops

from benchmarks.pictures import bugball_game
from bugbox.games.bugball.field import Field
from bugbox.language import _, speaking
from bugbox.render import cutouts
from bugbox.render.bugball.palette import GRASS, palette
from bugbox.render.bugball.shapes import dot, line
from bugbox.render.canvas import Canvas
from bugbox.render.palette import INK, PAPER, WHITE
from bugbox.render.patches import patch
from bugbox.render.stamps import Stamp, paint
from bugbox.render.text import Style, write
from tests.render.pictures import opened


def canvas_of(colour):
    return Canvas(palette().indexed(Image.new("RGB", (200, 200), colour)), palette())


def pixels_astray(one, other):
    return sum(ImageChops.difference(one.convert("RGB"), other.convert("RGB")).convert("L").histogram()[48:])


@pytest.mark.parametrize(
    "stamps",
    [
        [line((20, 20), (90, 60), 6, INK), dot((90, 60), 8, INK), line((90, 60), (120, 130), 6, INK)],
        [dot((100, 100), 60, INK), dot((100, 100), 30, WHITE)],
        [dot((60, 100), 60, INK), dot((120, 100), 60, WHITE)],
        [dot((0, 0), 20, INK), dot((200, 200), 20, WHITE), dot((900, -900), 20, INK)],
    ],
    ids=["joined", "one on another", "on two grounds", "over the edge"],
)
def test_a_canvas_paints_as_full_colour_does(stamps):
    canvas, exact = canvas_of(GRASS), Image.new("RGB", (200, 200), GRASS)
    canvas.paint(stamps)
    paint(exact, stamps)
    assert pixels_astray(canvas.picture, exact) == 0


def test_real_boards_are_true_to_exact_blending(monkeypatch):
    boards = bugball_game(Field(8, 2, 2), 1, most_boards=24)[0][:24:3]
    quick = [opened(draw()) for draw in boards]
    monkeypatch.setattr(Canvas, "paint", lambda canvas, stamps: [canvas.blend(stamp) for stamp in stamps])
    for draw, picture in zip(boards, quick, strict=True):
        assert pixels_astray(picture, opened(draw())) < 250


def test_a_cutout_goes_with_its_image():
    image = Image.new("L", (9, 9), 200)
    canvas_of(GRASS).paint([Stamp(image, 0, 0, INK)])
    key = id(image)
    assert key in cutouts._cutouts
    del image
    gc.collect()
    assert key not in cutouts._cutouts


def test_a_patch_is_drawn_once_for_each_language():
    drawn, pictures = [], []

    def draw(picture, size):
        drawn.append(size)
        write(picture, (5, 30), _("Player"), Style(size))

    for language in ("en", "en", "fi"):
        canvas = canvas_of(PAPER)
        with speaking(language):
            patch(canvas, (10, 10, 190, 70), draw, 30)
        pictures.append(canvas.picture.tobytes())
    assert len(drawn) == 2
    assert pictures[0] == pictures[1] != pictures[2]
