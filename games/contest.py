"""What a drive and a cup have in common: a lobby with a host, a time to start, and the ways to end."""

from collections.abc import Collection, Mapping
from enum import Enum, StrEnum, auto

from msgspec.structs import replace

from bugbox.games.common import Refused, Value

UNATTENDED_UNTIL_STOPPING = 2
MOST_BROUGHT = 5
"""The most guests and computers that one person may bring, unless they are a moderator."""


class Plan(Value, frozen=True):
    """A start at a set time."""

    at: float
    zone: str = "UTC"
    """A weekly start keeps its time of day in this zone."""
    is_weekly: bool = False
    unattended: int = 0
    """How many weeks in a row nobody came, before this one."""
    delay: int = 0
    """Seconds by which this start is late, because the change to summer time skips its time of day."""

    @property
    def once(self) -> "Plan":
        """Without the weekly repeat. That is the one change that is allowed after the start."""
        return replace(self, is_weekly=False)


class Headline(Value, frozen=True):
    """The host's own words for it."""

    name: str = ""
    stakes: str = ""


class Ending(StrEnum):
    WON = "won"
    STOPPED = "stopped"
    DESERTED = "deserted"
    EXPIRED = "expired"
    TOO_FEW = "too_few"
    MISSED = "missed"
    """The bot was not running at the set time."""


class Action(Value, frozen=True, tag_field="do"):
    pass


class Leave(Action, frozen=True, tag="leave"):
    pass


class Remove(Action, frozen=True, tag="remove"):
    seat: int
    by: int | None = None
    """The remover's own seat, also when they act as a moderator. The next free number, if they had none."""


class Schedule(Action, frozen=True, tag="schedule"):
    plan: Plan


class SetHeadline(Action, frozen=True, tag="headline"):
    headline: Headline


class Start(Action, frozen=True, tag="start"):
    pass


class Stop(Action, frozen=True, tag="stop"):
    by: int | None = None
    """The seat of whoever ends it, also when they act as a moderator."""


class Lapse(Action, frozen=True, tag="lapse"):
    """A deadline passed, or the set time came."""


class MissStart(Action, frozen=True, tag="miss"):
    """The set time is long past."""


Shared = Leave | Remove | Schedule | SetHeadline | Start | Stop | Lapse | MissStart


def points_for(ranks: Mapping[int, tuple[int, int]], meddlers: Collection[int | None]) -> dict[int, int]:
    """By seat: a point for playing, and one for each person whose rank is lower. It takes two people.

    `meddlers` get only the first, since what they did could have bettered their rank.
    """
    return {
        seat: 1 if seat in meddlers else 1 + sum(other < rank for other in ranks.values())
        for seat, rank in ranks.items()
        if len(ranks) > 1
    }


class Reason(Enum):
    OVER = auto()
    NOT_A_PLAYER = auto()
    NOT_THE_HOST = auto()
    ALREADY_IN = auto()
    FULL = auto()
    EMPTY_SEAT = auto()
    TOO_FEW = auto()
    BEGUN = auto()
    NOT_BEGUN = auto()
    LAST_ROUND = auto()
    REMOVED = auto()
    BROUGHT_ENOUGH = auto()
    OUT_OF_ORDER = auto()
    """A second roll in a lap, or a report that the cup doesn't wait for. No control leads to it."""


class NotAllowed(Refused):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
