"""Reading a `.env` file, and finding a token that is there but unread. No message quotes a line."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from bugbox.bot.cli.text_files import Failure, read_text

TOKEN_SHAPE = re.compile(r"(?<![\w-])[\w-]{23,40}\.[\w-]{6,7}\.[\w-]{27}", re.ASCII)
_OUR_TOKEN = re.compile(r"(?i)discord[\W_]?token[ \t:=\"']+[\w<$%]")
_OTHER_NAME = re.compile(
    r"(?i)(?:(?:dis\w+|bot|bugbox|client|api)[_.-]?){0,2}to[ke]\w{1,2}|(?:discord|bot)\w*(?:token|key)"
)
_LIKE_DOT_ENV = re.compile(r"(?i)^\s*[._]?(dot)?env\b|\.env(\.txt)?$")
_ESCAPES = {"\a": r"\a", "\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\v": r"\v"}
_MOST_BYTES = 2**20


class Line(NamedTuple):
    number: int
    name: str | None
    """None if the line is not NAME=value."""
    value: str


def read_lines(file: Path) -> Iterator[Line]:
    for binding in parse_stream(io.StringIO(_text(file))):
        # The parser counts from the blank lines before.
        text = binding.original.string
        number = binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        if binding.error or (binding.key and binding.value is None):
            yield Line(number, None, "")
        elif binding.key and binding.value:
            # No setting holds a control character, but "C:\bot\new.db" in quotes is read as if it did.
            yield Line(number, binding.key.upper(), binding.value.strip().translate(str.maketrans(_ESCAPES)))


def unread_tokens(file: Path) -> Iterator[str]:
    """For when no token is set: each place where one seems to be, and what to do about it."""
    if file.is_file():
        yield from _unread_in(file)
    elif file.is_dir():
        yield f"{file} is a folder, not a file"
    elif file.is_symlink():
        yield f"{file} is a link to {file.readlink()}, which cannot be reached"
    for name, value in os.environ.items():
        is_likely = re.search("(?i)discord|bot|bugbox|^token$", name) and _OTHER_NAME.fullmatch(name)
        if name != "DISCORD_TOKEN" and value.strip() and (is_likely or TOKEN_SHAPE.search(value)):
            yield f"The environment has {name}: if that is the token, name it DISCORD_TOKEN"
    for other in _other_files(file):
        with suppress(Failure):
            lines = enumerate(_text(other).split("\n"), start=1)
            if number := next((number for number, line in lines if _holds_token(line)), None):
                beside = other.parent == file.parent
                advice = "save that file as .env" if beside else f"start the bot in {other.parent}"
                yield f"Line {number} of {other} seems to hold a token, but only {file} is read: {advice}"


def _unread_in(file: Path) -> Iterator[str]:
    for number, line in enumerate(_text(file).split("\n"), start=1):
        name, _, value = (part.strip() for part in line.strip().removeprefix("export ").partition("="))
        if name.startswith("#"):
            problem = "is commented out: remove the #" if _holds_token(line) else None
        elif name.upper() == "DISCORD_TOKEN":
            problem = "has a stray quote or # around the token" if _holds_token(line.replace("#", "")) else None
        elif value and (_OTHER_NAME.fullmatch(name) or (name.isidentifier() and TOKEN_SHAPE.search(value))):
            problem = "may hold the token under another name: name it DISCORD_TOKEN"
        else:
            problem = "seems to hold the token: write it as DISCORD_TOKEN=the token" if _holds_token(line) else None
        if problem:
            yield f"Line {number} of {file} {problem}"


def _holds_token(line: str) -> bool:
    return bool(TOKEN_SHAPE.search(line) or _OUR_TOKEN.search(line))


def _other_files(file: Path) -> list[Path]:
    """Misnamed ones beside it, and a `.env` above it, below it, at home or beside the virtual environment."""
    beside: list[Path] = []
    with suppress(OSError):
        beside = sorted(file.parent.iterdir())
    folders = [*file.parent.parents, *beside, Path(sys.prefix).parent, Path(os.path.expanduser("~"))]  # noqa: PTH111
    found = [*(path for path in beside if _LIKE_DOT_ENV.search(path.name)), *(folder / ".env" for folder in folders)]
    return [path for path in dict.fromkeys(found) if path != file and os.path.isfile(path)]  # noqa: PTH113


def _text(file: Path) -> str:
    text = read_text(file, _MOST_BYTES).replace("\xa0", " ")
    # Zero bytes come from PowerShell's >>, which appends UTF-16 to any file, and the rest from pasting.
    return re.sub("\r\n?", "\n", re.sub("[\0\u200b\u2060\ufeff]", "", text))
