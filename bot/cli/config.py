"""The host's settings, from the environment or a `.env` file. No message quotes the token, or a line of the file."""

import io
import logging
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from bugbox.bot.cli.text_files import Failure, SettingsFailure, read_text
from bugbox.data.backup_folder import BackupFolder, usual_folder

NAMES = (
    "DISCORD_TOKEN",
    "BUGBOX_DATABASE",
    "BUGBOX_BACKUPS",
    "BUGBOX_SHARD_COUNT",
    "BUGBOX_SHARD_IDS",
    "BUGBOX_LOG_LEVEL",
)
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_ON, _OFF = ("on", "yes", "true", "1"), ("off", "no", "false", "0", "none", "disabled")
_QUOTES = "\"'`“”‘’"
_HOLDS_TOKEN = re.compile(r"(?ai)token\s*=|(?<![\w-])[\w-]{23,40}\.[\w-]{6,7}\.[\w-]{27}")
_ESCAPES = str.maketrans({"\a": r"\a", "\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\v": r"\v"})


@dataclass(frozen=True)
class Config:
    token: str | None = field(repr=False)
    token_source: str | None
    database: Path
    backups: BackupFolder
    shard_count: int | None
    shard_ids: list[int] | None
    log_level: int
    file_summary: str
    """Which file was read, and which names it sets."""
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
    saved = list(_read(file)) if file.is_file() else []
    given: dict[str, str] = {}
    sources: dict[str, str] = {}
    warnings = []
    for name, written, source in [*saved, *((name, value, "the environment") for name, value in os.environ.items())]:
        if value := _unquoted(written):
            if name in NAMES and given.get(name, value) != value:
                warnings.append(f"{name} from {source} wins over {sources[name]}")
            given[name], sources[name] = value, source
    warnings += [f"{name} is not a setting" for name in given if name.startswith("BUGBOX_") and name not in NAMES]
    for name in NAMES[1:]:
        # `echo >>` joins two lines if the first has no line end. Check before any message quotes such a value.
        if _HOLDS_TOKEN.search(given.get(name, "")):
            raise Failure(f"{name}, from {sources[name]}, seems to hold the token. Give DISCORD_TOKEN its own line.")
    level = given.get("BUGBOX_LOG_LEVEL", "INFO").upper()
    if level not in _LOG_LEVELS:
        raise Failure(f"BUGBOX_LOG_LEVEL is one of {', '.join(_LOG_LEVELS)}, not {level!r}.")
    names = ", ".join(dict.fromkeys(name for name, _value, _source in saved)) or "nothing"
    return Config(
        _token(given, sources),
        sources.get("DISCORD_TOKEN"),
        database := _database(given, sources).absolute(),
        _backups(database, given, sources),
        *_shards(given.get("BUGBOX_SHARD_COUNT"), given.get("BUGBOX_SHARD_IDS")),
        log_level=logging.getLevelNamesMapping()[level],
        file_summary=f"{file} sets {names}" if file.is_file() else f"There is no file {file}",
        warnings=tuple(warnings),
    )


def _read(file: Path) -> Iterator[tuple[str, str, str]]:
    """Each name that the file sets, its value and its line. `dotenv_values` would skip a line that it can't read."""
    for key, written, (text, first_line), is_broken in parse_stream(io.StringIO(read_text(file, 2**20), newline=None)):
        # The parser's line number is that of the first blank line before the setting.
        number = first_line + text.removesuffix(text.lstrip()).count("\n")
        if is_broken or (key and (written is None or not key.isidentifier())):
            raise Failure(f"Line {number} of {file} is not NAME=value, or has a stray quote. Correct or remove it.")
        if key and written:
            # In double quotes, the parser reads the \b and \n of "C:\bot\new.db" as control characters. Undo that.
            value = written.strip().translate(_ESCAPES)
            if not value.isprintable():
                raise Failure(f"Line {number} of {file} has an invisible character. Type it again.")
            yield key.upper(), value, f"line {number} of {file}"


def _unquoted(value: str) -> str:
    """Docker's --env-file leaves quotes in a value, and a word processor makes them curly."""
    return value.strip().strip(_QUOTES).strip()


def _expanded(name: str, given: Mapping[str, str], sources: Mapping[str, str]) -> str:
    value = Template(given.get(name, "")).safe_substitute(given)
    if variable := re.search(r"\$[\w{}:-]*|%[A-Za-z_]\w*%", value):
        raise Failure(
            f"{name}, from {sources[name]}, uses {variable[0]}, which is not set or cannot be expanded. "
            "Write the value in full, or use ${NAME}."
        )
    return value


def _token(given: Mapping[str, str], sources: Mapping[str, str]) -> str | None:
    """Leaves out what people paste along with a token, such as its name, brackets or the word "Bot"."""
    token = re.sub(r"(?i)^(discord_token\s*)?=\s*", "", _expanded("DISCORD_TOKEN", given, sources))
    token = re.sub(r"(?i)^bot(\s+|$)", "", _unquoted(token)).strip(f"{_QUOTES}<>;, ")
    if token and not re.fullmatch(r"[!-~]+", token):
        source = sources["DISCORD_TOKEN"]
        raise Failure(f"DISCORD_TOKEN, from {source}, has a space or a character that no token has. Copy it again.")
    return token or None


def _database(given: Mapping[str, str], sources: Mapping[str, str]) -> Path:
    if not (written := given.get("BUGBOX_DATABASE")):
        return user_data_path("bugbox", appauthor=False) / "bugbox.db"
    path, literal = _path("BUGBOX_DATABASE", "a file, such as bugbox.db", given, sources), os.path.expanduser(written)  # noqa: PTH111
    setting = f"BUGBOX_DATABASE, from {sources['BUGBOX_DATABASE']},"
    if literal != path and os.path.isfile(literal):  # noqa: PTH113 (this one never raises)
        raise Failure(f"{setting} means {path}, but there is a database at {literal}. Move that one there.")
    if path.endswith(("/", os.sep)):
        raise Failure(f"{setting} names a folder. Add a file's name, as in {path}bugbox.db.")
    return Path(path)


def _backups(database: Path, given: Mapping[str, str], sources: Mapping[str, str]) -> BackupFolder:
    """A word such as "no" must not become the name of a folder."""
    word = given.get("BUGBOX_BACKUPS", "on").casefold()
    if word in _ON or word in _OFF:
        return BackupFolder(database, usual_folder(database), is_on=word in _ON)
    return BackupFolder(database, Path(_path("BUGBOX_BACKUPS", "a folder, or off", given, sources)).absolute())


def _path(name: str, wanted: str, given: Mapping[str, str], sources: Mapping[str, str]) -> str:
    path, setting = os.path.expanduser(_expanded(name, given, sources)), f"{name}, from {sources[name]},"  # noqa: PTH111
    if re.match(r"~\w*[/\\]", path):
        raise Failure(f"{setting} begins with ~, but no such home folder is known. Write the whole path.")
    if re.match(r"\w\w+(\+\w+)?://|file:|:memory:$", path):
        raise Failure(f"{setting} must be the path of {wanted}, and not a URL.")
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        raise Failure(f"{name} has a letter that this locale lacks. Set LC_ALL=C.UTF-8.") from None
    return path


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
