"""`bugbox referee`: playing cases from a file through the real rules."""

import json
import math
import re
from pathlib import Path
from typing import Any, NoReturn

import click
import msgspec

from bugbox.bot.cli.games.registry import TOOLS
from bugbox.bot.cli.games.tools import Ruling
from bugbox.bot.cli.text_files import Failure, read_text
from bugbox.games.common import CASE_FORMAT, BadCase

MOST_BYTES = 16 * 2**20
MOST_CASES = 10_000


def run_referee(file: Path, pictures: Path | None, level: str | None) -> None:
    try:
        content = _parse(file)
        cases = content if isinstance(content, list) else [content]
        if len(cases) > MOST_CASES:
            raise Failure(f"{file} has {len(cases)} cases, and the limit is {MOST_CASES}.")
        rulings = [_rule(file, number, case, level) for number, case in enumerate(cases, start=1)]
        if pictures:
            _draw(pictures, cases, rulings)
    except Failure as failure:
        failure.exit_code = 2  # type: ignore[misc]
        raise
    reports = [msgspec.json.encode(ruling.report).decode() for ruling in rulings]
    click.echo("[\n" + ",\n".join(reports) + "\n]" if isinstance(content, list) else reports[0])


def _parse(file: Path) -> Any:
    def refuse(text: str) -> NoReturn:
        raise ValueError(f"{text} is not a finite number")

    def finite(text: str) -> float:
        number = float(text) if math.isfinite(float(text)) else refuse(text)
        # Some programs write the whole number 10 as 10.0.
        return int(number) if number.is_integer() and abs(number) < 2**53 else number

    try:
        return json.loads(read_text(file, MOST_BYTES), parse_constant=refuse, parse_float=finite)
    except ValueError as error:
        raise Failure(f"{file} is not JSON: {error}.") from None
    except RecursionError:
        raise Failure(f"{file} is nested too deeply to be a case.") from None


def _rule(file: Path, number: int, case: object, level: str | None) -> Ruling:
    try:
        if not isinstance(case, dict):
            raise BadCase("a case is a JSON object")
        if not isinstance(key := case.get("game"), str) or key not in TOOLS:
            raise BadCase(f"`game` is {' or '.join(TOOLS)}, not {json.dumps(key)[:40]}")
        if (version := case.get("format", CASE_FORMAT)) not in range(1, CASE_FORMAT + 1):
            raise BadCase(f"its `format` is {json.dumps(version)[:40]}, and this Bugbox reads up to {CASE_FORMAT}")
        return TOOLS[key].referee(case, level)
    except (BadCase, msgspec.ValidationError, OverflowError, UnicodeError) as error:
        raise Failure(f"{file}, case {number}: {' '.join(str(error).split())}") from None


def _draw(folder: Path, cases: list[dict[str, Any]], rulings: list[Ruling]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for number, (case, ruling) in enumerate(zip(cases, rulings, strict=True), start=1):
            slug = "-".join(re.findall(r"[a-z0-9]+", str(case.get("name") or case["game"]).lower()))[:60]
            (folder / f"{number:03}-{slug}.png").write_bytes(ruling.draw())
    except OSError as error:
        raise Failure(f"Cannot write pictures to {folder}: {error.strerror}.") from None
