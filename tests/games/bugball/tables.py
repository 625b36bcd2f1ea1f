"""Positions for tests, made by hand or at random."""

import math

from bugbox.games.bugball.field import GOALS, LENGTHS, WINGS, Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Contact, Phase, Piece, Position
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.sliding import is_free
from bugbox.games.chance import Script

STANDARD = Field()
FIELDS = [Field(length, goal, wing) for length in LENGTHS for goal in GOALS for wing in WINGS]


def blue(who, x, y, numbers=(3, 3, 3), moved=False):
    return Piece(who, *numbers, team=Team.BLUE, at=Point(x, y), moved=moved)


def red(who, x, y, numbers=(3, 3, 3)):
    return Piece(who, *numbers, team=Team.RED, at=Point(x, y))


def table(ball, *pieces, contact=None, field=STANDARD):
    """Blue is to play."""
    return Position(field, Phase.PLAY, Team.BLUE, Team.BLUE, pieces, ball=Point(*ball), contact=contact)


def played(position, *actions, arrows=()):
    script = Script(arrows)
    for action in actions:
        position = play(position, action, script).position
    return position


def scatter(random, field, discs, around, spread):
    """A free spot near `around`. Many touch a disc, as they do after sliding off."""
    while True:
        x, y = (middle + random.uniform(-spread, spread) for middle in around)
        if discs and random.random() < 0.3:
            other, angle = random.choice(discs), random.uniform(0, math.tau)
            x, y = other.x + math.cos(angle), other.y + math.sin(angle)
        if is_free(field, Point(x, y), discs):
            return Point(x, y)


def goalmouth_scramble(random, *, kick_open):
    """A crowd before red's goal. With `kick_open`, blue's first character has just landed on the ball."""
    field = random.choice(FIELDS)
    middle, line = field.width / 2, field.length - 0.5
    ball = Point(middle + random.uniform(-2.5, 2.5), line - random.uniform(0.1, 4))
    discs, pieces = [ball], []
    attackers = random.randint(1, 4)
    for number in range(attackers + random.randint(2, 5)):
        numbers = [random.randint(1, 4), random.randint(1, 5), random.randint(2, 5)]
        if number < attackers:
            discs.append(scatter(random, field, discs, ball, 2.5))
            pieces.append(blue(f"b{number}", *discs[-1], numbers, moved=kick_open and not number))
        else:
            around = (middle, line - 0.5) if number % 2 else ((middle + ball.x) / 2, (line + ball.y) / 2)
            discs.append(scatter(random, field, discs, around, 1.7))
            pieces.append(red(f"r{number}", *discs[-1], numbers))
    return table(ball, *pieces, contact=Contact("b0", ball=True) if kick_open else None, field=field)
