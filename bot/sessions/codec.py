"""States, actions and events as stored JSON."""

from typing import Any

import msgspec


class Unreadable(Exception):
    """A stored session is damaged."""


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(text: str, kind: Any) -> Any:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, TypeError) as error:
        raise Unreadable(str(error)) from error
