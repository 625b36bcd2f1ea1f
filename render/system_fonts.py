"""The system's fonts for emoji, Chinese, Japanese and Korean, which are too big to bundle.

They are looked for when a name first needs one. Each is opened once, at one size, and its letters are scaled.
"""

import os
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
# An emoji font may hold pictures of certain sizes only.
_EMOJI_SIZES = {"NotoColorEmoji.ttf": 109, "Apple Color Emoji.ttc": 96, "seguiemj.ttf": 96}
_CJK_SIZE = 96
_CJK = (
    *("NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc", "wqy-microhei.ttc", "wqy-zenhei.ttc"),
    *("PingFang.ttc", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc"),
    *("msyhbd.ttc", "YuGothB.ttc", "malgunbd.ttf"),
)
_IN_NO_FONT = "\U0010ffff"
# FreeType is not safe for two threads to use on one font at once.
_freetype = Lock()


class SystemFont(NamedTuple):
    font: ImageFont.FreeTypeFont
    is_emoji: bool

    def length(self, letters: str, size: int) -> float:
        with _freetype:
            return self.font.getlength(letters) * self._scale(size)

    def drawn(self, letters: str, size: int) -> Image.Image:
        """Draw emoji as a sprite, and other letters as a mask. The image is as wide as they are, and centred."""
        full = int(self.font.size)
        with _freetype:
            image = Image.new("RGBA" if self.is_emoji else "L", (int(self.font.getlength(letters)) + 1, full * 3 // 2))
            baseline = 0, image.height / 2 + full * 0.36
            ImageDraw.Draw(image).text(baseline, letters, "white", self.font, "ls", embedded_color=self.is_emoji)
        width, height = (max(1, round(side * self._scale(size))) for side in image.size)
        return image.resize((width, height), Image.Resampling.HAMMING)

    def has(self, letter: str) -> bool:
        """Whether the font has a letter. It is drawn to find out, since the font's table takes megabytes to read."""
        drawn = self.drawn(letter, 24)
        return drawn.getbbox() is not None and drawn != self.drawn(_IN_NO_FONT, 24)

    def _scale(self, size: int) -> float:
        return size / self.font.size * (0.85 if self.is_emoji else 0.95)


@lru_cache(maxsize=8192)
def system_font_for(letter: str) -> SystemFont | None:
    return next((font for font in map(_opened, _installed()) if font and font.has(letter)), None)


@cache
def _installed() -> list[Path]:
    """The wanted fonts that this machine has, best first."""
    wanted = [*_EMOJI_SIZES, *_CJK]
    folders = (os.path.expandvars(os.path.expanduser(folder)) for folder in _FOLDERS)  # noqa: PTH111
    found = {
        name: Path(parent, name)
        for folder in folders
        for parent, _folders, names in os.walk(folder)
        for name in names
        if name in wanted
    }
    return [found[name] for name in wanted if name in found]


@cache
def _opened(path: Path) -> SystemFont | None:
    try:
        return SystemFont(
            ImageFont.FreeTypeFont(path, _EMOJI_SIZES.get(path.name, _CJK_SIZE)), path.name in _EMOJI_SIZES
        )
    except OSError:
        return None
