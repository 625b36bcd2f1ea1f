"""The call of “Beetle!”, at a table or in a drive. The round is won and scored before it, so it decides nothing."""

from enum import StrEnum

from bugbox.games.common import Value


class Call(StrEnum):
    MADE = "made"
    """Also when there is none to make."""
    AWAITED = "awaited"
    MISSED = "missed"
    """The bot made it for the winner."""


class MakeCall(Value, frozen=True, tag_field="do", tag="call"):
    """By the winner, or their guardian."""


class PlayOn(Value, frozen=True, tag_field="do", tag="play_on"):
    """A player waits no longer for the call."""
