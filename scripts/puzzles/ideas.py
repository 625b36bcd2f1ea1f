"""What a puzzle can be about: who is in the way of what, and how they are got rid of."""

from enum import Enum, auto
from typing import NamedTuple


class Zone(Enum):
    GOAL = auto()
    LANE = auto()
    """Between the ball and the goal."""
    RUN = auto()
    """Between the scorer and the ball."""
    TACKLE = auto()
    """Between another helper and the opponent that it must tackle."""


class Riddance(Enum):
    STEP = auto()
    """A team-mate, who steps aside."""
    PUSH = auto()
    OUT = auto()
    """Pushed over the edge."""


class Blocker(NamedTuple):
    way: Riddance
    place: Zone


class Idea(NamedTuple):
    name: str
    blockers: tuple[Blocker, ...]
    """Each of them is enough to stop the goal. In the order that they are cleared."""
    at_once: bool = False
    """One move clears them all."""
    bent: bool = False
    """The shot must go round someone who stays."""

    @property
    def needs(self) -> int:
        return 2 if self.at_once else len(self.blockers) + 1


KEEPER, KEEPER_OUT = Blocker(Riddance.PUSH, Zone.GOAL), Blocker(Riddance.OUT, Zone.GOAL)
DEFENDER, DEFENDER_OUT = Blocker(Riddance.PUSH, Zone.LANE), Blocker(Riddance.OUT, Zone.LANE)
MARKER, MARKER_OUT = Blocker(Riddance.PUSH, Zone.RUN), Blocker(Riddance.OUT, Zone.RUN)
MATE_IN_GOAL, MATE_IN_LANE, MATE_IN_RUN = (Blocker(Riddance.STEP, place) for place in (Zone.GOAL, Zone.LANE, Zone.RUN))
GUARD, MATE_IN_TACKLE = Blocker(Riddance.PUSH, Zone.TACKLE), Blocker(Riddance.STEP, Zone.TACKLE)

IDEAS = (
    Idea("keeper", (KEEPER,)),
    Idea("keeper out", (KEEPER_OUT,)),
    Idea("keeper, bent", (KEEPER,), bent=True),
    Idea("defender", (DEFENDER,)),
    Idea("defender out", (DEFENDER_OUT,)),
    Idea("defender, bent", (DEFENDER,), bent=True),
    Idea("marker", (MARKER,)),
    Idea("marker out", (MARKER_OUT,)),
    Idea("marker, bent", (MARKER,), bent=True),
    Idea("mate in lane", (MATE_IN_LANE,)),
    Idea("mate in goal", (MATE_IN_GOAL,)),
    Idea("mate in run, bent", (MATE_IN_RUN,), bent=True),
    Idea("mate tackles keeper", (MATE_IN_RUN, KEEPER), at_once=True),
    Idea("mate tackles marker", (MATE_IN_LANE, MARKER), at_once=True),
    Idea("double tackle", (DEFENDER, KEEPER), at_once=True),
    Idea("keeper, marker", (KEEPER, MARKER)),
    Idea("keeper out, marker", (KEEPER_OUT, MARKER)),
    Idea("keeper, defender", (KEEPER, DEFENDER)),
    Idea("defender, marker", (DEFENDER, MARKER)),
    Idea("marker out, defender", (MARKER_OUT, DEFENDER)),
    Idea("keeper, marker, bent", (KEEPER, MARKER), bent=True),
    Idea("mate in run, keeper", (MATE_IN_RUN, KEEPER)),
    Idea("mate in run, defender", (MATE_IN_RUN, DEFENDER)),
    Idea("mate in lane, marker", (MATE_IN_LANE, MARKER)),
    Idea("two mates", (MATE_IN_LANE, MATE_IN_RUN)),
    Idea("guard, keeper", (GUARD, KEEPER)),
    Idea("guard, defender", (GUARD, DEFENDER)),
    Idea("guard, marker", (GUARD, MARKER)),
    Idea("mate frees tackler", (MATE_IN_TACKLE, KEEPER)),
)
