"""The ten characters. A game stores its own copy, so tuning these leaves old games whole."""

from bugbox.games.common import Value

TEAM_SIZE = 5


class Character(Value, frozen=True):
    id: str
    speed: int
    strength: int
    kick: int


ROSTER = (
    Character("zip", speed=4, strength=2, kick=2),
    Character("fizz", speed=4, strength=4, kick=1),
    Character("pip", speed=3, strength=2, kick=3),
    Character("moss", speed=3, strength=4, kick=2),
    Character("hop", speed=2, strength=1, kick=5),
    Character("tusk", speed=2, strength=4, kick=3),
    Character("ember", speed=2, strength=3, kick=4),
    Character("grom", speed=2, strength=5, kick=2),
    Character("bram", speed=3, strength=5, kick=1),
    Character("wump", speed=1, strength=5, kick=5),
)
