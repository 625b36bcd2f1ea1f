"""The empty table: grass, lines, goals, corner posts and the coordinates."""

from itertools import product

from PIL import Image, ImageDraw

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.render.bugball.coordinates import coordinates
from bugbox.render.bugball.palette import CHALK, GRASS, MOWN_GRASS, lit, palette
from bugbox.render.bugball.shapes import between, dot, ring
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.bugball.view import END, FieldView
from bugbox.render.cache import cached_art
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER, TABLE, WHITE, mix
from bugbox.render.pen import Pen, oval, rounded
from bugbox.render.stamps import Stamp, centred, paint

_GOAL_DEPTH = END - 0.02


@cached_art
def pitch(view: FieldView) -> Image.Image:
    """The empty pitch, in palette mode, which takes a quarter of the memory."""
    picture = Image.new("RGB", (view.width, view.height), TABLE)
    for team in Team:
        top = view.bar_top(team)
        picture.paste(COLOURS[team].deep, (0, top, view.width, top + view.bar))
    _mow(ImageDraw.Draw(picture), view)
    paint(picture, [*_centre(view), *_goals(view), *_posts(view), *coordinates(view)])
    return palette().indexed(picture)


@cached_art
def lit_grass(view: FieldView) -> Image.Image:
    """A paler copy of the grass within the lines."""
    return lit(pitch(view).crop(view.lines))


def _mow(draw: ImageDraw.ImageDraw, view: FieldView) -> None:
    left, top, right, bottom = view.lines
    unit, chalk = view.unit, max(1, view.unit // 32)
    draw.rectangle((left, top, right + chalk + unit // 20, bottom + chalk + unit // 12), DARK_TABLE)
    for row, column in product(range(view.field.length), range(view.field.width)):
        x, y = left + column * unit, top + row * unit
        draw.rectangle((x, y, x + unit, y + unit), MOWN_GRASS if (row + column) % 2 else GRASS)
    middle = (top + bottom) // 2
    draw.rectangle((left, middle - chalk, right, middle + chalk - 1), CHALK)
    draw.rectangle((left - chalk, top - chalk, right + chalk - 1, bottom + chalk - 1), None, WHITE, 2 * chalk)


def _centre(view: FieldView) -> list[Stamp]:
    at = view.pixel(Spot(view.field.width / 2, view.field.length / 2))
    return [ring(at, view.unit * 1.25, 2 * max(1, view.unit // 32), CHALK), dot(at, view.unit / 12, CHALK)]


def _goals(view: FieldView) -> list[Stamp]:
    field = view.field
    return [
        centred(
            _goal(team, field.goal, view.unit),
            view.pixel(field.spot(team, field.width / 2, -_GOAL_DEPTH / 2)),
        )
        for team in Team
    ]


@cached_art
def _goal(team: Team, width: int, unit: int) -> Image.Image:
    """A goal seen from above. It is drawn with its mouth at the top, and then turned round for red."""
    colours, half, depth = COLOURS[team], width * 50, _GOAL_DEPTH * 50
    pen = Pen((-half - 12, -depth - 12, half + 12, depth + 12), unit / 100, oversample=2)
    frame = [
        *rounded((-half + 4, -depth, half - 4, depth - 4), 26)[:14],
        (-half + 4, -depth),
        (half - 4, -depth),
    ]
    cord = mix(colours.deep, WHITE, 0.2)
    pen.fill(frame, colours.deep)
    with pen.inside(frame):
        for x in range(-half + 25, half, 25):
            pen.line([(x, -depth), (x, depth)], 2.4, cord)
        for y in (-22, 0, 22):
            pen.line([(-half, y), (half, y)], 2.4, cord)
    back = [frame[-1], *frame[:-1]]
    pen.line(back, 13)
    pen.line(back, 8, WHITE)
    for post in frame[-2:]:
        pen.shape(oval(post, 9.5), WHITE, 3)
    sprite = pen.sprite()
    return sprite if team is Team.BLUE else sprite.transpose(Image.Transpose.ROTATE_180)


def _posts(view: FieldView) -> list[Stamp]:
    field = view.field
    return [
        centred(_post(team, side, view.unit), view.pixel(field.spot(team, x, 0)))
        for team in Team
        for side, x in ((-1, 0), (1, field.width))
    ]


@cached_art
def _post(team: Team, side: int, unit: int) -> Image.Image:
    pen = Pen((-72, -64, 72, 64), unit / 100)
    top = (side * 26, team.forward * 54)
    pen.shape(oval((0, 0), 12), GOLD)
    pen.shape([top, (side * 66, team.forward * 26), between((0, 0), top, 0.42)], COLOURS[team].main, 4, WHITE)
    pen.line([(0, 0), top], 10, INK)
    pen.line([(0, 0), top], 5, PAPER)
    return pen.sprite()
