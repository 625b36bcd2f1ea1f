"""A file of cases, parsed one case at a time so that its size in memory stays bounded."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

from bugbox.bot.cli.text_files import Failure, read_text

MOST_BYTES = 16 * 2**20
MOST_CASES = 10_000
MOST_MARKS = 1_000_000
"""Strings, brackets and commas in one case. Parsed, each can take a hundred bytes."""

_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]')
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_SPACE = re.compile(r"[ \t\r\n]*")


class CaseFile:
    def __init__(self, path: Path) -> None:
        self._path, self._text = path, read_text(path, MOST_BYTES, json.detect_encoding)
        self._decoder = json.JSONDecoder(parse_constant=_refuse, parse_float=_finite)
        self.is_list = self._text.startswith("[", self._skip_space(0))

    def __iter__(self) -> Iterator[Any]:
        try:
            yield from self._cases()
        except ValueError as error:
            raise Failure(f"{self._path} is not JSON: {error}.") from None
        except RecursionError:
            raise Failure(f"{self._path} is nested too deeply to be a case.") from None

    def _cases(self) -> Iterator[Any]:
        text, at, count = self._text, self._skip_space(0), 0
        if self.is_list:
            at = self._skip_space(at + 1)
            while not text.startswith("]", at):
                if count and not text.startswith(",", at):
                    raise json.JSONDecodeError("Expecting ',' or ']'", text, at)
                if count == MOST_CASES:
                    raise Failure(f"{self._path} has more than the limit of {MOST_CASES} cases.")
                case, at = self._case_at(self._skip_space(at + 1) if count else at)
                count += 1
                yield case
            at = self._skip_space(at + 1)
        else:
            case, at = self._case_at(at)
            yield case
        if at < len(text):
            raise json.JSONDecodeError("Extra data", text, at)

    def _case_at(self, start: int) -> tuple[Any, int]:
        depth = 0
        for count, mark in enumerate(_MARK.finditer(self._text, start)):
            if (depth := depth + _DEPTH.get(mark[0], 0)) <= 0:
                break
            if count == MOST_MARKS:
                raise Failure(f"{self._path} has a case of more than {MOST_MARKS} strings, brackets and commas.")
        case, end = self._decoder.raw_decode(self._text, start)
        return case, self._skip_space(end)

    def _skip_space(self, at: int) -> int:
        space = _SPACE.match(self._text, at)
        return space.end() if space else at


def _refuse(text: str) -> NoReturn:
    raise ValueError(f"{text[:40]} is not a finite number")


def _finite(text: str) -> float:
    number = float(text) if math.isfinite(float(text)) else _refuse(text)
    # Some programs write the whole number 10 as 10.0.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
