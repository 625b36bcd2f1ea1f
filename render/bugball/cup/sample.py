"""A made-up cup, half played, for the rules."""

from bugbox.games.bugball.cup.actions import Action, Locate, Report, Seed
from bugbox.games.bugball.cup.rules import play
from bugbox.games.bugball.cup.state import Cup, Entrant, Stage, Venue, Way
from bugbox.games.chance import Script
from bugbox.render.bugball.creatures import name_of
from bugbox.render.bugball.cup.bracket import draw_bracket
from bugbox.render.names import Name

_BY_SEED = ("hop", "ember", "tusk", "wump", "pip", "fizz")


def draw_example() -> bytes:
    seats = range(len(_BY_SEED))
    cup = Cup(tuple(map(Entrant, seats)), stage=Stage.SEEDING)
    actions: tuple[Action, ...] = (
        Seed(tuple((seat,) for seat in seats), has_threads=True),
        Report(1, winner=_BY_SEED.index("pip"), way=Way.GOAL),
        Report(3, winner=_BY_SEED.index("tusk"), way=Way.TIMED_OUT),
        Report(5, winner=_BY_SEED.index("ember"), way=Way.GOAL),
        Locate(4, Venue(0, 0)),
    )
    for action in actions:
        cup = play(cup, None, action, Script()).cup
    return draw_bracket(cup, {seat: Name(name_of(who)) for seat, who in enumerate(_BY_SEED)})
