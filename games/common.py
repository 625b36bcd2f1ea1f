"""What every game's rules have in common."""

from msgspec import Struct

CASE_FORMAT = 1
"""The newest version of the files that the referee reads and /game replay exports."""


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A frozen value that is stored as JSON.

    Field names, tags and defaults are the stored format: add to them, and never change them.
    """


class Refused(Exception):
    """The rules do not allow an action. Each game's subclass carries a typed reason."""


class BadCase(ValueError):
    """A file for the referee describes something that the game cannot be."""


class Result(Value, frozen=True):
    """How one seat fared in one round or game."""

    seat: int
    won: bool
    drawn: bool = False
    expected: float = 0.5
    """The share of a win that the table's size predicts."""
    computer: str | None = None
    """The computer's level, in a game against it."""
    lowest: int | None = None
    """A figure of the game's own whose lowest value is kept as a record."""
    highest: int | None = None
    """A figure of the game's own whose highest value is kept as a record."""
    side: str | None = None
    """In a team game, what team-mates have in common."""
    goals: int = 0
    passes: int = 0
    """In a team game: whether they scored its goal, or passed for it."""
