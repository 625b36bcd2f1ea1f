"""Teaching pictures: small positions, played by the real rules and drawn like any board."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import asdict, replace
from PIL import Image

from bugbox.games.bugball.actions import Action, Kick, LineUp, Move, Tackle
from bugbox.games.bugball.characters import ROSTER, Character
from bugbox.games.bugball.events import Event, Moved, Pushed
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.marks import Ghost, Overlay
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.rules import play, push_limit
from bugbox.games.chance import Script
from bugbox.language import _
from bugbox.render.background import WIDTH
from bugbox.render.bugball.board import lay_table
from bugbox.render.bugball.numbers import Skill, numbers, pip
from bugbox.render.bugball.palette import palette
from bugbox.render.bugball.pitch import pitch
from bugbox.render.bugball.shapes import dot, line
from bugbox.render.bugball.trace import trace
from bugbox.render.bugball.view import FieldView
from bugbox.render.canvas import Canvas
from bugbox.render.encode import png
from bugbox.render.palette import DARK_TABLE, INK, PAPER, WHITE
from bugbox.render.pen import Pen, rounded, stamp
from bugbox.render.stamps import Stamp, centred, paint
from bugbox.render.text import Style, measure, wrap, write, write_wrapped

_FIELD = Field(length=10, goal=3, wing=2)
_VIEW = FieldView(_FIELD, unit=102, bar=24, left=75, top=114)
_TITLE_HEIGHT = 76
_CAPTION = Style(28, INK, True)
_CAPTION_WIDTH = 310


class Lesson(StrEnum):
    GOAL = "goal"
    MOVE = "move"
    TACKLE = "tackle"
    KICK = "kick"
    SET_UP = "set_up"


class Caption(NamedTuple):
    text: str
    at: Spot
    about: Spot


class Example(NamedTuple):
    title: str
    position: Position
    events: Sequence[Event]
    rows: tuple[float, float]
    """The part of the field to show, from the lowest y to the highest."""
    captions: Sequence[Caption]
    skill: Skill | None = None
    overlay: Overlay = Overlay()


def draw_lesson(lesson: Lesson) -> bytes:
    example = EXAMPLES[lesson]()
    rested = tuple(replace(piece, moved=False) for piece in example.position.pieces)
    canvas, position = Canvas(pitch(_VIEW), palette()), replace(example.position, pieces=rested)
    lay_table(canvas, _VIEW, position, trace(_VIEW, position, example.events), example.overlay)
    picture = canvas.picture.convert("RGB")
    if example.skill:
        paint(picture, _taught_numbers(example.position, example.skill, example.overlay))
    for caption in example.captions:
        _draw_caption(picture, caption)
    bottom, top = (round(_VIEW.pixel(Spot(0, y))[1]) for y in example.rows)
    picture = picture.crop((0, top - _TITLE_HEIGHT, WIDTH, bottom))
    picture.paste(DARK_TABLE, (0, 0, WIDTH, _TITLE_HEIGHT))
    if example.skill:
        stamp(picture, pip(example.skill, None, 46), (44, _TITLE_HEIGHT / 2))
    write(
        picture,
        (80 if example.skill else 24, _TITLE_HEIGHT / 2),
        example.title,
        Style(42, PAPER, True),
        width=WIDTH - 104,
    )
    return png(palette().indexed(picture))


def _taught_numbers(position: Position, skill: Skill, overlay: Overlay) -> list[Stamp]:
    """The number being taught, on each character's shoulder, or on its first ghost's if it has left the table."""
    places = {ghost.who: ghost.at for ghost in reversed(overlay.ghosts)} | position.standing()
    stamps = []
    for piece in position.pieces:
        x, y = _VIEW.pixel(places[piece.id])
        stamps.append(
            centred(pip(skill, dict(numbers(piece))[skill], 54), (x - _VIEW.unit * 0.36, y - _VIEW.unit * 0.4))
        )
    return stamps


def _draw_caption(picture: Image.Image, caption: Caption) -> None:
    at, about = _VIEW.pixel(caption.at), _VIEW.pixel(caption.about)
    lines = wrap(caption.text, _CAPTION, _CAPTION_WIDTH)
    count = min(len(lines), 3)
    half_width = min(_CAPTION_WIDTH, max(measure(text, _CAPTION.size, True) for text in lines)) / 2 + 16
    half_height = count * _CAPTION.size * 0.59 + 12
    paint(picture, [line(at, about, 4, WHITE), dot(about, 7, WHITE)])
    pen = Pen((-half_width - 3, -half_height - 3, half_width + 3, half_height + 3))
    for grown, colour in ((2.5, INK), (0, PAPER)):
        x, y = half_width + grown, half_height + grown
        pen.fill(rounded((-x, -y, x, y), 15 + grown), colour)
    stamp(picture, pen.sprite(), at)
    write_wrapped(picture, at, caption.text, _CAPTION, "centre", 2 * half_width - 30, count)


def _piece(character: Character, team: Team, at: Spot | None = None) -> Piece:
    return Piece(**asdict(character), team=team, at=at)


def _ranked(number: Callable[[Character], int]) -> list[Character]:
    """The roster, highest first. Lessons choose characters this way, so they stay true if the numbers are tuned."""
    return sorted(ROSTER, key=number, reverse=True)


def _played(
    pieces: Sequence[Piece],
    ball: Spot | None,
    *actions: Action,
    arrows: Sequence[float] = (),
    phase: Phase = Phase.PLAY,
) -> tuple[Position, list[Event]]:
    position, chance = Position(_FIELD, phase, Team.BLUE, Team.BLUE, tuple(pieces), ball=ball), Script(arrows)
    events: list[Event] = []
    for action in actions:
        position, happened = play(position, action, chance)
        events += happened
    return position, events


def _goal() -> Example:
    best, *_others, worst = _ranked(lambda each: each.kick)
    pieces = _piece(best, Team.BLUE, Spot(1, 6.6)), _piece(worst, Team.RED, Spot(2.6, 9.4))
    played = _played(pieces, Spot(2.4, 7.3), Move(best.id, (60,)), Kick((60, 35, 10)))
    captions = (
        Caption(_("Kick the bug into the other team's goal"), Spot(5.3, 7), Spot(4.3, 8.85)),
        Caption(_("Steer round the keeper"), Spot(1.3, 8.2), Spot(2.1, 9)),
    )
    return Example(_("The first goal wins"), *played, (6, 11.1), captions)


def _move() -> Example:
    fastest, second, *_others, slowest = _ranked(lambda each: each.speed)
    pieces = (
        _piece(fastest, Team.BLUE, Spot(0.8, 4.1)),
        _piece(second, Team.BLUE, Spot(3.9, 1.7)),
        _piece(slowest, Team.RED, Spot(6.2, 2.8)),
    )
    winding = Move(fastest.id, (55, 100, 75, 60, 100)[: fastest.speed])
    position, events = _played(pieces, None, winding, Move(second.id, (95, 50)))
    captions = (
        Caption(_("A flip turns the disc over its edge, any way you like"), Spot(1.75, 6.2), Spot(2.2, 5.1)),
        Caption(_("Land on a disc, and you stop and slide off"), Spot(1.9, 2.5), Spot(4.75, 2.3)),
    )
    return Example(
        _("Speed is how far you move"),
        position,
        events,
        (1, 7),
        captions,
        Skill.SPEED,
        _ghosts(events[0]),
    )


def _tackle() -> Example:
    strongest, *_others, weakest = _ranked(lambda each: each.strength)
    pieces = _piece(strongest, Team.BLUE, Spot(2.9, 3.7)), _piece(weakest, Team.RED, Spot(4.7, 4.4))
    push = Tackle(weakest.id, (85, 90, 90)[: push_limit(strongest, weakest)])
    position, events = _played(pieces, None, Move(strongest.id, (70,)), push)
    captions = (
        Caption(_("Land on an opponent, then push"), Spot(1.8, 5.2), Spot(3.2, 4.35)),
        Caption(_("3 flips if stronger, 2 if equal, 1 if weaker"), Spot(5.3, 2.8), Spot(5.6, 3.85)),
        Caption(_("Over the edge! It returns by its goal"), Spot(5.3, 6.1), Spot(7.55, 4.8)),
    )
    return Example(
        _("Strength is for tackling"), position, events, (2, 7), captions, Skill.STRENGTH, _ghosts(events[1])
    )


def _kick() -> Example:
    best = _ranked(lambda each: each.kick)[0]
    kick = Kick((50, 80, 100, 70)[: best.kick])
    played = _played([_piece(best, Team.BLUE, Spot(0.6, 2.6))], Spot(1.9, 3.6), Move(best.id, (50,)), kick, arrows=[10])
    captions = (
        Caption(_("Land on the bug, then kick it"), Spot(4, 2.7), Spot(2.15, 3.35)),
        Caption(_("Then the arrow is tossed, and the bug crawls that way"), Spot(2.6, 5.9), Spot(5.3, 4.75)),
    )
    return Example(_("Kick is how far the bug flies"), *played, (2, 7), captions, Skill.KICK)


def _set_up() -> Example:
    places = (Spot(2.5, 0.5), Spot(3.5, 0.5), Spot(4.5, 0.5), Spot(5.46, 0.78), Spot(6.26, 1.38))
    team = [_piece(character, Team.BLUE) for character in ROSTER[::2]]
    line_up = LineUp({piece.id: place for piece, place in zip(team, places, strict=True)})
    position, events = _played(team, None, line_up, phase=Phase.LINE_UP)
    placing = replace(position, phase=Phase.PLACE_BALL, turn=Team.BLUE)
    captions = (
        Caption(_("Touch your goal, or make a chain of up to three"), Spot(2.2, 1.85), Spot(5, 1.25)),
        Caption(_("The second player puts the bug ahead of their own team"), Spot(4.9, 3.8), Spot(2.5, 3.8)),
    )
    ghost = Overlay(ghosts=(Ghost(None, Spot(1.8, 3.8)),))
    return Example(_("Line up, then place the bug"), placing, events, (-1.1, 4.9), captions, overlay=ghost)


def _ghosts(event: Event) -> Overlay:
    """The disc as it lay before each flip."""
    match event:
        case Moved(who=who) | Pushed(whom=who):
            return Overlay(ghosts=tuple(Ghost(who, spot) for spot in event.path[:-1]))
    return Overlay()


EXAMPLES = {
    Lesson.GOAL: _goal,
    Lesson.MOVE: _move,
    Lesson.TACKLE: _tackle,
    Lesson.KICK: _kick,
    Lesson.SET_UP: _set_up,
}
