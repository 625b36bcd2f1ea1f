"""The two teams and the field: its edges and its goals."""

import math
from enum import StrEnum

from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, Point
from bugbox.games.common import Value

LENGTHS = range(8, 17)
GOALS = range(2, 5)
WINGS = range(2, 6)


class Team(StrEnum):
    BLUE = "blue"
    RED = "red"

    @property
    def other(self) -> "Team":
        return Team.RED if self is Team.BLUE else Team.BLUE

    @property
    def forward(self) -> int:
        """The sign of y toward the goal that this team attacks."""
        return 1 if self is Team.BLUE else -1


class Field(Value, frozen=True, omit_defaults=False):
    length: int = 10
    goal: int = 3
    wing: int = 3

    def __post_init__(self) -> None:
        for name, allowed in (("length", LENGTHS), ("goal", GOALS), ("wing", WINGS)):
            if getattr(self, name) not in allowed:
                raise ValueError(f"a field's {name} is {allowed[0]} to {allowed[-1]}, not {getattr(self, name)}")

    @property
    def width(self) -> int:
        return self.goal + 2 * self.wing

    def goal_line(self, team: Team) -> int:
        return 0 if team is Team.BLUE else self.length

    def depth(self, team: Team, at: Point) -> float:
        """How far upfield of the team's own goal line a point is."""
        return (at.y - self.goal_line(team)) * team.forward

    def spot(self, team: Team, x: float, depth: float) -> Point:
        return Point(x, self.goal_line(team) + depth * team.forward)

    def distance_to_box(self, team: Team, at: Point) -> float:
        """How far a point is from the team's goal box, which has no back, so that nothing gets behind a goal."""
        beside = max(self.wing - at.x, at.x - self.wing - self.goal, 0.0)
        return math.hypot(beside, max(self.depth(team, at), 0.0))

    def on_a_box(self, at: Point) -> bool:
        if RADIUS <= at.y <= self.length - RADIUS:
            return False
        nearer = Team.BLUE if at.y < RADIUS else Team.RED
        return self.distance_to_box(nearer, at) < RADIUS - TOLERANCE

    def over_the_edge(self, at: Point) -> bool:
        return not self._within(at, -RADIUS)

    def holds(self, at: Point) -> bool:
        """Whether a disc lies wholly on the field."""
        return self._within(at, RADIUS)

    def goal_touched(self, ball: Point) -> Team | None:
        """Whose goal the ball touches the front of. A post counts."""
        if abs(ball.x - self.width / 2) > self.goal / 2 + RADIUS + TOLERANCE:
            return None
        if ball.y <= RADIUS + TOLERANCE:
            return Team.BLUE
        return Team.RED if ball.y >= self.length - RADIUS - TOLERANCE else None

    def _within(self, at: Point, margin: float) -> bool:
        margin -= TOLERANCE
        return margin <= at.x <= self.width - margin and margin <= at.y <= self.length - margin
