"""Small tools for wording messages."""

import re
import unicodedata

# Not every format character: joiners belong inside emoji and some scripts.
_DIRECTION_MARKS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# These count as letters or symbols, and show nothing.
_FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0\U0001d159")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


class Notice(Exception):
    """Stops what was asked for, and tells the asker this sentence in private."""


def one_line(text: str) -> str:
    kept = (
        letter
        for letter in " ".join(text.split())
        if unicodedata.category(letter) not in ("Cc", "Cs") and letter not in _DIRECTION_MARKS
    )
    return "".join(kept)


def is_visible(text: str) -> bool:
    return any(unicodedata.category(letter)[0] not in "CMZ" and letter not in _FILLERS for letter in text)


def isolated(text: str) -> str:
    """Right-to-left text, fenced in so that it can't reorder the words and numbers around it."""
    is_mixed = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return f"\u2068{text}\u2069" if is_mixed else text


def escaped(text: str) -> str:
    """Someone's text, so that it shows as typed: no markup, link, emoji code or mention."""
    return _PUNCTUATION.sub(r"\\\g<0>", one_line(text)).replace("@", "@\u200b")


def bold(text: str) -> str:
    return f"**{isolated(escaped(text))}**"


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def lines(*texts: str) -> str:
    return "\n".join(text for text in texts if text)


def dotted(*texts: str) -> str:
    return " · ".join(text for text in texts if text)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def timestamp(at: float) -> str:
    """Discord shows this as "in 2 minutes", in each reader's language."""
    return f"<t:{round(at)}:R>"


def full_date(at: float) -> str:
    """Discord shows this with the weekday and the time, in each reader's zone."""
    return f"<t:{round(at)}:F>"
