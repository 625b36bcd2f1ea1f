import io
import itertools
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from bugbox.render import encode
from bugbox.render.beetle.board import draw_board
from bugbox.render.encode import FixedPalette, Frame, gif, png
from bugbox.render.palette import BLUE, PAPER, RED
from tests.render.beetle.tables import NAMES, dice, lobby, rolled
from tests.render.pictures import changed, opened


def scene(x):
    picture = Image.new("RGB", (60, 40), PAPER)
    picture.paste(BLUE, (0, 30, 60, 40))
    picture.paste(RED, (x, 5, x + 10, 15))
    return picture


PALETTE = FixedPalette([PAPER, RED, BLUE])


@pytest.mark.parametrize("has_isal", {encode.HAS_ISAL, False})
@pytest.mark.parametrize("picture", [scene(0), PALETTE.indexed(scene(0))], ids=["RGB", "indexed"])
def test_flat_colours_survive_a_png(monkeypatch, picture, has_isal):
    monkeypatch.setattr(encode, "HAS_ISAL", has_isal)
    Image.open(io.BytesIO(png(picture))).verify()
    assert opened(png(picture)).tobytes() == scene(0).tobytes()


def test_a_board_looks_the_same_where_isal_is_not_installed():
    program = """
import sys
sys.modules["isal"] = None
from bugbox.render import encode
from tests.render.beetle.tables import NAMES, dice, lobby, rolled
from bugbox.render.beetle.board import draw_board
assert not encode.HAS_ISAL
sys.stdout.buffer.write(draw_board(rolled(lobby(2), dice(1, 30)), NAMES))
"""
    without = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[2])
    assert changed(without, draw_board(rolled(lobby(2), dice(1, 30)), NAMES)) is None


def test_a_gif_plays_back_every_frame_for_its_time():
    frames = [
        Frame(scene(0), 900),
        Frame(scene(5), 100),
        Frame(scene(5), 50),
        Frame(scene(40), 200, (3, 2, 55, 20)),
    ]
    film = Image.open(io.BytesIO(gif(frames, PALETTE)))
    assert film.info["loop"] == 0
    played = [(frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in ImageSequence.Iterator(film)]
    assert played == [(frame.picture.tobytes(), frame.milliseconds) for frame in frames]


def test_too_many_colours_are_refused():
    with pytest.raises(ValueError, match="do not fit"):
        FixedPalette(itertools.product(range(0, 256, 40), repeat=3))
