import io
import itertools

import pytest
from PIL import Image, ImageSequence

from bugbox.render.encode import Frame, fixed_palette, gif, png
from bugbox.render.palette import BLUE, PAPER, RED
from tests.render.pictures import opened


def scene(x):
    picture = Image.new("RGB", (60, 40), PAPER)
    picture.paste(BLUE, (0, 30, 60, 40))
    picture.paste(RED, (x, 5, x + 10, 15))
    return picture


@pytest.mark.parametrize("palette", [None, fixed_palette([PAPER, RED, BLUE])])
def test_flat_colours_survive_a_png(palette):
    assert opened(png(scene(0), palette)).tobytes() == scene(0).tobytes()


@pytest.mark.parametrize("swatch", [None, fixed_palette([PAPER, RED, BLUE])])
def test_a_gif_plays_back_every_frame_for_its_time(swatch):
    frames = [
        Frame(scene(0), 900),
        Frame(scene(5), 100),
        Frame(scene(5), 50),
        Frame(scene(40), 200, (3, 2, 55, 20)),
    ]
    film = Image.open(io.BytesIO(gif(frames, swatch)))
    assert film.info["loop"] == 0
    played = [(frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in ImageSequence.Iterator(film)]
    assert played == [(frame.picture.tobytes(), frame.milliseconds) for frame in frames]


def test_too_many_colours_are_refused():
    with pytest.raises(ValueError, match="do not fit"):
        fixed_palette(itertools.product(range(0, 256, 40), repeat=3))
