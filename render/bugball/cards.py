"""Before the whistle: the poster for a challenge, and the characters as cards to pick from."""

from PIL import Image

from bugbox.games.bugball.characters import ROSTER, TEAM_SIZE
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.series import Series
from bugbox.language import _, spoken
from bugbox.render.background import WIDTH, tablecloth
from bugbox.render.bugball import tokens
from bugbox.render.bugball.bars import score_tag
from bugbox.render.bugball.billing import NO_BILLING, Billing
from bugbox.render.bugball.creatures import head, name_of, portrait
from bugbox.render.bugball.discs import ball
from bugbox.render.bugball.numbers import Numbers, Skill, numbers, pip
from bugbox.render.bugball.palette import GRASS, MOWN_GRASS, palette
from bugbox.render.bugball.teams import COLOURS, Names, emblem, player
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER, SHADED_PAPER, TABLE, WHITE, Colour, darker
from bugbox.render.pen import Pen, oval, rounded, stamp
from bugbox.render.stamps import centred
from bugbox.render.text import Style, fit, measure, spelt_out, words, write

_CARD = (160, 268)
_GAP = 10
_HEAD, _FOOT = 128, 58
_POSTER_HEIGHT = 380


def draw_draft(position: Position, names: Names, billing: Billing = NO_BILLING) -> bytes:
    order = {character.id: index for index, character in enumerate(ROSTER)}
    everyone = sorted((*position.pool, *position.pieces), key=lambda each: (order.get(each.id, len(order)), each.id))
    canvas = Canvas(_draft_table(spoken()), palette())
    for side, team in enumerate(Team):
        _draw_picker(canvas, position, names, team, side * WIDTH // 2, billing.series)
    for index, character in enumerate(everyone):
        row, column = divmod(index, TEAM_SIZE)
        piece = position.piece(character.id)
        card = _card(character.id, name_of(character.id), numbers(character), piece.team if piece else None)
        at = WIDTH / 2 + (column - 2) * (_CARD[0] + _GAP), _HEAD + (row + 0.5) * (_CARD[1] + _GAP) + 4
        canvas.paint_on(TABLE, [centred(card, at)])
        if piece and (owner := billing.owners.get(piece.id)):
            label = tokens.tag(owner.legible(), Style(28, INK, True), GOLD, _CARD[0] - 12)
            canvas.blend(centred(label, (at[0], at[1] + 6)))
    return canvas.png()


@cached_art
def _draft_table(_language: str) -> Image.Image:
    picture = tablecloth(_HEAD + 2 * (_CARD[1] + _GAP) + _FOOT)
    for side, team in enumerate(Team):
        picture.paste(COLOURS[team].deep, (side * WIDTH // 2, 0, (side + 1) * WIDTH // 2, _HEAD - 8))
    _draw_legend(picture, picture.height - _FOOT / 2)
    return palette().indexed(picture)


def _draw_legend(picture: Image.Image, y: float, size: int = 28) -> None:
    """Draw the key that says which shape holds speed, strength and kick."""
    fitted = [fit(skill.word, size, False, size * 5) for skill in Skill]
    x = (WIDTH - sum(measure(*each) + size * 2 for each in fitted) + size * 0.7) / 2
    for skill, (word, word_size) in zip(Skill, fitted, strict=True):
        stamp(picture, pip(skill, None, size + 2), (x + size / 2, y))
        x += write(picture, (x + size * 1.3, y), word, Style(word_size, WHITE)) + size * 2


def _draw_picker(
    canvas: Canvas, position: Position, names: Names, team: Team, left: int, series: Series | None
) -> None:
    colours, picks = COLOURS[team], position.team(team)
    is_picking = position.phase is Phase.DRAFT and position.turn is team
    stamps = [centred(emblem(team, 40), (left + 34, 30))]
    indent = 0
    if series:
        score = score_tag(series.score(team), series.wins, 40)
        stamps, indent = [centred(score, (left + 12 + score.width / 2, 30))], score.width - 42
    room = (206 if is_picking else 356) - indent
    stamps += spelt_out((left + 62 + indent, 30), player(names, team), Style(34, WHITE, True), room)
    if is_picking:
        label = tokens.tag(_("Picking"), Style(27, INK, True), GOLD, 146)
        stamps.append(centred(label, (left + WIDTH / 2 - 10 - label.width / 2, 30)))
    places = [_place(colours.pale, pick.id) for pick in picks] + [_place(GOLD)] * is_picking
    places += [_place(darker(colours.dark))] * TEAM_SIZE
    stamps += [centred(place, (left + 46 + index * 68, 86)) for index, place in enumerate(places[:TEAM_SIZE])]
    canvas.paint_on(colours.deep, stamps)


@cached_art
def _place(colour: Colour, who: str | None = None) -> Image.Image:
    """A round slot for one pick of the draft. The next to be filled is gold."""
    pen = Pen((-30, -30, 30, 30))
    pen.dot((0, 0), 29, colour)
    place = pen.sprite()
    if who is not None:
        stamp(place, head(who, 46), (30, 30))
    elif colour == GOLD:
        write(place, (30, 30), "?", Style(38, INK, True), "centre")
    return place


@cached_art
def _card(who: str, name: str, skills: Numbers, team: Team | None) -> Image.Image:
    width, height = _CARD
    pen = Pen((0, 0, width, height + 4))
    pen.fill(rounded((2, 8, width - 1, height + 4), 14), DARK_TABLE)
    pen.fill(rounded((0, 0, width, height - 1), 14), PAPER)
    if team:
        pen.fill(rounded((4, 4, width - 4, height - 5), 11), COLOURS[team].main)
    pen.fill(oval((width / 2, 88), 70), COLOURS[team].pale if team else SHADED_PAPER)
    card = pen.sprite()
    stamp(card, portrait(who, 114 if team else 146), (width / 2, 88))
    write(card, (width / 2, 184), name, Style(36, WHITE if team else INK, True), "centre", width - 20)
    for index, (skill, number) in enumerate(skills):
        stamp(card, pip(skill, number, 50), (width / 2 + 48 * (index - 1), 232))
    if team:
        stamp(card, emblem(team, 44), (30, 30))
    return card


def draw_challenge(field: Field, names: Names, wins: int = 1) -> bytes:
    canvas = Canvas(_poster(_("Bugball")), palette())
    canvas.paint_on(TABLE, words((WIDTH / 2, 116), field_size(field), Style(26, PAPER), "centre", 400))
    if wins > 1:
        canvas.blend(centred(tokens.tag(first_to(wins), Style(32, INK, True), GOLD, 330), (WIDTH / 2, 284)))
    for side, team in enumerate(Team):
        left, y = side * WIDTH // 2, _POSTER_HEIGHT - 36
        stamps = [centred(emblem(team, 46), (left + 40, y))]
        if team in names:
            stamps += spelt_out((left + 74, y), player(names, team), Style(40, WHITE, True), 340)
        else:
            label = tokens.tag(_("Open seat"), Style(32, INK, True), GOLD, 330)
            stamps.append(centred(label, (left + 74 + label.width / 2, y)))
        canvas.paint_on(COLOURS[team].deep, stamps)
    return canvas.png()


def field_size(field: Field) -> str:
    return _("A field of {length} by {width}").format(length=field.length, width=field.width)


def first_to(wins: int) -> str:
    return _("First to {count}").format(count=wins)


def draw_grass(picture: Image.Image, top: int, bottom: int) -> None:
    """Draw grass that is mown in stripes, under a white touchline."""
    for stripe, left in enumerate(range(0, WIDTH, 80)):
        picture.paste(MOWN_GRASS if stripe % 2 else GRASS, (left, top, left + 80, bottom))
    picture.paste(WHITE, (0, top - 4, WIDTH, top + 1))


@cached_art
def _poster(title: str) -> Image.Image:
    picture = tablecloth(_POSTER_HEIGHT)
    draw_grass(picture, 190, _POSTER_HEIGHT)
    # Each creature's distance from the middle, its y and its size, with the back row first.
    places = ((366, 100, 126), (256, 124, 112), (366, 242, 122), (250, 244, 116), (138, 240, 124))
    sides = (("zip", "ember", "grom", "pip", "hop"), ("fizz", "wump", "bram", "moss", "tusk"))
    for side, (team, creatures) in enumerate(zip(Team, sides, strict=True)):
        for who, (aside, y, size) in zip(creatures, places, strict=True):
            stamp(picture, portrait(who, size), (WIDTH / 2 + (2 * side - 1) * aside, y))
        picture.paste(
            COLOURS[team].deep,
            (side * WIDTH // 2, _POSTER_HEIGHT - 72, (side + 1) * WIDTH // 2, _POSTER_HEIGHT),
        )
    stamp(picture, ball(132), (WIDTH / 2, 226))
    write(picture, (WIDTH / 2, 54), title, Style(84, GOLD, True, INK), "centre", 420)
    return palette().indexed(picture)
