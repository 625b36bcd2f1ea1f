"""An estimate of how a message lies on a phone. Its sizes are the demo's, and `test_demo.py` holds it to them."""

import io
import re
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

import regex
from PIL import Image, ImageFont

from bugbox.bot.chat import layout

WIDTH, HEIGHT, MOST_CONTROLS = 330, 680, 12
KEYPADS = {"column", "back:columns", "flip"}
"""A message that has one of these verbs, or a verb with this argument, is a keypad, and may have more controls."""
LONGEST_NAME = "WilhelminaMowbray Wommersworthy"
"""With one more letter, as long as Discord allows."""

BLANK = b"blank"
"""Stands in for a picture in tests that draw none, and takes no room."""

_AROUND = 61
"""The author's line, one line above it for a command or a reply, and the message's padding."""
_FONT = files("simcord") / "preview/static/fonts/noto-sans-latin-v2.015.ttf"
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f|\p{Extended_Pictographic}(?<![↺↻←-↙])")
_STYLES = {"# ": (20, 24, 700), "## ": (20, 24, 700), "### ": (16, 22, 700), "-# ": (14, 19.25, 400)}
_STAND_INS = {
    r"\[([^]]+)\]\(https://[^)]+\)": r"\1",
    r"<a?:\w+:\d+>": "🎲",
    r"<#\d+>": "#Wilhelmina Mowbray vs Wommersworth",
    r"<t:\d+:F>": "keskiviikko 30. marraskuuta 2026 klo 20.00",
    r"<t:\d+(:\w)?>": "25 minuutin kuluttua",
}


class Box(NamedTuple):
    above: float
    height: float
    below: float


class Fit(NamedTuple):
    height: float
    controls: int
    is_keypad: bool
    wrapped: list[list[str]]
    """The labels of each row that is too wide."""

    @property
    def faults(self):
        return [
            *([f"{self.height:.0f} px tall"] if self.controls and self.height > HEIGHT else []),
            *([f"{self.controls} controls"] if self.controls > MOST_CONTROLS and not self.is_keypad else []),
            *(f"the row {labels} wraps" for labels in self.wrapped),
        ]


@cache
def _font(weight):
    font = ImageFont.truetype(str(_FONT), 1000)
    font.set_variation_by_axes([weight if axis["name"] == b"Weight" else 100 for axis in font.get_variation_axes()])
    return font


@cache
def _ems(letter, weight):
    if _EMOJI.match(letter):
        return 1.245
    return 1 if ord(letter[0]) >= 0x2190 and letter.isprintable() else _font(weight).getlength(letter) / 1000


def _width(text, size, weight):
    return size * sum(_ems(letter, weight) for letter in regex.findall(r"\X", text))


def _word_widths(line, size, weight):
    """Each word with the space before it. A line can also break after a hyphen."""
    is_bold, words = False, [[0, 0]]
    for token in regex.findall(r"\\.|\*\*|`|\X", line):
        if token == "**":
            is_bold = not is_bold
        elif token == " ":
            words.append([_width(" ", size, weight), 0])
        else:
            words[-1][1] += 8 if token == "`" else _width(token.removeprefix("\\"), size, 700 if is_bold else weight)
            if token[-1] in "-–":
                words.append([0, 0])
    return words


def _line_count(line, size, weight, room):
    count, used = 1, 0
    for space, word in _word_widths(line, size, weight):
        if used and used + space + word > room:
            count, used, space = count + 1, 0, 0
        extra, used = divmod(used + space + word, room)
        count += int(extra)
    return count


def _text_boxes(text, width):
    for pattern, stand_in in _STAND_INS.items():
        text = re.sub(pattern, stand_in, text)
    boxes = []
    for line in text.split("\n"):
        mark = re.match(r"(#{1,3} |-# |> |- |\d+\. )?", line)[0]
        size, leading, weight = _STYLES.get(mark, (16, 22, 400))
        is_indented = bool(mark) and mark not in _STYLES
        count = _line_count(line.removeprefix(mark), size, weight, width - 24 * is_indented)
        above, below = (8, 4) if mark.startswith("#") else (2, 2) if is_indented else (0, 0)
        boxes.append(Box(above, count * leading, below) if line else Box(4, 0, 4))
    return [boxes[0]._replace(above=0), *boxes[1:]]


def _button_width(button):
    label, emoji = button.get("label"), button.get("emoji")
    icon = 0 if not emoji else 20 if emoji.get("id") else 17.5
    icon += 24 * ("url" in button)
    return max(32, 24 + icon + 8 * bool(icon and label) + _width(label or "", 14, 500))


def _row_lines(buttons, width):
    count, used = 1, -8
    for button in map(_button_width, buttons):
        count, used = (count + 1, button) if used + 8 + button > width else (count, used + 8 + button)
    return count


def fit(components, sizes, width=WIDTH):
    """`sizes` are those of the message's pictures, in order."""
    boxes, controls, wrapped, sizes = [], [], [], iter(sizes)
    for part in components:
        match part:
            case {"content": text}:
                boxes += _text_boxes(text, width)
            case {"items": [_picture]}:
                across, down = next(sizes)
                boxes.append(Box(0, down * width / across, 8))
            case {"file": _}:
                boxes.append(Box(8, 76, 8))
            case {"components": [{"type": 2}, *_] as buttons}:
                controls += buttons
                lines = _row_lines(buttons, width)
                wrapped += [[one.get("label") or one["emoji"]["name"] for one in buttons]] * (lines > 1)
                # A label that is wider than the phone is cut short.
                wrapped += [[one["label"]] for one in buttons if _button_width(one) > width]
                boxes.append(Box(4, 40 * lines - 8, 6))
            case {"components": [menu]}:
                controls.append(menu)
                boxes.append(Box(4, 40, 6))
            case _:
                raise ValueError(f"no estimate for {part}")
    gaps = sum(max(upper.below, lower.above) for upper, lower in pairwise(boxes))
    taps = [control["custom_id"].split(":", 3)[3] for control in controls if "url" not in control]
    verbs = {*taps, *(tap.partition(":")[0] for tap in taps)}
    return Fit(_AROUND + gaps + sum(box.height for box in boxes), len(controls), bool(verbs & KEYPADS), wrapped)


def fit_of(drawn, view, names=lambda _user_id: LONGEST_NAME):
    pictures = (block.file.content for block in drawn.blocks if isinstance(block, layout.Image))
    sizes = [(1, 0) if content == BLANK else Image.open(io.BytesIO(content)).size for content in pictures]
    components = view.to_components()
    for part in components:
        if "content" in part:
            part["content"] = re.sub(r"<@(\d+)>", lambda found: f"@{names(int(found[1]))}", part["content"])
    return fit(components, sizes)


def watch(monkeypatch, names):
    """Measure every message from now on, with mentions as `names` has them. Returns a set that gathers the faults."""
    misfits, view_of = set(), layout.Drawn._view

    def measured(drawn):
        view = view_of(drawn)
        if faults := fit_of(drawn, view, names).faults:
            words = next((block for block in drawn.blocks if isinstance(block, str)), "")
            tap = next((item.custom_id for item in view.walk_children() if getattr(item, "custom_id", None)), "")
            misfits.update(f"{drawn.language}, {tap}: {fault}, in {words[:50]!r}" for fault in faults)
        return view

    monkeypatch.setattr(layout.Drawn, "_view", measured)
    return misfits
