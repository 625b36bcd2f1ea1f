"""Ways to look at a picture."""

import io

from PIL import Image, ImageChops

from bugbox.render.background import WIDTH
from bugbox.render.bugball.strips import FULL_STRIP
from bugbox.render.bugball.view import View


def opened(file):
    return Image.open(io.BytesIO(file)).convert("RGB")


def changed(one, other):
    """The box round all that differs, or None."""
    return ImageChops.difference(opened(one), opened(other)).getbbox()


def board_view(field):
    return View.fitting(field, WIDTH, FULL_STRIP)


def differs_near(one, other, at, radius=12):
    box = (at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius)
    return opened(one).crop(box).tobytes() != opened(other).crop(box).tobytes()
