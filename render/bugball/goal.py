"""A goal. By the rules the bug stops as it touches the goal's front, but the picture lets it tumble in."""

from PIL import Image

from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.position import Ending, Position
from bugbox.render.bugball.discs import ball
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, ORANGE, WHITE
from bugbox.render.pen import Pen, stamp, star

TUMBLE = 400
"""How many degrees the bug turns on its way in."""
_INSIDE_THE_POST, _INTO_THE_NET = 0.9, 0.45


def place_in_net(position: Position) -> Spot | None:
    """Where the bug ends up, if it was a goal that ended the game."""
    field, outcome = position.field, position.outcome
    if not (position.ball and outcome and outcome.winner and outcome.ending in (Ending.GOAL, Ending.OWN_GOAL)):
        return None
    x = min(max(position.ball.x, field.wing + _INSIDE_THE_POST), field.wing + field.goal - _INSIDE_THE_POST)
    return field.spot(outcome.winner.other, x, -_INTO_THE_NET)


@cached_art
def netted_ball(unit: int) -> Image.Image:
    pen = Pen((-104, -68, 104, 68), unit / 100)
    rays = star((0, 0), 100, 62, 12)
    pen.shape([(x, y * 0.64) for x, y in rays], ORANGE, 4, WHITE)
    pen.fill([(x * 0.8, y * 0.54) for x, y in rays], GOLD)
    burst = pen.sprite()
    stamp(burst, ball(round(unit * 0.86)).rotate(TUMBLE, Image.Resampling.BICUBIC), (burst.width / 2, burst.height / 2))
    return burst
