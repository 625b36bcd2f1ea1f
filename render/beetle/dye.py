"""Gives a finished sprite another shell and skin.

Every species in every colour would not fit in the cache, and to draw a piece anew takes longer than a whole board.
"""

from collections.abc import Callable

from PIL import Image, ImageChops

from bugbox.render.beetle.species import Species
from bugbox.render.stamps import Stamp


def dye_map(draw: Callable[[Species], Image.Image], species: Species) -> Stamp:
    """How much of each pixel is the shell's colour (in red), and how much the skin's (in green).

    This holds while the art only mixes those two with fixed colours.
    """
    marked = draw(species._replace(shell=(255, 0, 0), skin=(0, 255, 0)))
    blank = draw(species._replace(shell=(0, 0, 0), skin=(0, 0, 0)))
    return Stamp(ImageChops.subtract(marked, blank).convert("RGB"), 0, 0).trimmed()


def dyed(sprite: Image.Image, shares: Stamp, old: Species, new: Species) -> Image.Image:
    """A sprite recoloured from `old` to `new`, as RGB: paste it with the sprite as mask. `shares` is its `dye_map`."""
    picture = sprite.convert("RGB")
    bleached = ImageChops.subtract(picture.crop(shares.box), _dye(shares.image, old))
    picture.paste(ImageChops.add(bleached, _dye(shares.image, new)), shares.box)
    return picture


def _dye(shares: Image.Image, species: Species) -> Image.Image:
    rows = [(shell / 255, skin / 255, 0, 0) for shell, skin in zip(species.shell, species.skin, strict=True)]
    return shares.convert("RGB", tuple(weight for row in rows for weight in row))
