"""A cup played again, tie by tie, from its bracket alone."""

from bugbox.games.bugball.cup.state import Cup
from bugbox.render.bugball.cup.bracket import Bracket
from bugbox.render.bugball.cup.layout import lay_out
from bugbox.render.bugball.cup.slips import Names
from bugbox.render.bugball.gif import Scene, scenes_gif


def animate_cup(cup: Cup, names: Names) -> bytes:
    last = Bracket(cup, names, lay_out(cup))
    return scenes_gif(last.background(), [Scene(last.stamps(), 1000)])
