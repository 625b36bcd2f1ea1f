"""Teaching pictures: small positions, played by the real rules and drawn like any board."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import asdict, replace
from PIL import Image

from bugbox.games.bugball.actions import Action, Kick, LineUp, Move, Tackle
from bugbox.games.bugball.characters import ROSTER, Character
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.marks import Ghost, Overlay
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.rules import play, push_limit
from bugbox.games.chance import Script
from bugbox.language import _
from bugbox.render.bugball.board import WIDTH, table
from bugbox.render.bugball.numbers import Skill, pip
from bugbox.render.bugball.stamps import dot, line, paint
from bugbox.render.bugball.view import View
from bugbox.render.encode import png
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER, WHITE
from bugbox.render.pen import Pen, rounded, stamp
from bugbox.render.text import Style, measure, wrap, write, write_wrapped

_FIELD = Field(length=10, goal=3, wing=2)
_VIEW = View(_FIELD, unit=104, width=WIDTH, band=0)
_TITLE_HEIGHT = 76
_CAPTION = Style(28, INK, True)
_CAPTION_WIDTH = 290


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
    picture = table(_VIEW, replace(example.position, pieces=rested), example.events, example.overlay)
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
        Style(42, GOLD, True),
        width=WIDTH - 104,
    )
    return png(picture)


def _draw_caption(picture: Image.Image, caption: Caption) -> None:
    at, about = _VIEW.pixel(caption.at), _VIEW.pixel(caption.about)
    lines = wrap(caption.text, _CAPTION, _CAPTION_WIDTH)
    count = min(len(lines), 3)
    half_width = min(_CAPTION_WIDTH, max(measure(text, _CAPTION.size, True) for text in lines)) / 2 + 16
    half_height = count * _CAPTION.size * 0.59 + 12
    paint(picture, [line(at, about, 4, WHITE), dot(about, 7, WHITE)])
    pen = Pen((-half_width - 3, -half_height - 3, half_width + 3, half_height + 3), oversample=2)
    pen.shape(rounded((-half_width, -half_height, half_width, half_height), 16), PAPER)
    stamp(picture, pen.sprite(), at)
    write_wrapped(picture, at, caption.text, _CAPTION, "centre", 2 * half_width - 30, count)


def _piece(character: Character, team: Team, at: Spot | None = None) -> Piece:
    return Piece(**asdict(character), team=team, at=at)


def _best(number: Callable[[Character], float]) -> Character:
    """Lessons cast their parts by the numbers, so that they stay true when those are tuned."""
    return max(ROSTER, key=number)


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
    striker = _piece(_best(lambda each: each.kick), Team.BLUE, Spot(0.8, 6.2))
    keeper = _piece(_best(lambda each: each.strength - each.kick), Team.RED, Spot(2.6, 9.4))
    played = _played([striker, keeper], Spot(2.4, 7.2), Move(striker.id, (60,)), Kick((65, 40, 10, 0)))
    return Example(
        _("The first goal wins"),
        *played,
        (5.4, 11.1),
        [
            Caption(_("Kick the bug into the other team's goal"), Spot(5.75, 7.2), Spot(4.65, 9.0)),
            Caption(_("Steer round the keeper"), Spot(0.7, 8.4), Spot(2.1, 9.1)),
        ],
    )


def _move() -> Example:
    runner = _piece(_best(lambda each: each.speed), Team.BLUE, Spot(0.7, 4.2))
    walker = _piece(_best(lambda each: -each.speed), Team.BLUE, Spot(3.9, 1.9))
    other = _piece(
        _best(lambda each: (each.id not in (runner.id, walker.id)) * each.kick), Team.RED, Spot(6.2, 2.7)
    )
    winding = (30, 80, 110, 60, 90)[: runner.speed]
    played = _played([runner, walker, other], None, Move(runner.id, winding), Move(walker.id, (100, 55)))
    return Example(
        _("Speed is how many flips you move"),
        *played,
        (1.1, 6.7),
        [
            Caption(_("Each flip goes one disc, any way you like"), Spot(1.5, 6.05), Spot(1.7, 5.25)),
            Caption(_("Land on a disc, and you stop and slide off"), Spot(2.2, 2.9), Spot(4.75, 2.35)),
        ],
        Skill.SPEED,
    )


def _tackle() -> Example:
    tackler = _piece(_best(lambda each: each.strength), Team.BLUE, Spot(2.3, 3.6))
    victim = _piece(_best(lambda each: -each.strength), Team.RED, Spot(4.7, 4.4))
    push = Tackle(victim.id, (60, 90, 95)[: push_limit(tackler, victim)])
    played = _played([tackler, victim], None, Move(tackler.id, (80, 60)), push)
    return Example(
        _("Strength is for tackling"),
        *played,
        (1.6, 6.9),
        [
            Caption(_("Land on an opponent, then push"), Spot(1.4, 5.5), Spot(3.4, 4.45)),
            Caption(
                _("3 flips if you are stronger, 2 if equal, 1 if weaker"), Spot(4.4, 2.5), Spot(5.2, 4.5)
            ),
            Caption(_("Over the edge! It returns by its goal"), Spot(5.6, 6.2), Spot(7.3, 5.15)),
        ],
        Skill.STRENGTH,
    )


def _kick() -> Example:
    kicker = _piece(_best(lambda each: each.kick), Team.BLUE, Spot(0.6, 2.6))
    flips = (50, 80, 100, 70)[: kicker.kick]
    played = _played([kicker], Spot(1.9, 3.6), Move(kicker.id, (50,)), Kick(flips), arrows=[10])
    return Example(
        _("Kick is how many flips the bug flies"),
        *played,
        (1.6, 6.9),
        [
            Caption(_("Land on the bug, then kick it"), Spot(3.6, 2.4), Spot(2.15, 3.35)),
            Caption(
                _("Then the arrow is tossed, and the bug crawls that way"), Spot(2.6, 5.9), Spot(5.3, 4.75)
            ),
        ],
        Skill.KICK,
    )


def _set_up() -> Example:
    places = (Spot(2.5, 0.5), Spot(3.5, 0.5), Spot(4.5, 0.5), Spot(5.1, 1.3), Spot(5.7, 2.1))
    team = [_piece(character, Team.BLUE) for character in ROSTER[::2]]
    line_up = LineUp({piece.id: place for piece, place in zip(team, places, strict=True)})
    position, events = _played(team, None, line_up, phase=Phase.LINE_UP)
    return Example(
        _("Line up, then place the bug"),
        replace(position, phase=Phase.PLACE_BALL, turn=Team.BLUE),
        events,
        (-1.1, 4.6),
        [
            Caption(_("Touch your goal, or make a chain of up to three"), Spot(1.3, 1.8), Spot(4.5, 1.4)),
            Caption(_("The bug goes ahead of all your team"), Spot(5.2, 3.75), Spot(2.65, 3.6)),
        ],
        overlay=Overlay(ghosts=(Ghost(None, Spot(2, 3.6)),)),
    )


EXAMPLES = {
    Lesson.GOAL: _goal,
    Lesson.MOVE: _move,
    Lesson.TACKLE: _tackle,
    Lesson.KICK: _kick,
    Lesson.SET_UP: _set_up,
}
