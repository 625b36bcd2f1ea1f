"""The host's settings, from the environment or a `.env` file."""

import logging
import os
import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from bugbox.bot.cli.database_path import database_path, expand
from bugbox.bot.cli.env_file import TOKEN_SHAPE, read_lines, unread_tokens
from bugbox.bot.cli.text_files import Failure, SettingsFailure

NAMES = ("DISCORD_TOKEN", "BUGBOX_DATABASE", "BUGBOX_SHARD_COUNT", "BUGBOX_SHARD_IDS", "BUGBOX_LOG_LEVEL")
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_QUOTES = "\"'`“”‘’"


@dataclass(frozen=True)
class Config:
    token: str | None = field(repr=False)
    token_source: str | None
    database: Path
    shard_count: int | None
    shard_ids: list[int] | None
    log_level: int
    file: Path | None
    warnings: tuple[str, ...]


def load_config() -> Config:
    """The environment wins over the `.env` of the current folder."""
    try:
        return _load(Path(".env").absolute())
    except Failure as failure:
        raise SettingsFailure(failure.message) from None
    except OSError as error:
        raise SettingsFailure(f"Cannot look for .env in the current folder: {error.strerror}.") from None


def _load(file: Path) -> Config:
    given, sources, warnings = _gather(file)
    for name in NAMES[1:]:
        # Before any message quotes the value. `echo >>` joins two lines if the first has no line end.
        if re.search(rf"(?i)token\s*=|{TOKEN_SHAPE.pattern}", given.get(name, "")):
            raise Failure(f"{name}, from {sources[name]}, seems to hold the token. Give DISCORD_TOKEN its own line.")
    written = given.get("DISCORD_TOKEN", "")
    if re.fullmatch(r"\$\{[A-Z_]+\}|\$[A-Z_]+|%[A-Z_]+%", written):
        written = expand("DISCORD_TOKEN", written, given)
    token = _token(written, sources.get("DISCORD_TOKEN"))
    if token is None:
        warnings = _one_for_each_line([*unread_tokens(file), *warnings])
    level = given.get("BUGBOX_LOG_LEVEL", "INFO").upper()
    if level not in _LOG_LEVELS:
        raise Failure(f"BUGBOX_LOG_LEVEL is one of {', '.join(_LOG_LEVELS)}, not {level!r}.")
    return Config(
        token,
        sources.get("DISCORD_TOKEN"),
        database_path(given.get("BUGBOX_DATABASE"), given),
        *_shards(given.get("BUGBOX_SHARD_COUNT"), given.get("BUGBOX_SHARD_IDS")),
        log_level=logging.getLevelNamesMapping()[level],
        file=file if file.is_file() else None,
        warnings=tuple(warnings),
    )


def _gather(file: Path) -> tuple[dict[str, str], dict[str, str], list[str]]:
    """Every variable's value, where each came from, and what was passed over."""
    lines = read_lines(file) if file.is_file() else ()
    found = [(f"line {line.number} of {file}", line.name, _clean(line.value)) for line in lines]
    found += [("the environment", name, _clean(value)) for name, value in os.environ.items()]
    given: dict[str, str] = {}
    sources: dict[str, str] = {}
    warnings = []
    for source, name, value in found:
        if name is None:
            warnings.append(f"L{source[1:]} is not NAME=value, and was skipped")
        elif value:
            if name in NAMES and given.get(name, value) != value:
                warnings.append(f"{name} from {source} wins over {sources[name]}")
            given[name], sources[name] = value, source
    for name in (name for name in given if name not in NAMES and name.isidentifier()):
        meant = get_close_matches(f"BUGBOX_{name.removeprefix('BUGBOX_')}", NAMES, 1, cutoff=0.9)
        if name.startswith("BUGBOX_") or (meant and sources[name].startswith("line")):
            warnings.append(f"{name} is not a setting" + (f", but {meant[0]} is" if meant else ""))
    return given, sources, warnings


def _one_for_each_line(warnings: list[str]) -> list[str]:
    kept: dict[str, str] = {}
    for warning in warnings:
        place = re.match(r"Line \d+ of .*?\.env ", warning)
        kept.setdefault(place[0] if place else warning, warning)
    return list(kept.values())


def _clean(value: str) -> str:
    return value.strip().strip(_QUOTES).strip()


def _token(value: str, source: str | None) -> str | None:
    """Without what gets pasted along with it."""
    token = re.sub(r"(?i)^(discord_token\s*)?=\s*", "", value)
    token = re.sub(r"(?i)^bot(\s+|$)", "", _clean(token)).strip(f"{_QUOTES}<>;, ")
    if token and not re.fullmatch(r"[!-~]+", token):
        raise Failure(
            f"DISCORD_TOKEN, from {source}, has a space or another character that no token has. Copy it again."
        )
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
