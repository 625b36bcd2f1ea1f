"""The host's settings, from the environment or a `.env` file."""

import io
import logging
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from bugbox.bot.cli.text_files import Failure, read_text

NAMES = ("DISCORD_TOKEN", "BUGBOX_DATABASE", "BUGBOX_SHARD_COUNT", "BUGBOX_SHARD_IDS", "BUGBOX_LOG_LEVEL")
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_QUOTES = "\"'“”‘’"
_ESCAPES = {"\a": r"\a", "\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\v": r"\v"}


@dataclass(frozen=True)
class Config:
    token: str | None = field(repr=False)
    database: Path
    shard_count: int | None
    shard_ids: list[int] | None
    log_level: int
    file: Path | None
    warnings: tuple[str, ...]


def load_config() -> Config:
    """The environment wins over the `.env` of the current folder."""
    file = Path(".env").absolute()
    saved, warnings = _read(file) if file.is_file() else ({}, [])
    if not file.is_file() and file.with_name(".env.txt").is_file():
        warnings.append("Found .env.txt, which is not read: rename it to .env")
    given = {name: value for source in (saved, os.environ) for name in source if (value := _clean(source[name]))}
    warnings += [f"{name} is not a setting" for name in given if name.startswith("BUGBOX_") and name not in NAMES]
    level = given.get("BUGBOX_LOG_LEVEL", "INFO").upper()
    if level not in _LOG_LEVELS:
        raise Failure(f"BUGBOX_LOG_LEVEL is one of {', '.join(_LOG_LEVELS)}, not {level!r}.")
    database = Path(given.get("BUGBOX_DATABASE") or user_data_path("bugbox", appauthor=False) / "bugbox.db")
    return Config(
        _token(given.get("DISCORD_TOKEN")),
        Path(os.path.expanduser(database)).absolute(),  # noqa: PTH111 (this one leaves an unknown ~name alone)
        *_shards(given.get("BUGBOX_SHARD_COUNT"), given.get("BUGBOX_SHARD_IDS")),
        log_level=logging.getLevelNamesMapping()[level],
        file=file if file.is_file() else None,
        warnings=tuple(warnings),
    )


def _read(file: Path) -> tuple[dict[str, str], list[str]]:
    values, warnings = {}, []
    for binding in parse_stream(io.StringIO(read_text(file, 2**20).replace("\xa0", " "), newline=None)):
        if binding.error or (binding.key and binding.value is None):
            # Not the line itself: it may hold the token.
            warnings.append(f"Line {binding.original.line} of {file} is not NAME=value, and was skipped")
        elif binding.key and binding.value:
            # No setting holds a control character, but "C:\bot\new.db" in quotes is read as if it did.
            values[binding.key.upper()] = binding.value.strip().translate(str.maketrans(_ESCAPES))
    return values, warnings


def _clean(value: str) -> str:
    return value.strip().strip(_QUOTES).strip()


def _token(value: str | None) -> str | None:
    token = _clean(re.sub(r"(?i)^bot(\s+|$)", "", value or ""))
    if token and not re.fullmatch(r"[!-~]+", token):
        raise Failure("DISCORD_TOKEN has a space or another character that no token has. Copy it again.")
    return token or None


def _shards(count: str | None, ids: str | None) -> tuple[int | None, list[int] | None]:
    if count is None:
        if ids is not None:
            raise Failure("BUGBOX_SHARD_IDS needs BUGBOX_SHARD_COUNT.")
        return None, None
    if not re.fullmatch(r"[1-9][0-9]{0,4}", count):
        raise Failure(f"BUGBOX_SHARD_COUNT is a whole number from 1 up, not {count!r}.")
    if ids is None:
        return int(count), None
    numbers = re.split(r"[\s,;]+", ids.strip(",; "))
    if not all(re.fullmatch(r"[0-9]{1,5}", number) and int(number) < int(count) for number in numbers):
        raise Failure(f"BUGBOX_SHARD_IDS lists numbers from 0 to {int(count) - 1}, such as 0,1, not {ids!r}.")
    return int(count), sorted({int(number) for number in numbers})
