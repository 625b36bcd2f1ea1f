"""What a player is shown while choosing: marked options, a reach and a ghost."""

from enum import StrEnum

from bugbox.games.bugball.events import Path
from bugbox.games.bugball.geometry import Point
from bugbox.games.common import Value


class Tone(StrEnum):
    PLAIN = "plain"
    BALL = "ball"
    TACKLE = "tackle"
    GOAL = "goal"


class Mark(Value, frozen=True):
    """A choice. Its button carries the same label."""

    label: str
    at: Point
    path: Path = ()
    tone: Tone = Tone.PLAIN


class Ghost(Value, frozen=True):
    """A disc where it would be, if the player confirmed."""

    who: str | None
    """The character's id, or None for the ball."""
    at: Point
    path: Path = ()


class Overlay(Value, frozen=True):
    chosen: str | None = None
    reach_from: Point | None = None
    reach: int = 0
    """How many flips from `reach_from` to light up."""
    marks: tuple[Mark, ...] = ()
    ghosts: tuple[Ghost, ...] = ()
    heading: float | None = None
    """Where the first ghost's next flip would go."""
    threats: tuple[str, ...] = ()
    """The opponents who could get to the ball in their next turn. With `is_relay`, their likeliest relay."""
    is_relay: bool = False
    crawls: tuple[Point, ...] = ()
    """Where kicks would stop, for the bug to crawl on from."""
