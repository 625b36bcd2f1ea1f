"""What BUGBOX_DATABASE means: a path, with `~` and variables as any shell writes them."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from platformdirs import user_data_path

from bugbox.bot.cli.text_files import SettingsFailure

_VARIABLE = re.compile(
    r"\$\{(?P<braced>\w+)(?::?-(?P<default>[^}]*))?\}"
    r"|\$(?:(?i:env):)?(?P<bare>[A-Za-z_]\w*)"
    r"|%(?P<windows>[A-Za-z_]\w*)%"
)


def database_path(written: str | None, variables: Mapping[str, str]) -> Path:
    if written is None:
        return (user_data_path("bugbox", appauthor=False) / "bugbox.db").absolute()
    # A database that is already at the path as written must not be left behind.
    if os.path.isfile(literal := _from_home(written)):  # noqa: PTH113 (this one never raises)
        return Path(literal).absolute()
    path = _from_home(expand("BUGBOX_DATABASE", written, variables))
    if re.match(r"~\w*[/\\]", path):
        raise SettingsFailure("BUGBOX_DATABASE begins with ~, but no such home folder is known. Write the whole path.")
    if re.match(r"\w\w+(\+\w+)?://|file:|:memory:$", path):
        raise SettingsFailure("BUGBOX_DATABASE is the path of a file, such as bugbox.db, and not a URL.")
    if path.endswith(("/", os.sep)):
        raise SettingsFailure(f"BUGBOX_DATABASE names a folder. Add a file's name, as in {path}bugbox.db.")
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        raise SettingsFailure("BUGBOX_DATABASE has a letter that this locale lacks. Set LC_ALL=C.UTF-8.") from None
    return Path(path).absolute()


def expand(setting: str, written: str, variables: Mapping[str, str]) -> str:
    def value_of(found: re.Match[str]) -> str:
        name = found["braced"] or found["bare"] or found["windows"]
        # Each system sets only one of the two names for the home folder, and a service may have neither.
        known = {"HOME": _from_home("~"), "USERPROFILE": _from_home("~"), "PWD": str(Path.cwd())}
        value = variables.get(name) or variables.get(name.upper()) or known.get(name.upper()) or found["default"]
        if value is None:
            raise SettingsFailure(f"{setting} uses {found[0]}, which is not set.")
        return expand(setting, value, {**variables, name: "", name.upper(): ""}) if "${" in value else value

    if any(found["windows"] or found[0].lower().startswith("$env:") for found in _VARIABLE.finditer(written)):
        written = written.replace("\\", os.sep)
    return _VARIABLE.sub(value_of, written)


def _from_home(path: str) -> str:
    return os.path.expanduser(path)  # noqa: PTH111 (this one leaves an unknown ~name alone)
