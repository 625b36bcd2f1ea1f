"""Pictures for the bot's own emojis."""

import io

from PIL import Image, ImageFilter

from bugbox.render.palette import PAPER
from bugbox.render.pen import stamp

_SIZE, _BORDER = 128, 5
INNER_SIZE = _SIZE - 2 * _BORDER


def sticker_png(sprite: Image.Image) -> bytes:
    """A sprite as a PNG, with a pale border that sets it off from a dark button or one of its own colour."""
    face = Image.new("RGBA", (_SIZE, _SIZE))
    stamp(face, sprite, (_SIZE / 2, _SIZE / 2))
    # Blurred and then hardened, the outline grows evenly all round.
    blurred = face.getchannel("A").filter(ImageFilter.GaussianBlur(_BORDER * 0.6))
    sticker = Image.new("RGBA", face.size, PAPER)
    sticker.putalpha(blurred.point(lambda alpha: min(255, max(0, alpha - 8) * 12)))
    sticker.alpha_composite(face)
    file = io.BytesIO()
    sticker.save(file, "PNG")
    return file.getvalue()
