"""Ways to look at a picture."""

import io

from PIL import Image, ImageChops


def opened(file):
    return Image.open(io.BytesIO(file)).convert("RGB")


def changed(one, other):
    """The box round all that differs, or None."""
    return ImageChops.difference(opened(one), opened(other)).getbbox()


def differs_near(one, other, at, radius=12):
    box = (at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius)
    return opened(one).crop(box).tobytes() != opened(other).crop(box).tobytes()
