"""`bugbox referee`: playing cases from a file through the real rules."""

import json
import re
from contextlib import suppress
from pathlib import Path

import click
import msgspec

from bugbox.bot.cli.case_file import CaseFile
from bugbox.bot.cli.games.registry import TOOLS
from bugbox.bot.cli.games.tools import Extras, Ruling
from bugbox.bot.cli.text_files import Failure
from bugbox.data.files import cause_of
from bugbox.games.common import CASE_FORMAT, BadCase


def run_referee(file: Path, pictures: Path | None, extras: Extras) -> None:
    """Nothing is printed or drawn until every case has been judged."""
    try:
        cases = CaseFile(file)
        # Keep only the reports. A ruling holds its whole game, and thousands of those would fill the memory.
        reports = [
            msgspec.json.encode(_rule(file, number, case, extras).report) for number, case in enumerate(cases, start=1)
        ]
        if pictures:
            _draw(pictures, file, cases)
    except Failure as failure:
        failure.exit_code = 2  # type: ignore[misc]
        raise
    if cases.is_list:
        click.echo(b"[")
    for number, report in enumerate(reports, start=1):
        click.echo(report + b"," * (number < len(reports)))
    if cases.is_list:
        click.echo(b"]")


def _rule(file: Path, number: int, case: object, extras: Extras) -> Ruling:
    try:
        if not isinstance(case, dict):
            raise BadCase("a case is a JSON object")
        if not isinstance(key := case.get("game"), str) or key not in TOOLS:
            raise BadCase(f"`game` is {' or '.join(TOOLS)}, not {json.dumps(key)[:40]}")
        if (version := case.get("format", CASE_FORMAT)) not in range(1, CASE_FORMAT + 1):
            raise BadCase(f"its `format` is {json.dumps(version)[:40]}, and this Bugbox reads up to {CASE_FORMAT}")
        return TOOLS[key].referee(case, extras)
    except UnicodeEncodeError as error:
        raise Failure(f"{file}, case {number}: {error.object[error.start]!a} is only half of a character") from None
    except (BadCase, msgspec.ValidationError, OverflowError) as error:
        raise Failure(f"{file}, case {number}: {' '.join(str(error)[:500].split())}") from None


def _draw(folder: Path, file: Path, cases: CaseFile) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Failure(f"Cannot write pictures to {folder}: {cause_of(error, folder)}.") from None
    for number, case in enumerate(cases, start=1):
        slug = "-".join(re.findall(r"[a-z0-9]+", str(case.get("name") or case["game"])[:1000].lower()))[:60]
        _save(folder / f"{number:03}-{slug}.png", _rule(file, number, case, Extras()).draw())


def _save(path: Path, picture: bytes) -> None:
    is_begun = False
    try:
        with path.open("wb") as file:
            is_begun = True
            file.write(picture)
    except OSError as error:
        if is_begun:
            with suppress(OSError):
                path.unlink()
        raise Failure(f"Cannot write pictures to {path.parent}: {cause_of(error, path)}.") from None
