"""States, actions and events as stored JSON."""

from functools import cache
from typing import Any

import msgspec


class Unreadable(Exception):
    """Stored data is damaged."""


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


@cache
def decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    """Raises `TypeError` for a type that can't be stored, which is a fault in the code and not damaged data."""
    return msgspec.json.Decoder(kind)


def decode(text: str, kind: Any) -> Any:
    try:
        return decoder(kind).decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Unreadable(str(error)) from error
