"""Ways to look at what was drawn."""

import io

from PIL import Image, ImageChops

from bugbox.render.names import Name

HARD_NAMES = [
    Name("W" * 32),
    Name("Bartholomew Maximilian the Third"),
    Name("محمد علي", "mohamed"),
    Name("田中 太郎", "tanaka"),
    Name("🐞🐞"),
    Name("{name} %s\n**@everyone**"),
]


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def changed(before, after):
    """The box around all that differs between two files, or None."""
    return ImageChops.difference(opened(before), opened(after)).getbbox()


def is_within(box, area):
    return area[0] <= box[0] and area[1] <= box[1] and box[2] <= area[2] and box[3] <= area[3]


def pixels_of(picture, colour):
    return {found: count for count, found in picture.getcolors(picture.width * picture.height)}.get(colour, 0)
