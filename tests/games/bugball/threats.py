"""Tables on which a goal is near, with margins so wide that any sound judgement agrees."""

from bugbox.games.bugball.position import Contact
from tests.games.bugball.tables import blue, red, table

FAR_OFF = red("wump", 0.5, 9, (1, 5, 1))
RELAY = red("zip", 4.5, 8, (4, 2, 3)), red("hop", 5.5, 3, (2, 1, 5))
OPEN_TO_A_RELAY = table((4.5, 6.5), blue("ember", 2.5, 6, (2, 3, 4)), blue("bram", 8.5, 9.5, (1, 5, 1)), *RELAY)
"""Ember can score. Otherwise Zip passes to Hop."""
BY_THE_GOAL = table(
    (4.5, 2),
    blue("ember", 3.5, 2, (2, 3, 4), moved=True),
    red("hop", 7, 2, (2, 1, 4)),
    contact=Contact("ember", ball=True),
)
"""Ember must clear the ball, with the turn's last kick."""
SET_UP = table(
    (4.5, 4),
    blue("moss", 4.5, 3, moved=True),
    blue("pip", 6, 7.5, (3, 2, 4)),
    FAR_OFF,
    contact=Contact("moss", ball=True),
)
"""Moss can pass for Pip to shoot."""
