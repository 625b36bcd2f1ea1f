"""What a button or a menu stands for. It is all in the custom id, so buttons outlive a restart."""

import re
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bugbox.bot.chat.words import Notice
from bugbox.language import _

E = TypeVar("E", bound=StrEnum)

# Buttons in old chats carry this format for ever.
_CUSTOM_ID = re.compile(r"([a-z]+):([0-9]{0,18}):([0-9]{0,9}):([a-z_]+)(!?):([a-z0-9_.-]{0,60})")
_NUMBER = re.compile(r"-?[0-9]{1,19}")


class UnknownTap(Notice):
    def __init__(self) -> None:
        super().__init__(
            _("That button doesn't work here. Use `/game show` for a fresh board, or `/play` for the menu.")
        )


class Tap(NamedTuple):
    topic: str
    """A game's key, or a feature's."""
    verb: str
    argument: str = ""
    session_id: int | None = None
    version: int | None = None
    """When set, the tap counts only on this version of the session."""
    sure: bool = False
    """The person has confirmed it."""
    values: tuple[str, ...] = ()
    """What was chosen in a menu, or typed into a form."""

    @classmethod
    def parse(cls, custom_id: str, values: tuple[str, ...] = ()) -> "Tap":
        if not (found := _CUSTOM_ID.fullmatch(custom_id)):
            raise UnknownTap
        topic, session_id, version, verb, sure, argument = found.groups()
        numbers = (int(number) if number else None for number in (session_id, version))
        return cls(topic, verb, argument, next(numbers), next(numbers), bool(sure), values)

    @property
    def custom_id(self) -> str:
        session_id, version = ("" if number is None else number for number in (self.session_id, self.version))
        return f"{self.topic}:{session_id}:{version}:{self.verb}{'!' * self.sure}:{self.argument}"

    @property
    def value(self) -> str:
        """A menu's choice, or else a button's argument."""
        return self.values[0] if self.values else self.argument


def one_of(choices: type[E], text: str) -> E:
    try:
        return choices(text)
    except ValueError:
        raise UnknownTap from None


def snowflake(text: str) -> int:
    """The id of a user, a role or a channel."""
    return number_in(range(1, 2**63), text)


def number_in(allowed: range, text: str) -> int:
    if not _NUMBER.fullmatch(text) or int(text) not in allowed:
        raise UnknownTap
    return int(text)
