"""The champion's picture: the trophy, the team that won it, and who was beaten on the way."""

from bugbox.games.bugball.cup.state import Cup
from bugbox.render.background import WIDTH, tablecloth
from bugbox.render.bugball.cup.slips import Names, name_of
from bugbox.render.bugball.cup.stadium import draw_grass
from bugbox.render.encode import png
from bugbox.render.palette import GOLD, INK
from bugbox.render.pen import stamp
from bugbox.render.prizes import trophy
from bugbox.render.text import Style, write


def draw_champion(cup: Cup, names: Names) -> bytes:
    picture = tablecloth(480)
    draw_grass(picture, 330, 480)
    stamp(picture, trophy(240), (WIDTH / 2, 300))
    write(picture, (WIDTH / 2, 90), name_of(cup.champion, names), Style(96, GOLD, True, INK), "centre", 800)
    return png(picture)
